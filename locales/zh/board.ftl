### The board, and what is said of each move.

side = { $side ->
    [S] 南方
   *[N] 北方
}
subject = { $who ->
    [you] 你
   *[other] { $name }
}
seeds = { $seeds } 颗种子
pit = { side } { $number } 号坑
store = { side }粮仓
sentences = { $first }{ $second }
list = { $first }、{ $second }
spoken = { $headline }。

board = 棋盘
place-label = { $place }，{ seeds }
place-label-playable = { $label }，可以走，最后落在{ $landing }{ $effect ->
    [again] ，能再走一次
    [none] {""}
   *[capture] ，能吃子
}
place-label-badge = { $label }，{ $badge }

capture = { $facing ->
    [0] 最后一颗进了粮仓
   *[other] 吃了 { $facing } + 1 颗
}
move-effect = { $effect ->
    [capture] ，吃了 { $facing } + 1 颗
    [bank] ，把最后一颗收进了粮仓
    [again] ，可以再走一次
   *[none] {""}
}
move-caption = { subject }播了 { $number } 号坑{ $handfuls ->
    [1] {""}
   *[other] ，一共 { $handfuls } 把
}{ move-effect }。
move-spoken = { subject }从{ $from }播到{ $to }，{ $handfuls ->
    [1] 播了 { seeds }
   *[other] 播了 { $handfuls } 把，有 { $banked } 颗进了粮仓
}{ move-effect }。
swept = { subject }收走了剩下的 { seeds }。
score = 南方 { $south } 颗，北方 { $north } 颗。
sowing = { subject }在播 { seeds }
sowing-on = { subject }接着播：第 { $number }/{ $handfuls } 把
bubble-extra-turn = 再走一次！
bubble-sweep = 收尾：{ $seeds } 颗

turn = 轮到{ subject }了
won = { subject }赢了，{ $most } 比 { $least }
drawn = 和棋，各得 { $each } 颗
draw-agreed = 双方同意和棋
resigned = { subject }认输，{ $winner_who ->
    [you] 你赢了
   *[other] { $winner }赢了
}
out-of-time = { subject }超时，{ $winner_who ->
    [you] 你赢了
   *[other] { $winner }赢了
}
awarded = 棋局提前结束，{ subject }赢了
awarded-draw = 棋局提前结束，算和棋
out-of-time-won = 时间到，但{ subject }凭 { $most } 颗获胜

stalled = 正在等电脑
pick-a-pit = 选一个带金圈的坑吧。
move-early = 不用等，先走第一步吧。
hint-pit = 试试带星星的 { $number } 号坑。
game-over = 这局结束了。
not-your-turn-yet = 还没轮到你呢。
only-watching = 你正在看别人下棋。
pit-empty = 这个坑是空的。
other-row = 那是对方的一排。选一个带金圈的坑吧。
