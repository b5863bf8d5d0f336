### A table shared through the server.

invite-link = رابط الدعوة
seat-a-cpu = ضد الحاسوب
take-back = إرجاع النقلة
offer-draw = عرض تعادل
rematch = إعادة المباراة
accept = قبول
decline = رفض
withdraw = سحب الطلب
links = الروابط
back-to-room = العودة إلى الغرفة
seat-cpu-question = تلعب ضد الحاسوب على هذه الطاولة؟
seat-cpu-yes = نعم، ضد الحاسوب
finished-games = مراجعة مباراة

tab-title = { $turn ->
    [yours] دورك ·{" "}
   *[theirs] {""}
}{ $players } · كالاه
note-here = هنا
note-away = غائب
note-score = نقاط { $points }
player-here = { $name } هنا.
player-away = { $name } خارج الصفحة الآن.
you-are-watching = أنت تشاهد.
watching = المشاهدون: { $count }.
send-new-invite = أرسل رابط الدعوة الجديد إلى صديقك.
ask-for-invite = هذا رابط للمشاهدة. لتأخذ المقعد الفارغ، اطلب رابط الدعوة من { $name }.

sending = { $held ->
    [true] { $waiting ->
        [resignation] استسلامك ينتظر الإرسال
       *[move] نقلتك تنتظر الإرسال
    }
   *[false] { $waiting ->
        [resignation] نرسل استسلامك…
       *[move] نرسل نقلتك…
    }
}
move-overtaken = أُرجعت نقلتك، لأن المباراة تغيّرت قبل وصولها.
move-refused = أُرجعت نقلتك. { $reason }
command-overtaken = تغيّرت الطاولة في اللحظة نفسها، فلم يُرسل طلبك.
caught-up = تغيّرت الطاولة منذ آخر مرة رأيتها.

connection-lost = انقطع الاتصال. { $waiting ->
    [move] سنرسل نقلتك حين يعود.
    [resignation] سنرسل استسلامك حين يعود.
    [request] سنرسل طلبك حين يعود.
   *[nothing] نعيد الاتصال…
}
unreachable = تعذّر الوصول إلى الخادم. ما زلنا نحاول…
connection-back = عاد الاتصال.
connected = الاتصال يعمل الآن.

confirm-my-moves = تأكيد نقلاتي
confirm-move = تأكيد النقلة
confirm-pit = نوزّع الحفرة { $number }؟ اضغطها مرة أخرى، أو اضغط «تأكيد النقلة».
move-cancelled = لم نوزّع شيئًا.

tell-me = نبّهني
notices-title = نبّهني حين يأتي دوري
notices-turn-on = تشغيل
notices-turn-off = إيقاف
notices-off = يستطيع هذا الجهاز أن ينبّهك حين ينضم صديق أو يلعب أو يقدّم عرضًا، وأن يخبرك كيف انتهت المباراة. الإشعارات متوقفة الآن.
notices-asking = لحظة…
notices-on = الإشعارات تعمل. سيخبرك هذا الجهاز بما يحدث على طاولاتك حين لا تكون أمامها.
notices-cannot = { $why ->
    [iphone] على آيفون أو آيباد، أضف هذه الصفحة إلى الشاشة الرئيسية أولًا: اضغط «مشاركة»، ثم «إضافة إلى الشاشة الرئيسية»، وافتحها من هناك.
    [http] يعمل هذا الموقع باتصال غير مشفّر (http)، والمتصفحات لا تسمح بالإشعارات معه.
    [browser] هذا المتصفح لا يدعم الإشعارات. ومتصفحات تطبيقات المحادثة قلّما تدعمها.
    [site] هذا الموقع لا يرسل إشعارات.
    [blocked] لم يسمح متصفحك بالإشعارات. يمكنك السماح بها من إعداداته لهذا الموقع.
    [service] لم يستطع متصفحك تجهيز الإشعارات. قد تكون محظورة لهذا الموقع، أو في نافذة التصفح الخاص.
   *[unreached] تعذّر الوصول إلى الموقع، فلم يتغير شيء. حاول مرة أخرى.
}
nudge-label = يمكنك أيضًا تذكير صديقك: أرسل هذا الرابط في محادثتكما
nudge = تذكير
nudge-text = مباراتنا في كالاه تنتظرك.
