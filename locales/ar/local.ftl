### Games on this device.

hint = تلميح
new-game = مباراة جديدة
new-game-spoken = مباراة جديدة.
play-again = مباراة أخرى
setting-out = نرتّب الحبات…
game-cannot-open = تعذّر فتح هذه المباراة
game-not-here = حُفظت في متصفح آخر، أو مُسحت من هذا المتصفح.
not-saved = هذه المباراة لا تُحفظ: ذاكرة المتصفح محظورة أو ممتلئة.
analyse-game = تحليل
rating-now = تصنيفك: { $rating } ({ $change })
not-rated = { $again ->
    [true] يُحسب التصنيف لأول نتيجة في المباراة فقط
   *[false] لا تصنيف، لأنك حصلت على مساعدة
}
next-opponent = { $harder ->
    [true] التالي: { $name }، { $level }
   *[false] جرّب { $name }، { $level }
}
