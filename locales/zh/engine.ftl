### The CPU's worker, and notation that cannot be read.

engine-not-downloaded = 电脑对手还没下载好。请检查网络。
engine-cannot-start = 电脑对手没能在这个浏览器里启动，正在重试。
engine-stopped = 电脑对手停下了，可能是内存不够。正在重新启动它。

bad-link = 这个链接有错：{ $reason }。
bad-side = 哪一方只能写 S（南方）或 N（北方）
bad-capture = 吃子规则只能是 standard、empty 或 off
bad-sowing = 播种方式只能是 single 或 avalanche
bad-deal = 开局摆法只能是 usual、random 或 fair
bad-head = 让子要写明哪一方和 1 到 6 颗种子，比如 S3
avalanche-captures = 接力播种不吃子，所以不能设吃子规则
no-fair-start = 只有每坑 3 或 4 颗、用标准吃子或接力播种时，才有经过证明的公平开局
already-started = “{ $parameter }”是用来摆新棋局的，不能用在已经摆好的棋局上
bad-clock = 棋钟要写成秒数和加秒，比如 180+2（秒数为 10 到 10800，加秒最多 600），或者 1 到 14 天，比如 3d
bad-seeds = 每坑的种子只能是 3、4、5 或 6 颗
bad-level = 等级只能是 400 到 2400 之间的整百数
bad-grade = 难度只能是 easy、medium 或 hard
bad-theme = 主题只能是 capture、chain、rescue、trap、tempo 或 sweep
bad-number = “{ $parameter }”必须是整数

position-shape = 局面要依次写南方一排、北方一排和轮到哪一方，比如 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S
position-row = { side }那排要有六个坑和一个粮仓，比如 4,4,4,4,4,4:0
position-count = { $place }里的种子数必须是整数
position-turn = 轮到哪一方只能写 S 或 N，已结束的棋局写 -
position-too-many = 一个局面最多有 { $most } 颗种子，算上粮仓里的让子最多 { $all } 颗
position-empty-row = { side }那排空了，棋局已经结束，谁也不能再走
position-not-swept = 已结束的棋局（以 /- 结尾）里，种子必须都在粮仓里

bad-move = 第 { $number } 步走不了，{ $reason }
move-control-code = 控制字符不是一步棋
move-stray = “{ $character }”不是一步棋，请照 S3 S6 N2 这样写
move-maybe-number = 分不清这是一步棋还是序号，请照 S3 S6 N2 这样写
move-maybe-score = 分不清这是走法还是比分，请照 S3 S6 N2 这样写，不要带比分
move-no-number = 字母 { $letter } 后面少了 1 到 6 的坑号
move-no-such-pit = 没有 { $number } 号坑，坑号只有 1 到 6
illegal-game-over = 棋局已经结束
illegal-empty = { $pit } 是空的
illegal-out-of-turn = { $side ->
    [S] 现在轮到北方，而 { $pit } 是南方的坑
   *[N] 现在轮到南方，而 { $pit } 是北方的坑
}
