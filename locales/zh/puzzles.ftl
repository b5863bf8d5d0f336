### Puzzles.

puzzles = 谜题
puzzle-kinds = 谜题种类
puzzle-themes = 主题
puzzle-kind = { $kind ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
    [capture] 吃子
    [chain] 连走
    [rescue] 救子
    [trap] 陷阱
    [tempo] 时机
   *[sweep] 收尾
}
puzzle-note = { $kind } · 连对 { $streak }
daily-note = { $days ->
    [0] 今日谜题
   *[other] 今日 · 连续 { $days } 天
}
daily-streak = 已连续 { $days } 天，最长 { $best } 天。
daily-done = { $solved ->
    [true] 这题你已经解开了
   *[false] 这题你看过答案了
}
share-result = 分享成绩
daily-shared = 卡拉棋谜题，{ $date }：{ $tries ->
    [1] 一次就解开了
   *[other] 试了 { $tries } 次解开了
}。{ $days ->
    [0] {""}
    [1] {""}
   *[other] 已经连续 { $days } 天啦！
}
plays-perfectly = 从不走错
streak = 连对 { $now } 题，最多连对 { $best } 题。
analyse-puzzle = 分析这道题
show-answer = 看答案
to-the-end = 看到最后
next-puzzle = 下一题

finding-puzzle = 正在找谜题……
puzzle-cannot-open = 这道谜题打不开
puzzle-goal = { side }先走，{ $goal ->
    [win] 想办法赢
   *[draw] 争取和棋
}
only-one-move = 只有一种走法能做到。
best-play = 接下来的最佳走法……
puzzle-answer = 答案是 { $pit }，这样走{ $brings }。
puzzle-right = 答对了！走 { $pit } { $brings }。
puzzle-wrong = 不是 { $pit }，那样走{ $brings }。

avalanche-puzzles = 接力
turn-goal = { side }要在一回合内获胜
only-one-turn = 轮到对方之前，让你的粮仓攒到 { $seeds } 颗。
turn-won = 一口气赢了
turn-passed = 轮到对方了
turn-right = 答对了！{ $total } 颗种子里有 { $seeds } 颗归你。
turn-answer = 答案是 { $moves }，能拿到 { $total } 颗种子里的 { $seeds } 颗。
turn-wrong = 这样走，粮仓里只有 { $seeds } 颗，要 { $needed } 颗才够。
