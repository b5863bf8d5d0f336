### Names that /learn shares with the boards that it leads to.

course = 课程
practice = 练习
todays-puzzle = 今日谜题
chapter = { $chapter ->
    [counting] 数到粮仓
    [captures] 吃子
    [chains] 连走
    [defence] 守住种子
    [laps] 绕一大圈
    [traps] 陷阱
    [hoarding] 囤粮
    [starving] 断粮
   *[opening] 开局
}
