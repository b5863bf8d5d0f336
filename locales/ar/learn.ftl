### The ladder, the rating, and saving progress.

play-vs-cpu = ضد الحاسوب
next-up = التالي
play-opponent = العب ضد { $name }
your-rating = تصنيفك
rating-about = { $games ->
    [0] يُحسب من مبارياتك التي تلعبها دون «تراجع» أو «تلميح».
    [zero] لا مباريات مصنّفة بعد.
    [one] بعد مباراة مصنّفة واحدة.
    [two] بعد مباراتين مصنّفتين. الأفضل: { $best }.
    [few] بعد { $games } مباريات مصنّفة. الأفضل: { $best }.
    [many] بعد { $games } مباراة مصنّفة. الأفضل: { $best }.
   *[other] بعد { $games } مباراة مصنّفة. الأفضل: { $best }.
}
rating-graph = { $games ->
    [0] لا مباريات مصنّفة بعد
   *[other] تغيّر تصنيفك من { $first } إلى { $last } في { $games ->
        [zero] آخر { $games } مباراة
        [one] مباراة واحدة
        [two] آخر مباراتين
        [few] آخر { $games } مباريات
        [many] آخر { $games } مباراة
       *[other] آخر { $games } مباراة
    }
}
ladder = السلّم
ladder-about = اغلب منافسًا لتربح نجمة. وتكون ذهبية إن فزت دون مساعدة.
opponent-label = { $name } { $level }{ $standing ->
    [beaten] ، غلبته
    [helped] ، غلبته بمساعدة
   *[unbeaten] {""}
}
course-progress = حللت { $solved } من { $all }
practice-due = { $count ->
    [zero] { $count } خطأ
    [one] خطأ واحد
    [two] خطآن
    [few] { $count } أخطاء
    [many] { $count } خطأً
   *[other] { $count } خطأ
} للتصحيح
practice-next = { $days ->
    [1] المزيد غدًا
   *[other] المزيد بعد { days-genitive }
}
practice-none = تعلّم من مبارياتك
daily-state = { $solved ->
    [true] محلول
   *[false] لم يُحل بعد
}{ $days ->
    [0] {""}
   *[other] {" "}· { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
}

keep-progress = احفظ تقدّمك
keep-progress-about = تقدّمك كله في هذا المتصفح، { $promised ->
    [true] وقد وافق على الاحتفاظ به.
   *[false] وقد يمسحه، كما يفعل سفاري بعد غياب أسبوع.
} احفظه في ملف لتحميه وتنقله إلى جهاز آخر.
keep-progress-blocked = ذاكرة هذا المتصفح محظورة، لذلك لا يُحفظ تقدّمك.
save-to-file = حفظ في ملف
load-from-file = استيراد من ملف
file-offered = ابحث عن «{ $file }» في التنزيلات.
file-foreign = «{ $file }» ليس ملف تقدّم في كالاه، فلم نستورد شيئًا.
file-newer = «{ $file }» من إصدار أحدث لهذا الموقع، فلم نستورد شيئًا. اتصل بالإنترنت، وحدّث الصفحة، وحاول مرة أخرى.
file-unreadable = تعذّرت قراءة «{ $file }»، فلم نستورد شيئًا.
file-no-room = تعذّر حفظ «{ $file }» كاملًا: ذاكرة المتصفح محظورة أو ممتلئة. احتفظ بالملف.
file-loaded = دمجنا «{ $file }» مع ما كان هنا{ $games ->
    [0] {""}
   *[other] ، وأضفنا منه { $games ->
        [zero] { $games } مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    }
}.{ $damaged ->
    [true] {" "}كان جزء منه تالفًا فتركناه.
   *[false] {""}
}
