### Games on this device.

hint = 提示
new-game = 新的一局
new-game-spoken = 新的一局。
play-again = 再玩一局
setting-out = 正在摆种子……
game-cannot-open = 这局棋打不开
game-not-here = 它存在别的浏览器里，或者已经从这里清除了。
not-saved = 这局棋存不下来：浏览器的存储被禁用或已经满了。
analyse-game = 分析
rating-now = 你的棋力分：{ $rating }（{ $change }）
not-rated = { $again ->
    [true] 每局只有第一次的结果计分
   *[false] 用了帮助，这局不计分
}
next-opponent = { $harder ->
    [true] 下一位：{ $name }，{ $level }
   *[false] 试试{ $name }，{ $level }
}
