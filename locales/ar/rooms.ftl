### Rooms: a class or a club.

rooms-title = كالاه لفصل أو نادٍ
rooms-description = نظّم بطولة كالاه (المنقلة) لفصل أو نادٍ: رمز واحد، ومواجهات، وألواح مباشرة، وترتيب. مجانًا ودون حسابات.
rooms-heading = الغرف
rooms-link = فصل أو نادٍ
rooms-link-about = اكتب رمز غرفة، أو افتح غرفة والعبوا في جولات.
rooms-join = معي رمز
rooms-code = رمز الغرفة
rooms-go-in = دخول
rooms-enter-code = كتابة رمز
rooms-run = أنا أنظّم البطولة
rooms-run-about = ستحصل على رمز تكتبه على السبورة. يُدخله الجميع، ثم تضغط «بدء الجولة»، فتظهر الألواح والترتيب تلقائيًا.
open-room = فتح غرفة
rooms-yours = غرفك
rooms-you-organise = التنظيم لك
rooms-you-play = اسمك في اللعب { $name }
player-count = { $players ->
    [zero] { $players } لاعب
    [one] لاعب واحد
    [two] لاعبان
    [few] { $players } لاعبين
    [many] { $players } لاعبًا
   *[other] { $players } لاعب
}
round-count = { $rounds ->
    [zero] { $rounds } جولة
    [one] جولة واحدة
    [two] جولتان
    [few] { $rounds } جولات
    [many] { $rounds } جولة
   *[other] { $rounds } جولة
}
rooms-about-one = { player-count } · { round-count } · فُتحت منذ { $age }

room-title = غرفة كالاه
room-door-title = أهلًا بك!
room-door-about = اكتب اسمك الأول، أو احتفظ بهذا الاسم.
room-seat-title = هل أنت { $name }؟
room-seat-replaces = لن يبقى هذا الجهاز باسم { $name }.
room-closed-title = هذه الغرفة غير مفتوحة لك

waiting-first = دخلت الغرفة! ستُفتح مباراتك هنا حين تبدأ الجولة.
waiting-starting = تبدأ الجولة { $round }…
waiting-paused = أنت في استراحة الآن. أخبر المنظّم حين تريد اللعب من جديد.
waiting-others = { $played ->
    [true] الآخرون ما زالوا يلعبون. ستُفتح مباراتك التالية هنا.
   *[false] الجولة { $round } جارية. ستلعب في الجولة التالية.
}
waiting-next = انتهت الجولة { $round }. إن كانت هناك جولة أخرى فستُفتح هنا.
waiting-result = { $halves ->
    [2] فزت على { $name }!
    [1] تعادلت مع { $name }.
   *[0] الفوز هذه المرة من نصيب { $name }.
}
waiting-place = ترتيبك { $place } من { $players }، ومجموع نقاطك { $points }.
waiting-go = إلى مباراتي
waiting-review = مراجعة تلك المباراة
waiting-puzzle = جرّب لغزًا وأنت تنتظر

room-lobby = تعالوا نلعب كالاه
room-go-to = اذهبوا إلى
room-is-locked = الباب مقفل
room-code-expired = انتهت صلاحية الرمز.
room-new-code = طلب رمز جديد
room-players = { player-count }{ $away ->
    [0] {""}
   *[other] ، الغائبون: { $away }
}
room-round = الجولة { $round }
room-round-over = انتهت الجولة { $round }
room-games-finished = انتهت { $finished } من { $games }
room-all-met = لعب الجميع ضد الجميع.
room-next-round = التالي: { $options }
room-usual-game = اللعبة المعتادة
start-round = بدء الجولة
end-round = إنهاء الجولة
room-lock = { $locked ->
    [true] فتح الباب
   *[false] قفل الباب
}
room-settings = الإعدادات
room-results = النتائج
cpu = الحاسوب
room-boards = الألواح
room-standings = الترتيب
room-who-is-in = الحاضرون
room-names-hint = { $players ->
    [0] تظهر الأسماء هنا كلما دخل أحد.
   *[other] اضغط اسمًا لتغيّره، أو لتمنح صاحبه استراحة، أو لتخرجه.
}
note-paused = استراحة
column-place = المركز
column-name = الاسم
column-points = النقاط
column-opponents = نقاط المنافسين
column-opponents-short = المنافسون
column-seeds = الحبات
column-board = اللوح
column-of-round = { $column ->
    [opponent] منافس
    [side] جهة
    [points] نقاط
   *[seeds] حبات
} الجولة { $round }

seat-code-give = نقل إلى جهاز آخر
seat-code-about = على { $name } كتابة هذا الرمز بدل رمز الغرفة. يعمل مرة واحدة خلال { $minutes ->
    [zero] { $minutes } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}، حتى لو كان الباب مقفلًا.
seat-code-show = أظهر الرمز بعيدًا عن أعين التلاميذ
seat-code-cancel = إلغاء هذا الرمز
rename = تغيير الاسم
pause-player = استراحة من الجولات الجديدة
resume-player = العودة إلى الجولات الجديدة
remove-player = إخراج من الغرفة
remove-question = إخراج { $name }؟
remove-about = يُحذف الاسم من كل لوح وقائمة، وتُحسب المباراة الجارية للمنافس. ولا يستطيع متصفح هذا اللاعب الدخول مجددًا إلا إذا أضفته.
remove-yes = نعم، إخراج
end-question = ننهي الجولة { $round } الآن؟
end-about = { $games ->
    [zero] { $games } مباراة لم تنتهِ. تُحسب كل مباراة
    [one] مباراة واحدة لم تنتهِ. تُحسب
    [two] مباراتان لم تنتهيا. تُحسب كل منهما
    [few] { $games } مباريات لم تنتهِ. تُحسب كل منها
    [many] { $games } مباراة لم تنتهِ. تُحسب كل منها
   *[other] { $games } مباراة لم تنتهِ. تُحسب كل منها
} لمن في مخزنه حبات أكثر، وإلا فهي تعادل.
end-absences = في هذه المباريات لاعب غائب. قد تفضّل تحديد نتائجها أولًا.
end-absent = اللوح { $board }: غياب { $name }
end-yes = نعم، إنهاء الجولة
room-board-of = الجولة { $round }، اللوح { $board }.
room-see-board = عرض اللوح
correct-about = { $playing ->
    [true] تحديد النتيجة يوقف المباراة.
   *[false] إن كان هذا خطأً، فحدّد النتيجة الصحيحة.
}
correct-to = { $winner ->
    [S] فوز { $south }
    [N] فوز { $north }
   *[draw] تعادل
}
correct-undo = اعتماد نتيجة المباراة الأصلية

settings-rounds = الجولات التالية
pairing = نظام المواجهات
pairing-name = { $pairing ->
    [all] الكل ضد الكل
   *[swiss] السويسري
}
pairing-about = { $pairing ->
    [all] حتى { $most ->
        [zero] { $most } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $most } لاعبين
        [many] { $most } لاعبًا
       *[other] { $most } لاعب
    }
   *[swiss] حسب تقارب النقاط
}
settings-level = مستوى الحاسوب لمن يبقى بلا منافس
settings-save = حفظ
settings-add = إضافة لاعب
settings-add-about = يحصل على رمز خاص به، يعمل حتى لو كان الباب مقفلًا.
settings-add-yes = إضافة
settings-code-about = يعمل الرمز لمدة { $hours ->
    [zero] { $hours } ساعة
    [one] ساعة واحدة
    [two] ساعتين
    [few] { $hours } ساعات
    [many] { $hours } ساعة
   *[other] { $hours } ساعة
}. الرمز الجديد يلغي القديم، ومن دخل يبقى في الغرفة.
settings-role = التنظيم من جهاز آخر
settings-role-about = هذا الرابط الخاص ينقل مهمة التنظيم إلى أي متصفح يفتحه، مرة واحدة فقط. احتفظ بنسخة منه، فقد تُمسح بياناتك من هذا المتصفح.
settings-role-show = أظهر الرابط بعيدًا عن أعين التلاميذ
settings-role-label = رابط المنظّم
role-question = تنظيم هذه الغرفة من هنا؟
role-about = ينتقل تنظيم الغرفة إلى هذا المتصفح، ويفقده المتصفح الذي ينظّمها الآن. ثم يتغير الرابط.
role-yes = التنظيم من هنا
room-retention = تُحفظ الغرفة لمدة { $days } من آخر تغيير فيها، إلا إذا حذفها المنظّم قبل ذلك.
delete-room = حذف الغرفة
delete-question = نحذف هذه الغرفة؟
delete-about = فيها { player-count } و{ round-count }. ستُحذف كل الأسماء والمباريات والنتائج نهائيًا، فنزّل النتائج أولًا إن كنت تريدها.
delete-yes = نعم، حذف كل شيء
deleted = حُذفت الغرفة
deleted-about = حُذفت معها الأسماء والمباريات والنتائج.

results-title = نتائج كالاه
results-download = تنزيل CSV
results-about = للفوز نقطة، وللتعادل نصف نقطة. عند التساوي ننظر إلى نقاط المنافسين، ثم إلى الحبات. النجمة تعني أن المنظّم حدّد النتيجة.
results-hint = اضغط نتيجة لتصحّحها. هذه الصفحة مناسبة للطباعة.
results-playing = جارية
results-outcome = { $winner ->
    [S] الفوز من نصيب { $south }
    [N] الفوز من نصيب { $north }
    [draw] انتهت بالتعادل
   *[none] المباراة ما زالت جارية
}{ $corrected ->
    [true] ، بقرار منك
   *[false] {""}
}.

bad-code = الرمز ست خانات من حروف لاتينية وأرقام، وليس فيه أبدًا A أو B أو E أو I أو L أو O أو S أو U أو Z أو 0 أو 1 أو 2 أو 5 أو 6 أو 8. انظر إليه مرة أخرى.
no-room = لا توجد غرفة هنا. ربما حُذفت أو انتهت مدتها.
bad-order = لم تفهم الغرفة هذا الطلب.
room-refused = { $code ->
    [wrong_code] لا توجد غرفة بهذا الرمز الآن. انظر إليه مرة أخرى، أو اسأل المنظّم، فربما انتهت صلاحيته.
    [wrong_link] هذا الرابط لا يطابق غرفته. إما أنه استُخدم من قبل، أو لم يُنسخ كاملًا.
    [locked] الباب مقفل. اطلب من المنظّم أن يُدخلك.
    [removed] أخرج المنظّم هذا الجهاز من الغرفة. اطلب منه أن يضيفك من جديد.
    [room_full] هذه الغرفة ممتلئة، فحدّها الأقصى { player-count }.
    [not_organiser] لا يستطيع ذلك إلا المتصفح الذي ينظّم هذه الغرفة.
    [not_in_room] ليس لهذا الجهاز مكان في هذه الغرفة. ربما أُخرج منها، أو نُقل مكانه إلى جهاز آخر.
    [no_player] هذا اللاعب ليس في الغرفة.
    [no_game] هذه المباراة غير موجودة في الغرفة.
    [no_players] لا أحد جاهز للّعب بعد. انتظر ظهور أول اسم.
    [round_in_play] ما زالت هناك جولة جارية. انتظر نهايتها، أو أنهِها.
    [too_many_rounds] الحد الأقصى للغرفة { round-count }. للمزيد، افتح غرفة أخرى.
   *[too_many_for_all_play_all] الحد الأقصى لنظام «الكل ضد الكل» { $small ->
        [zero] { $small } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $small } لاعبين
        [many] { $small } لاعبًا
       *[other] { $small } لاعب
    }. اختر «السويسري» من «الإعدادات».
}
