### The buttons and the panel around any board.

close = إغلاق
cancel = إلغاء
more = المزيد
other-games = مباريات أخرى
fast-forward = تسريع
last-turn = آخر دور
review = مراجعة
resign = استسلام
undo = تراجع
try-again = محاولة أخرى
resign-question = هل تريد الاستسلام؟
resign-yes = نعم، أستسلم
resign-consequence = سيكون الفوز من نصيب { $name }.

panel = النقلات والخيارات
offline-ready = اللعبة جاهزة للعمل دون إنترنت.
language = اللغة
options = الخيارات
speed = السرعة
speed-name = { $speed ->
    [slow] بطيئة
    [fast] سريعة
    [instant] فورية
   *[normal] عادية
}
flip = تدوير
sound = الصوت
shortcuts = الاختصارات
reading-aloud = المفاتيح والقراءة الصوتية
read-row = قراءة صف { side }
read-score = قراءة النتيجة
read-last-turn = قراءة آخر دور
read-clocks = قراءة الساعتين
list-keys = قائمة المفاتيح
row = حفر { side } من 1 إلى 6: { $counts }. المخزن: { $store }.
no-one-moved = لم يلعب أحد بعد.

moves = النقلات
no-moves = لا نقلات بعد.
turn-with-capture = { $moves }، { $capture }

result-won = { $who ->
    [you] الفوز لك!
   *[other] الفوز من نصيب { $name }
}
result-drawn = تعادل
show-the-board = عرض اللوح
