### The engine's reasons.

extra-turns = { $count ->
    [1] 再走一次
   *[other] 连着多走 { $count } 次
}
why-good = { $which ->
    [another] 另一种走法
   *[this] 这一步
}{ $motif ->
    [capture] { $moves ->
        [1] 能吃掉 { $pit } 的 { $count } 颗种子
       *[other] 接下来能吃掉 { $pit } 的 { $count } 颗种子
    }
    [trap] 能设下陷阱，准备吃 { $pit } 的 { $count } 颗种子
    [chain] 能{ extra-turns }
    [tempo] 能让后面有机会{ extra-turns }
    [rescue] 能救下 { $pit } 的 { $count } 颗种子，不让它们被吃掉
   *[sweep] 能把 { $count } 颗种子留到收尾
}。
why-allowed = { $motif ->
    [capture] 这会让{ side }吃掉 { $pit } 的 { $count } 颗种子。
    [trap] 这会让{ side }设下陷阱，准备吃 { $pit } 的 { $count } 颗种子。
    [chain] 这会让{ side }{ extra-turns }。
    [tempo] 这会让{ side }后面有机会{ extra-turns }。
   *[sweep] 这一排空得太早，{ side }会收走 { $count } 颗。
}
why-line = 走法是 { $moves }。
