### The buttons and the panel around any board.

close = 关闭
cancel = 取消
more = 更多
other-games = 其他棋局
fast-forward = 快进
last-turn = 上一回合
review = 复盘
resign = 认输
undo = 撤销
try-again = 再试一次
resign-question = 这局要认输吗？
resign-yes = 是的，认输
resign-consequence = 这局会算{ $name }赢。

panel = 棋谱和选项
offline-ready = 准备好了，没网也能玩。
language = 语言
options = 选项
speed = 速度
speed-name = { $speed ->
    [slow] 慢
    [fast] 快
    [instant] 瞬间
   *[normal] 正常
}
flip = 翻转
sound = 声音
shortcuts = 快捷键
reading-aloud = 按键和朗读
read-row = 朗读{ side }那排
read-score = 朗读比分
read-last-turn = 朗读上一回合
read-clocks = 朗读棋钟
list-keys = 列出按键
row = { side } 1 到 6 号坑：{ $counts }。粮仓：{ $store }。
no-one-moved = 还没有人走棋。

moves = 棋谱
no-moves = 还没走棋。
turn-with-capture = { $moves }，{ $capture }

result-won = { $who ->
    [you] 你赢啦！
   *[other] { $name }赢了
}
result-drawn = 和棋
show-the-board = 看棋盘
