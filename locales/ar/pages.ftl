### Pages that the server renders.

site-name = كالاه
site-description = العب كالاه (المنقلة) مع صديق أو ضد الحاسوب.
site-navigation = الموقع
nav-rules = القواعد
nav-learn = تعلّم
nav-analysis = التحليل
nav-faq = أسئلة شائعة
footer = اللعب مجاني. لا حسابات، لا إعلانات، لا تتبّع.
start-download = لم يكتمل تنزيل اللعبة بعد. تحقق من اتصالك، وستواصل الصفحة المحاولة.
start-browser = هذا المتصفح لا يشغّل اللعبة، فهي تحتاج إلى WebAssembly. حدّثه أو جرّب متصفحًا آخر.
play = العب

learn-tile = حسّن لعبك
learn-title = حسّن لعبك في كالاه: سلّم ودروس وتدريب
learn-description = اصعد سلّمًا من 21 منافسًا، وتعلّم كالاه (المنقلة) بدروس قصيرة، وتدرّب على تصحيح أخطائك. مجانًا، وحتى دون إنترنت.
learn-heading = حسّن لعبك
course-title = دروس في كالاه
practice-title = صحّح أخطاءك في كالاه

play-title = العب كالاه
play-description = ابدأ مباراة كالاه مع صديق عبر رابط، أو ضد الحاسوب، أو مع شخص بجانبك.
play-heading = مع من ستلعب؟
young-player = للصغار
young-player-about = ثلاث حبات، بلا أسر، وتوزيع بطيء، وحاسوب لطيف.
ladder-link-about = 21 منافسًا لتغلبهم، من الكتكوت إلى التنين.
a-friend = صديق
a-friend-about = افتح طاولة وأرسل الرابط إلى صديقك.
open-table = فتح طاولة
the-cpu = الحاسوب
the-cpu-about = جاهز دائمًا، حتى دون إنترنت.
play-the-cpu = العب ضد الحاسوب
beside-you = شخص بجانبك
beside-you-about = العبا بالتناوب على هذا الجهاز.
play-on-this-device = العب على هذا الجهاز

your-name = اسمك
your-side = جهتك
goes-first = يلعب أولًا
goes-second = يلعب ثانيًا
random = عشوائي
toss-a-coin = بالقرعة
as-north = في جهة الشمال
random-side = الجهة بالقرعة
strength = القوة
level = المستوى
any-level = أي مستوى
level-easy = سهل
level-normal = عادي
level-hard = صعب
level-named = { $level } ({ $name })
details = التفاصيل
capture-rule = الأسر
capture-name = { $capture ->
    [off] بلا أسر
    [empty] الفارغة
   *[standard] عادي
}
sowing-rule = التوزيع
sowing-name = { $sowing ->
    [avalanche] السيل
   *[single] مفرد
}
sowing-about = { $sowing ->
    [avalanche] توزيع متواصل
   *[single] حفنة واحدة
}
start = البداية
deal-name = { $deal ->
    [random] عشوائية
    [fair] عادلة
   *[usual] معتادة
}
deal-about = { $deal ->
    [random] حفر متفاوتة
    [fair] تعادل مثبت
   *[usual] حفر متساوية
}
clock = الساعة
no-clock = بلا ساعة
usual-game = العودة إلى اللعبة المعتادة
head-start = الأسبقية
no-head-start = بلا أسبقية
seeds-per-pit = حبات كل حفرة
capture-about = { $capture ->
    [off] أسهل
    [empty] تُخزَّن دائمًا
   *[standard] القاعدة المعتادة
}

name-moods = الشجاع, النشيط, الهادئ, الذكي, اللطيف, السعيد, الطيب, الماهر, المرح, السريع
name-animals = الصقر, الغزال, البلبل, الهدهد, الفهد, النورس, الحصان, القنفذ, الأرنب, النسر
suggested-name = { $animal } { $mood }

local-description = العب كالاه (المنقلة) في متصفحك. مجانية وتعمل دون إنترنت.
cpu-title = كالاه ضد الحاسوب
one-device-title = كالاه للاعبَين على جهاز واحد
analysis-title = لوح تحليل كالاه
analysis-description = راجع مباراة كالاه أو استكشف أي وضعية، بقيم تثبتها أداة الحل.
play-from-here = العب من هذه الوضعية
solve-heading = حلّ لوحك
solve-title = أداة حل المنقلة: أفضل دور على أي لوح كالاه
solve-description = انسخ لوحًا بالأسر أو بالسيل في لمسات قليلة، واعرف أفضل دور فيه مع الإثبات. مجانًا على هاتفك.
puzzles-title = ألغاز كالاه
puzzles-description = لغز كالاه كل يوم، وألغاز أخرى بقدر ما تحب. لكل لغز حل واحد مثبت.
table-title = مباراة كالاه
table-description = شاهد مباراة كالاه (المنقلة) هذه مباشرة.
needs-scripts = تحريك الحبات يحتاج إلى جافاسكريبت. يُرجى تشغيله.

keys = المفاتيح
key-enter = Enter
key-space = المسافة
keys-arrows = التنقل بين الحفر
keys-sow = توزيع هذه الحفرة
keys-digits = توزيع إحدى حفرك
keys-rows = قراءة صف الجنوب أو الشمال
keys-read = قراءة النتيجة أو آخر دور
keys-replay = مشاهدة آخر دور من جديد
keys-undo-hint = تراجع، تلميح
keys-flip-mute = تدوير، كتم الصوت
keys-step = خطوة إلى الوراء أو الأمام في التحليل

invite-a-friend = ادعُ صديقًا
invite-label = أول من يضغط «انضمام» يأخذ المقعد
watch-label = رابط المشاهدة: لكل من يحب أن يتفرج
resume-label = رابط المتابعة: مقعدك على جهاز آخر. أبقِه سرًا
cancel-links = إلغاء روابط المتابعة القديمة
cancel-links-question = نلغي روابط المتابعة القديمة؟
cancel-links-about = ستتوقف الروابط التي نسختها، وستفقد أجهزتك الأخرى هذا المقعد. أما هذا المتصفح فيحتفظ به ويحصل على رابط جديد.
cancel-links-invite = ستتغير دعوتك أيضًا، فأرسلها من جديد.
cancel-links-yes = نعم، ألغِها
links-cancelled = أُلغيت الروابط القديمة
links-cancelled-about = مقعدك الآن في هذا المتصفح وحده. تجد رابط المتابعة الجديد على الطاولة، في «الروابط».
carry-on = تعذّر دخول صديقك؟
carry-on-question = نتابع على طاولة جديدة؟
carry-on-about = إذا كان انضمام { $name } من متصفح آخر، فالمقعد لا ينتقل إلى المتصفح الجديد. ستجد على الطاولة الجديدة المباراة نفسها بنقلاتها، ودعوة جديدة لترسلها.
carry-on-old-table = تبقى هذه الطاولة كما هي، ويبقى فيها مقعد { $name }. وسنخفيها حتى يلعب أحد عليها.{ $timed ->
    [true] {" "}لن تعمل ساعتا الطاولة الجديدة حتى يلعب كل منكما من جديد.
   *[false] {""}
}
carry-on-yes = فتح الطاولة الجديدة
carry-on-needless-title = لا توجد مباراة لمتابعتها
carry-on-needless = { $reason ->
    [not_started] المقعد الآخر ما زال فارغًا، ورابط دعوتك ما زال يعمل.
    [in_room] في الغرفة، يستطيع المنظّم نقل اللاعب إلى جهاز آخر.
    [seat_taken] المقعد الآخر للحاسوب.
   *[game_over] انتهت هذه المباراة. لمباراة أخرى، افتح طاولة جديدة من صفحة «العب».
}
qr-code = الرابط نفسه في رمز استجابة سريعة
loopback-html = <b class="alert">هذا الرابط يعمل على هذا الجهاز فقط.</b> ليعمل على أجهزة أخرى، شغّل الخادم مع <code>--listen 0.0.0.0:3000</code> وافتحه بعنوان هذا الجهاز على الشبكة، أو اضبط <code>--public-url</code>.

card-description = كالاه لعبة سريعة نوزّع فيها الحبات. مجانية ولا تحتاج إلى تثبيت.
invited = دعوة من { $name } للعب كالاه
join = انضمام
own-invite = هذه دعوتك أنت
take-other-seat = أخذ المقعد الآخر في علامة التبويب هذه
back-to-my-seat = العودة إلى مقعدي
terms = جهتك هي { side }{ $order ->
    [first] ، والدور الأول لك
    [second] ، والدور الثاني لك
    [yours] . لُعبت حتى الآن { moves-made }، والدور لك
   *[theirs] . لُعبت حتى الآن { moves-made }، والدور التالي لك
}.
moves-made = { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}
terms-usual = القواعد هي المعتادة.
terms-options = هذه المباراة: { $options }.
new-to-kalah = أول مرة مع كالاه؟
read-the-rules = تعلّم القواعد في دقيقتين.
back-to-invite = العودة إلى دعوتك

seat-taken = هذا المقعد محجوز
seat-taken-by-person = انضم شخص إلى هذه الطاولة، لكن يمكنك المشاهدة. هل كنت أنت، من تطبيق محادثة أو متصفح آخر؟ اضغط الرابط في المحادثة مرة أخرى. أو اطلب من { $name } فتح «المزيد»، ثم «الروابط»، ثم «تعذّر دخول صديقك؟»، لتصلك دعوة جديدة إلى المباراة نفسها.
seat-taken-by-cpu = الحاسوب يلعب الآن ضد { $name } على هذه الطاولة. يمكنك المشاهدة، أو طلب دعوة جديدة.
watch-the-game = مشاهدة المباراة
start-your-own = ابدأ مباراتك

resume-title = تابع مباراتك
resume-about = هذا الرابط ينقل مقعد { $name } إلى هذا المتصفح.
resume-my-seat = استعادة مقعدي

start-a-game = ابدأ مباراة
table-not-here = هذه الطاولة غير موجودة
table-not-here-about = انتهت مدتها، أو لم يُنسخ رابطها كاملًا. { $retention }
did-not-work = لم ينجح ذلك
not-found = حفرة فارغة
not-found-about = لا توجد صفحة في هذا العنوان.
no-connection = لا يوجد اتصال
no-connection-about = تعذّر الوصول إلى الموقع، وهذه الصفحة تحتاج إليه. أما المباريات على هذا الجهاز فتعمل دون اتصال.

days-genitive = { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}
days = { $days ->
    [1] يوم واحد
    [365] سنة
   *[other] { days-genitive }
}
retention = تُحفظ الطاولة التي لا ينضم إليها أحد لمدة { $unjoined }، وأي طاولة أخرى لمدة { $joined } من آخر نقلة فيها.
