### The CPU's worker, and notation that cannot be read.

engine-not-downloaded = لم يكتمل تنزيل اللاعب الحاسوبي بعد. تحقق من اتصالك.
engine-cannot-start = لم يستطع الحاسوب بدء اللعب في هذا المتصفح. نحاول من جديد.
engine-stopped = توقف الحاسوب عن اللعب، ربما لنقص الذاكرة. نشغّله من جديد.

bad-link = في هذا الرابط خطأ: { $reason }.
bad-side = يجب أن تكون الجهة S (الجنوب) أو N (الشمال)
bad-capture = يجب أن تكون قاعدة الأسر standard أو empty أو off
bad-sowing = يجب أن يكون التوزيع single أو avalanche
bad-deal = يجب أن تكون البداية usual أو random أو fair
bad-head = تُكتب الأسبقية بجهة وعدد من 1 إلى 6 حبات، مثل S3
avalanche-captures = لا أسر في السيل، لذلك لا يقبل قاعدة أسر
no-fair-start = البداية العادلة مثبتة فقط مع 3 أو 4 حبات، بالأسر العادي أو السيل
already-started = «{ $parameter }» يجهّز مباراة جديدة، فلا يصلح مع مباراة جاهزة
bad-clock = تُكتب الساعة بالثواني مع زيادة، مثل ⁦180+2⁩ (من 10 إلى 10800، والزيادة حتى 600)، أو من يوم إلى 14 يومًا، مثل 3d
bad-seeds = يجب أن يكون عدد حبات الحفرة 3 أو 4 أو 5 أو 6
bad-level = يجب أن يكون المستوى من 400 إلى 2400، ومن مضاعفات 100
bad-grade = يجب أن تكون الصعوبة easy أو medium أو hard
bad-theme = يجب أن يكون الموضوع capture أو chain أو rescue أو trap أو tempo أو sweep
bad-number = يجب أن يكون «{ $parameter }» عددًا صحيحًا

position-shape = الوضعية هي صف الجنوب ثم صف الشمال ثم صاحب الدور، مثل ⁦4,4,4,4,4,4:0/4,4,4,4,4,4:0/S⁩
position-row = يجب أن يكون صف { side } ست حفر ومخزنًا، مثل ⁦4,4,4,4,4,4:0⁩
position-count = يجب أن يكون في { $place } عدد صحيح من الحبات
position-turn = يجب أن يكون صاحب الدور S أو N، أو - للمباراة المنتهية
position-too-many = لا تتسع الوضعية لأكثر من { $most ->
    [zero] { $most } حبة
    [one] حبة واحدة
    [two] حبتين
    [few] { $most } حبات
    [many] { $most } حبة
   *[other] { $most } حبة
}، أو { $all } مع أسبقية في أحد المخزنين
position-empty-row = صف { side } فارغ، فالمباراة منتهية ولا يستطيع أحد اللعب
position-not-swept = المباراة المنتهية (وآخرها ⁦/-⁩) تكون كل حباتها في المخزنين

bad-move = لا يمكن لعب النقلة { $number } ({ $reason })
move-control-code = رمز التحكم ليس نقلة
move-stray = «{ $character }» ليس نقلة؛ اكتب النقلات هكذا: S3 S6 N2
move-maybe-number = قد يكون هذا نقلة أو رقم نقلة؛ اكتب النقلات هكذا: S3 S6 N2
move-maybe-score = قد يكون هذا نقلات أو نتيجة؛ اكتب النقلات دون نتيجة، هكذا: S3 S6 N2
move-no-number = يحتاج الحرف { $letter } إلى رقم حفرة من 1 إلى 6
move-no-such-pit = لا توجد حفرة رقمها { $number }؛ أرقام الحفر من 1 إلى 6
illegal-game-over = المباراة منتهية
illegal-empty = { $pit } فارغة
illegal-out-of-turn = { $pit } { $side ->
    [S] من حفر الجنوب، والدور للشمال
   *[N] من حفر الشمال، والدور للجنوب
}
