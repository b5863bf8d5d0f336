### The engine's reasons.

extra-turns = { $count ->
    [zero] { $count } دور إضافي
    [one] دور إضافي
    [two] دورين إضافيين متتاليين
    [few] { $count } أدوار إضافية متتالية
    [many] { $count } دورًا إضافيًا على التوالي
   *[other] { $count } دور إضافي على التوالي
}
why-seeds = { $count ->
    [zero] { $count } حبة
    [one] حبة واحدة
    [two] حبتين
    [few] { $count } حبات
    [many] { $count } حبة
   *[other] { $count } حبة
}
why-good = { $which ->
    [another] هناك نقلة أخرى
   *[this] هذه النقلة
} { $motif ->
    [capture] { $moves ->
        [1] تأسر { why-seeds } من { $pit }
       *[other] تقود إلى أسر { why-seeds } من { $pit }
    }
    [trap] تمهّد لأسر { why-seeds } من { $pit }
    [chain] تتيح الحصول على { extra-turns }
    [tempo] تمهّد للحصول على { extra-turns }
    [rescue] تنقذ من الأسر { why-seeds } في { $pit }
   *[sweep] تحفظ { why-seeds } للجمع الأخير
}.
why-allowed = { $motif ->
    [capture] بعدها يستطيع { side } أسر { why-seeds } من { $pit }.
    [trap] بعدها يستطيع { side } التمهيد لأسر { why-seeds } من { $pit }.
    [chain] بعدها يحصل { side } على { extra-turns }.
    [tempo] بعدها يستطيع { side } التمهيد للحصول على { extra-turns }.
   *[sweep] يفرغ الصف قبل الأوان، فيجمع { side } { why-seeds }.
}
why-line = التسلسل هو { $moves }.
