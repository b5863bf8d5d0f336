### The course and practice.

chapter-task = { $chapter ->
    [counting] 让最后一颗落进粮仓
    [captures] 找出最好的吃法
    [chains] 走一次，再走一次
    [defence] 救救你的种子
    [laps] 绕一圈再吃子
    [traps] 设个陷阱
    [hoarding] 把种子留在家里
    [starving] 让北方没种子可播
   *[opening] 找出最好的开局
}
chapter-advice = { $chapter ->
    [counting] 数数每个坑离粮仓几格。哪个坑的种子刚刚好？
    [captures] 落进自己的空坑，对面要有很多种子。
    [chains] 顺序很重要。每走一步，路过的坑都会变。
    [defence] 北方能落进哪个空坑？它对面有什么？
    [laps] 一大把种子会绕回你这排。最后落在哪儿？
    [traps] 准备好吃子，让北方很难躲开。
    [hoarding] 留在你这排的种子，最后都归你。
    [starving] 不给北方送种子，那一排很快就空了。
   *[opening] 多找再走一次的机会，也要守住种子。
}
chapter-about = { $chapter ->
    [counting] 6 号坑离粮仓一格，5 号坑两格，照这样数下去。种子数和格数一样多，就正好播到粮仓，你就能再走一次。
    [captures] 最后一颗种子落进你这排的空坑，就能吃掉对面的种子。先找找自己的空坑，再往回数。
    [chains] 每放下一颗种子，坑里的数量就变了，所以一次连走可能带来下一次。从离粮仓最近的坑开始，常常更划算。
    [defence] 走之前，先替北方想一想。要是你有一坑种子会被吃掉，就把它播出去，或者往北方的坑里添种子，让对方吃不成。
    [laps] 一把有 8 颗或更多，就可能播完北方那排，再落回你这边。正好 13 颗时，会落回出发的坑，而那个坑刚好是空的。
    [traps] 不起眼的一步，可以腾空一个坑，也可以给它前面的坑添种子。要是北方想躲开就得亏更多，陷阱就设好了。
    [hoarding] 只要有一排空了，你这排剩下的种子就都归你。种子多的坑先别动，多走那些不出家门的小步。
    [starving] 就算会把自己那排走空，北方也不能不走。别把种子播过去，结束时你这排就还是满满的。
   *[opening] 最好的开局是先播 3 号坑，得到再走一次的机会，再播 6 号坑。后走的话，你也常常能连走。
}
exercises = 局面
exercise-note = { $name } · { $step }/{ $steps }
exercise-label = 局面 { $step }{ $solved ->
    [true] ，已解开
   *[false] {""}
}
exercise-right = 走 { $moves } 最好。
exercise-wrong = { $pit } 最后落在{ $landing }。
no-such-exercise = 课程里没有这一章或这个局面。
keep-going = 不错！接着走
well-done = 真棒
course-end = 课程全部学完啦
progress-not-saved = 进度存不下来：浏览器的存储被禁用或已经满了。
not-quite = 还差一点
the-answer = 答案
checking = 正在检查这一步……
back-to-learn = 回到“学习”

practice-about = 这些局面都来自你下过的棋，棋盘已经转好，你是南方。改对的题，会隔 1、3、7、16 和 35 天再来找你。
practice-note = { $count ->
    [0] 今天练完了
   *[other] 还剩 { $count } 题
}
find-best-move = 找出最好的一步
you-once-played = 当时你播了 { $number } 号坑。还有更好的走法哦。
looking-for-mistakes = 正在看你的上一局……
nothing-to-practise = 现在没有要练的题
practice-empty = 去下一局吧。走错的地方会出现在这里。
practice-back-in = { $days ->
    [1] 下一道错题明天再来。
   *[other] 下一道错题 { $days } 天后再来。
}
