### "Your games", "Forget me", and what moves on the front page.

game-state = { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
} · { $when }
just-now = الآن
minutes-ago = قبل { $count ->
    [zero] { $count } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $count } دقائق
    [many] { $count } دقيقة
   *[other] { $count } دقيقة
}
hours-ago = قبل { $count ->
    [zero] { $count } ساعة
    [one] ساعة واحدة
    [two] ساعتين
    [few] { $count } ساعات
    [many] { $count } ساعة
   *[other] { $count } ساعة
}
days-ago = قبل { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
your-games = مبارياتك
time-to-go = الباقي { $time }
offer-waits = { $proposal ->
    [draw] عرض تعادل
    [takeback] طلب إرجاع نقلة
   *[rematch] عرض إعادة المباراة
}
tables-need-network = { $listed ->
    [true] تعذّر الوصول إلى الموقع، فربما تغيّرت مبارياتك مع الأصدقاء.
   *[false] ستظهر مبارياتك مع الأصدقاء حين تتصل بالإنترنت.
}
row-button = { $action ->
    [away] إخفاء
    [back] استعادة
   *[remove] حذف
}: { $title }. { $headline }، { $state }
not-put-away = تعذّر الوصول إلى الموقع، فبقيت المباراة في مكانها.
table-put-away = أخفينا المباراة حتى يحدث فيها جديد. تجدها في «عرض المزيد».
game-removed = حُذفت المباراة.
put-back = استعادتها
game-put-back = عادت المباراة.
show-more = عرض المزيد

forget-me = امسح بياناتي
forget-question = نمسح بياناتك من هذا الجهاز؟
forget-yes = نعم، امسح بياناتي
forget-losses = المقاعد التي ستفقدها: { $known ->
    [unknown] لا شيء حتى يعود الاتصال بالخادم
    [none] لا شيء
   *[some] { $seats }
}. المباريات المحفوظة التي ستُمسح: { $games }.
forget-unsent = ستفقد نقلة أو طلبًا لم يُرسل بعد.
forget-rooms = ستفقد مكانك في { $count ->
    [zero] { $count } غرفة
    [one] غرفة واحدة
    [two] غرفتين
    [few] { $count } غرف
    [many] { $count } غرفة
   *[other] { $count } غرفة
}. إن كنت تنظّم غرفة، فانسخ أولًا رابطها الخاص من «الإعدادات» فيها.
forget-notices = لن ينبّهك هذا الجهاز حين يأتي دورك.
forget-progress = ستفقد تقدّمك في السلّم والتصنيف والدروس والتدريب. للاحتفاظ به، احفظه أولًا في ملف من صفحة «تعلّم».
forget-streak = ستفقد عدد ألغازك المتتالية وأفضل رقم حققته.
forget-settings = ستفقد إعداداتك: السرعة والصوت وغيرهما، وآخر ما اخترته للّعب.
forget-advice = للاحتفاظ بمقعد، انسخ أولًا رابط المتابعة إلى مكان خارج هذا الجهاز: افتح الطاولة، ثم «الروابط».
forgotten = مُسحت بياناتك من هذا المتصفح.
forgotten-offline = مُسحت المباريات المحفوظة والإعدادات. لمسح مقاعدك أيضًا، أعد المحاولة حين تتصل بالإنترنت.

lesson-wrong = ليست هذه، فهي تنتهي في { $landing }. حاول مرة أخرى!
continue-game = متابعة
your-room = العودة إلى غرفتك
continue-any = مبارياتك
continue-your-turn = في انتظارك: { $name }
continue-awaited = في انتظارك { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}
