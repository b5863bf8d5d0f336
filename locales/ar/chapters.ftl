### Names that /learn shares with the boards that it leads to.

course = الدروس
practice = التدريب
todays-puzzle = لغز اليوم
chapter = { $chapter ->
    [counting] العدّ إلى المخزن
    [captures] الأسر
    [chains] السلاسل
    [defence] الحماية
    [laps] حول اللوح
    [traps] الفخاخ
    [hoarding] الادّخار
    [starving] التجويع
   *[opening] الافتتاح
}
