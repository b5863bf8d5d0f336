### The board, and what is said of each move.

side = { $side ->
    [S] الجنوب
   *[N] الشمال
}
subject = { $who ->
    [you] أنت
   *[other] { $name }
}
seeds = { $seeds ->
    [zero] { $seeds } حبة
    [one] حبة واحدة
    [two] حبتان
    [few] { $seeds } حبات
    [many] { $seeds } حبة
   *[other] { $seeds } حبة
}
seeds-genitive = { $seeds ->
    [zero] { $seeds } حبة
    [one] حبة واحدة
    [two] حبتين
    [few] { $seeds } حبات
    [many] { $seeds } حبة
   *[other] { $seeds } حبة
}
pit = حفرة { side } { $number }
store = مخزن { side }
sentences = { $first } { $second }
list = { $first }، { $second }
spoken = { $headline }.

board = اللوح
place-label = { $place }، { seeds }
place-label-playable = { $label }، يمكن لعبها، تنتهي في { $landing }{ $effect ->
    [again] ، دور إضافي
    [none] {""}
   *[capture] ، مع أسر
}
place-label-badge = { $label }، { $badge }

capture = { $facing ->
    [0] تخزين الحبة الأخيرة
   *[other] أسر { $facing } + 1
}
move-effect = { $effect ->
    [capture] ، مع أسر { $facing } + 1
    [bank] ، مع تخزين الحبة الأخيرة
    [again] ، مع دور إضافي
   *[none] {""}
}
move-caption = { $who ->
    [you] أنت وزّعت
   *[other] { $name }: توزيع
} الحفرة { $number }{ $handfuls ->
    [1] {""}
   *[other] {" "}على { $handfuls ->
        [zero] { $handfuls } حفنة
        [one] حفنة واحدة
        [two] حفنتين
        [few] { $handfuls } حفنات
        [many] { $handfuls } حفنة
       *[other] { $handfuls } حفنة
    }
}{ move-effect }.
move-spoken = { $who ->
    [you] أنت وزّعت
   *[other] { $name }: توزيع
} { $handfuls ->
    [1] { seeds-genitive } من { $from } إلى { $to }
   *[other] { $handfuls ->
        [zero] { $handfuls } حفنة
        [one] حفنة واحدة
        [two] حفنتين
        [few] { $handfuls } حفنات
        [many] { $handfuls } حفنة
       *[other] { $handfuls } حفنة
    } من { $from } إلى { $to }، ونصيب المخزن منها { $banked }
}{ move-effect }.
swept = { $who ->
    [you] نصيبك
   *[other] نصيب { $name }
} من الجمع الأخير { seeds }.
score = الجنوب { $south }، الشمال { $north }.
sowing = { $who ->
    [you] أنت توزّع
   *[other] { $name }: توزيع
} { seeds-genitive }
sowing-on = { $who ->
    [you] تواصل التوزيع:
   *[other] { $name }: الحفنة
} { $number } من { $handfuls }
bubble-extra-turn = دور إضافي!
bubble-sweep = الجمع الأخير: { $seeds }

turn = { $who ->
    [you] دورك
   *[other] دور { $name }
}
won = { $who ->
    [you] الفوز لك
   *[other] الفوز من نصيب { $name }
}، { $most } مقابل { $least }
drawn = تعادل، { $each } لكل لاعب
draw-agreed = تعادل بالاتفاق
resignation-winner = { $winner_who ->
    [you] الفوز لك
   *[other] الفائز: { $winner }
}
resigned = { $who ->
    [you] أنت استسلمت
   *[other] استسلام { $name }
}. { resignation-winner }
out-of-time = { $who ->
    [you] نفد وقتك
   *[other] نفد وقت { $name }
}. { resignation-winner }
awarded = أُوقفت المباراة. { $who ->
    [you] الفوز لك
   *[other] الفائز: { $name }
}
awarded-draw = أُوقفت المباراة: تعادل
out-of-time-won = نفد الوقت، لكن { $who ->
    [you] الفوز لك
   *[other] الفائز { $name }
} برصيد { $most ->
    [zero] { $most } حبة
    [one] حبة واحدة
    [two] حبتين
    [few] { $most } حبات
    [many] { $most } حبة
   *[other] { $most } حبة
}

stalled = في انتظار الحاسوب
pick-a-pit = اختر حفرة حولها حلقة ذهبية.
move-early = لا داعي للانتظار: العب نقلتك الأولى.
hint-pit = جرّب الحفرة { $number }، التي عليها نجمة.
game-over = انتهت المباراة.
not-your-turn-yet = لم يأتِ دورك بعد.
only-watching = أنت تشاهد هذه المباراة.
pit-empty = هذه الحفرة فارغة.
other-row = هذا هو الصف الآخر. اختر حفرة حولها حلقة ذهبية.
