### The ladder, the rating, and saving progress.

play-vs-cpu = 和电脑下
next-up = 下一位对手
play-opponent = 挑战{ $name }
your-rating = 你的棋力分
rating-about = { $games ->
    [0] 没用“撤销”和“提示”的棋局才计分。
    [1] 已计分 { $games } 局。
   *[other] 已计分 { $games } 局。最高：{ $best }。
}
rating-graph = { $games ->
    [0] 还没有计分的棋局
   *[other] 最近 { $games } 局，你的棋力分从 { $first } 变成了 { $last }
}
ladder = 天梯
ladder-about = 赢一位对手，得一颗星。全靠自己赢，就是金星。
opponent-label = { $name } { $level }{ $standing ->
    [beaten] ，已战胜
    [helped] ，靠帮助战胜
   *[unbeaten] {""}
}
course-progress = 已解开 { $solved }/{ $all } 题
practice-due = 有 { $count } 道错题要改
practice-next = { $days ->
    [1] 明天还有
   *[other] { $days } 天后还有
}
practice-none = 从自己的棋局里学
daily-state = { $solved ->
    [true] 已解开
   *[false] 还没解开
}{ $days ->
    [0] {""}
   *[other] {" "}· 连续 { $days } 天
}

keep-progress = 保存你的进度
keep-progress-about = 进度都在这个浏览器里，{ $promised ->
    [true] 它已经答应保留。
   *[false] 可能会被清掉：一周不来，Safari 就会这么做。
}存成文件更保险，还能带到别的设备上。
keep-progress-blocked = 这个浏览器的存储被禁用了，进度存不下来。
save-to-file = 保存到文件
load-from-file = 从文件导入
file-offered = 到下载的文件里找找“{ $file }”。
file-foreign = “{ $file }”不是卡拉棋的进度文件，什么也没导入。
file-newer = “{ $file }”来自本站更新的版本，什么也没导入。请联网，刷新页面后再试。
file-unreadable = “{ $file }”读不出来，什么也没导入。
file-no-room = “{ $file }”没能全部存下：浏览器的存储被禁用或已经满了。请留好这个文件。
file-loaded = “{ $file }”已经和原来的进度合并{ $games ->
    [0] {""}
   *[other] ，多了 { $games } 局棋
}。{ $damaged ->
    [true] 有一部分损坏了，没有导入。
   *[false] {""}
}
