### How a match stands.

you = أنت
opponent = { $level ->
    [400] كتكوت
    [500] زوزو
    [600] دعسوق
    [700] أرنوب
    [800] نطّاط
    [900] فرفور
    [1000] صوفان
    [1100] ثلّوج
    [1200] مشمش
    [1300] بندق
    [1400] بامبو
    [1500] ميمون
    [1600] ثعلوب
    [1700] دبدوب
    [1800] حكيم
    [1900] حبّور
    [2000] قمر
    [2100] فلفول
    [2200] عنبر
    [2300] ليث
   *[2400] شهاب
}
empty-seat = مقعد فارغ
note-level = مستوى { $level }
note-you = أنت
cpu-thinking = { $name } يفكّر…
waiting-for-player = في انتظار لاعب ثانٍ

title-open-table = طاولتك المفتوحة
title-with = مع { $name }
title-players = { $south } و{ $north }
with-the-cpu = مع { $name }، مستوى { $level }
two-on-this-device = لاعبان على هذا الجهاز
review-games = مراجعة:
game-won = المباراة { $number }: { $who ->
    [you] فزت
   *[other] فوز { $name }
}
game-drawn = المباراة { $number }: تعادل

option-variant = { $variant ->
    [off] بلا أسر
    [empty] أسر «الفارغة»
   *[avalanche] السيل
}
option-deal = { $deal ->
    [fair] بداية عادلة
   *[random] بداية عشوائية
}
option-head = يبدأ { side } بأسبقية { seeds-genitive }
option-position = من وضعية محددة
option-minutes = { $minutes } د + { $increment } ث لكل دور
option-seconds = { $seconds } ث + { $increment } ث لكل دور
option-days = { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
} لكل دور

clock-days = { $days }ي { $hours }س
clock-hours = { $hours }س { $minutes }د
time-part = { $unit ->
    [day] { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
    [hour] { $count ->
        [zero] { $count } ساعة
        [one] ساعة واحدة
        [two] ساعتين
        [few] { $count } ساعات
        [many] { $count } ساعة
       *[other] { $count } ساعة
    }
    [minute] { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
   *[second] { $count ->
        [zero] { $count } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }
}
time-parts = { $first } و{ $second }
time-left = { $who ->
    [you] ينفد وقتك
   *[other] ينفد وقت { $name }
} بعد { $time }.
