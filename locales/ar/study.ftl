### Review and the analysis board.

back = السابق
next = التالي
another-try = محاولة أخرى
play-on = متابعة
best-line = أفضل تسلسل
branches = الفروع
the-game = المباراة
delete-branch = حذف الفرع { $moves }
branch-deleted = حُذف الفرع. اضغط «تراجع» لتعيده.
too-many-branches = الحد الأقصى للمباراة { $most ->
    [zero] { $most } فرع
    [one] فرع واحد
    [two] فرعان
    [few] { $most } فروع
    [many] { $most } فرعًا
   *[other] { $most } فرع
}. احذف فرعًا لتفسح مكانًا.
opened-in-part = { $fault } نعرض ما أمكن قراءته.
branch-cut-short = الفرع { $number } ناقص. { $fault }
branches-left-out = في هذا الرابط أكثر من { $most ->
    [zero] { $most } فرع
    [one] فرع واحد
    [two] فرعين
    [few] { $most } فروع
    [many] { $most } فرعًا
   *[other] { $most } فرع
}، فتركنا الفروع الأخيرة.
to-move = دور { side }
thinking = لحظة تفكير…
hidden-while-trying = مخفي أثناء محاولتك.
certainty = { $certainty ->
    [exact] مؤكد
   *[estimate] تقديري
}
line-with-certainty = { $moves } ({ certainty })

table-game = المباراة { $number }: { $south } و{ $north }. { $result }.
back-to-table = العودة إلى الطاولة
back-to-game = إلى المباراة

outlook = { $certainty ->
    [exact] { $by ->
        [0] تعادل مع أفضل لعب
       *[other] يفوز { side } بفارق { $by } مع أفضل لعب
    }
   *[estimate] { $by ->
        [0] الجهتان متقاربتان
       *[other] يتقدم { side } بفارق { $by } تقريبًا
    }
} ({ certainty })
about = { $certainty ->
    [exact] {""}
   *[estimate] نحو{" "}
}
brings = { $result ->
    [win] تؤدي إلى الفوز بفارق { about }{ $by }
    [loss] تؤدي إلى الخسارة بفارق { about }{ $by }
   *[draw] { $certainty ->
        [exact] تؤدي إلى التعادل
       *[estimate] تبدو قريبة من التعادل
    }
}
pit-value = { $certainty ->
    [exact] القيمة المؤكدة
   *[estimate] القيمة التقديرية
} { $value }{ $rank ->
    [best] ، الأفضل
   *[less] {""}
}
value = { about }{ $value }
grade = { $grade ->
    [best] الأفضل
    [good] جيدة
    [slip] هفوة
    [mistake] خطأ
   *[blunder] خطأ فادح
}
graded = { grade }، { $value }
graded-error = { grade }، { $value }. أما { $best } فقيمتها { $best_value }

review-blank = العب عن الجهتين. كل حفرة تعرض الفارق الذي تؤدي إليه.
review-progress = نراجع: { $done } من { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}…
review-flawless = { $who ->
    [both] لم يضيّع أحد شيئًا
    [you] لم يضِع منك شيء
   *[other] لم يضِع من { $name } شيء
}{ $certainty ->
    [exact] {""}
   *[estimate] ، حسب ما يرى الحاسوب
}.
review-lead = { $turned ->
    [true] انقلبت المباراة في النقلة { $number }
   *[false] أكبر خسارة كانت في النقلة { $number }
}: كانت هناك نقلة أخرى { $best_brings }، لكن { $who ->
    [you] اختيارك كان
   *[other] اختيار { $name } كان
} { $pit }، وهي { $brings } ({ certainty }).
review-brief = { $turned ->
    [true] انقلبت المباراة في النقلة { $number }، { $pit }.
   *[false] أكبر خسارة كانت في النقلة { $number }، { $pit }.
}
resigned-too-soon = { $who ->
    [you] استسلمت قبل الأوان
   *[other] جاء استسلام { $name } قبل الأوان
}: أفضل خطة من هناك { $brings }.
error-verdict = النقلة { $pit } { grade }، فهي { $brings }.
percent = { $percent }%
accuracy = { $who ->
    [you] دقتك
   *[other] دقة { $name }
}
note-accuracy = الدقة { $percent }%
error-count = { $grade ->
    [blunder] { $count ->
        [zero] لا أخطاء فادحة
        [one] خطأ فادح واحد
        [two] خطآن فادحان
        [few] { $count } أخطاء فادحة
        [many] { $count } خطأً فادحًا
       *[other] { $count } خطأ فادح
    }
    [mistake] { $count ->
        [zero] لا أخطاء
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }
   *[slip] { $count ->
        [zero] لا هفوات
        [one] هفوة واحدة
        [two] هفوتان
        [few] { $count } هفوات
        [many] { $count } هفوة
       *[other] { $count } هفوة
    }
}
all-moves = كل النقلات
show-why = لماذا؟
next-error = الخطأ التالي
retry-verdict = { $right ->
    [true] نعم! { $pit } { $brings }.
   *[false] ليست { $pit }، فهي { $brings }.
}
try-that-move-again = حاول مجددًا
find-better = ابحث عن نقلة أفضل من { $pit }.

graph = رسم بياني للفارق النهائي عند كل نقلة
graph-legend = الأعمدة إلى الأعلى أو اليسار: الجنوب متقدم. الأعمدة المفرّغة وعلامة ≈ تقديرات. النقاط أخطاء.
graph-move = النقلة { $number }
graph-verdict = النقلة { $number }، { $pit }، { grade }. { $outlook }

paste = لصق مباراة
paste-field = نقلات أو وضعية أو رابط
paste-open = فتح
paste-empty = لا توجد مباراة هنا. الصق نقلات أو وضعية أو رابطًا.
paste-too-long = هذا أطول من أن يكون مباراة. الحد الأقصى مليون حرف.
paste-repeat = تبدأ مباراة ثانية في السطر { $line }. الصق مباراة واحدة في كل مرة.
paste-unclear = قد يكون «{ $word }» في السطر { $line } جزءًا من المباراة. صحّحه، أو أبقِ النقلات وحدها.
paste-move-fault = تحقق من النقلة { $number } (السطر { $line }، العمود { $column }): { $reason }.
paste-fault = هذه ليست مباراة: { $reason }.
paste-not-a-game = ليس في هذا الرابط مباراة. افتحه، واضغط «مراجعة» في النهاية.

edit = تعديل
edit-title = تعديل الوضعية
edit-apply = اعتماد هذه الوضعية
editor-rules = القواعد
editor-turn = صاحب الدور
editor-keypad = عدد الحبات في المكان المختار
editor-clear = مسح
editor-add-ten = +10
editor-prompt = كم حبة في { $place }؟ المجموع: { $total }.
editor-complete = المجموع: { $total }. المس أي مكان لتغيّره.
editor-odd-total = مجموع الحبات { $total } وليس { $usual }. تحقق من الحفر والمخزنين.
editor-insist = العدد صحيح
editor-fault = ليس بعد: { $reason }. المجموع مع المخزنين: { $total }.
variant-name = { $variant ->
    [avalanche] السيل
    [off] بلا أسر
    [empty] أسر «الفارغة»
   *[standard] الأسر
}

solve = حل
copy-your-board = انسخ لوحك
edit-board = تعديل اللوح
play-turn = العب الدور
best-turn = أفضل دور
analyse-board = تحليل
board-cannot-open = تعذّر فتح هذا اللوح
play-moves = { $side ->
    [S] العب
   *[N] الأفضل للشمال:
} { $moves }{ $more ->
    [0] {""}
   *[other] {" "}ثم { $more ->
        [zero] { $more } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $more } نقلات
        [many] { $more } نقلة
       *[other] { $more } نقلة
    }
}
tap-reply = اختر ردّ { side }
turn-steps = أفضل دور: النقلة { $numbers }
best-turn-spoken = أفضل دور يلعبه { side } هو { $moves }. { $outlook }.
proving = { $millions ->
    [0] جارٍ الإثبات…
   *[other] جارٍ الإثبات: { $millions ->
        [zero] { $millions } مليون
        [one] مليون
        [two] مليونا
        [few] { $millions } ملايين
        [many] { $millions } مليون
       *[other] { $millions } مليون
    } وضعية…
}
outlook-proving = { $outlook }. { proving }
outlook-out-of-reach = { $outlook }. تعذّر الإثبات لكثرة الحبات.

share-title = مشاركة هذه المباراة
share-link = في رابط
share-text = في نص
