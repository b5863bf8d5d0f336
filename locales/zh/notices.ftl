### What a device is told while no page of the table is in view.

notice-title = 和{ $name }下卡拉棋
notice-turn = 轮到你了。
notice-joined = { $yours ->
    [true] { $name }加入了，轮到你走。
   *[false] { $name }加入了你的棋桌。
}
notice-offer = { $name }{ $proposal ->
    [draw] 提议和棋
    [takeback] 想悔棋
   *[rematch] 想再来一局
}。
