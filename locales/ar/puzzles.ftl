### Puzzles.

puzzles = ألغاز
puzzle-kinds = نوع اللغز
puzzle-themes = المواضيع
puzzle-kind = { $kind ->
    [easy] سهل
    [medium] متوسط
    [hard] صعب
    [capture] الأسر
    [chain] السلاسل
    [rescue] الإنقاذ
    [trap] الفخاخ
    [tempo] التوقيت
   *[sweep] الجمع الأخير
}
puzzle-note = { $kind } · { $streak } على التوالي
daily-note = لغز اليوم{ $days ->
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
daily-streak = الأيام المتتالية: { $days }. الأفضل: { $best }.
daily-done = { $solved ->
    [true] سبق أن حللت هذا اللغز
   *[false] سبق أن رأيت الحل
}
share-result = شارك نتيجتك
daily-shared = لغز كالاه، { $date }: حللته { $tries ->
    [1] من أول محاولة
   *[other] في { $tries ->
        [zero] { $tries } محاولة
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $tries } محاولات
        [many] { $tries } محاولة
       *[other] { $tries } محاولة
    }
}.{ $days ->
    [0] {""}
    [1] {""}
   *[other] {" "}{ $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } على التوالي!
}
plays-perfectly = لا يخطئ أبدًا
streak = على التوالي: { $now }. أفضل رقم لك: { $best }.
analyse-puzzle = تحليل هذا اللغز
show-answer = عرض الحل
to-the-end = إلى النهاية
next-puzzle = اللغز التالي

finding-puzzle = نبحث عن لغز…
puzzle-cannot-open = تعذّر فتح هذا اللغز
puzzle-goal = يلعب { side } { $goal ->
    [win] ويفوز
   *[draw] ويتعادل
}
only-one-move = نقلة واحدة فقط تحقق ذلك.
best-play = أفضل لعب من هنا…
puzzle-answer = الحل هو { $pit }، فهي { $brings }.
puzzle-right = صحيح! { $pit } { $brings }.
puzzle-wrong = ليست { $pit }، فهي { $brings }.

avalanche-puzzles = السيل
turn-goal = يفوز { side } في دور واحد
only-one-turn = أوصل مخزنك إلى { $seeds } قبل أن ينتهي دورك.
turn-won = فوز حاسم
turn-passed = انتهى الدور
turn-right = صحيح! لك { $seeds } من أصل { $total ->
    [zero] { $total } حبة
    [one] حبة واحدة
    [two] حبتين
    [few] { $total } حبات
    [many] { $total } حبة
   *[other] { $total } حبة
}.
turn-answer = الحل هو { $moves }، وبه تجمع { $seeds } من أصل { $total ->
    [zero] { $total } حبة
    [one] حبة واحدة
    [two] حبتين
    [few] { $total } حبات
    [many] { $total } حبة
   *[other] { $total } حبة
}.
turn-wrong = هكذا يصل مخزنك إلى { $seeds }، والمطلوب { $needed }.
