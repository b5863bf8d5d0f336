### How a match stands.

you = 你
opponent = { $level ->
    [400] 啾啾
    [500] 慢慢
    [600] 点点
    [700] 蹦蹦
    [800] 呱呱
    [900] 吱吱
    [1000] 绵绵
    [1100] 摇摇
    [1200] 喵喵
    [1300] 旺旺
    [1400] 滚滚
    [1500] 桃桃
    [1600] 红尾巴
    [1700] 蜜罐
    [1800] 咕咕博士
    [1900] 墨墨
    [2000] 月牙
    [2100] 墩墩
    [2200] 虎妞
    [2300] 金大王
   *[2400] 腾云
}
empty-seat = 空座位
note-level = 等级 { $level }
note-you = 你
cpu-thinking = { $name }正在想……
waiting-for-player = 正在等对手加入

title-open-table = 你开的棋桌
title-with = 和{ $name }的棋局
title-players = { $south }和{ $north }
with-the-cpu = 和{ $name }下，等级 { $level }
two-on-this-device = 两人同屏对战
review-games = 复盘：
game-won = 第 { $number } 局：{ subject }赢了
game-drawn = 第 { $number } 局：和棋

option-variant = { $variant ->
    [off] 不吃子
    [empty] 空坑也吃
   *[avalanche] 接力播种
}
option-deal = { $deal ->
    [fair] 公平开局
   *[random] 随机开局
}
option-head = { side }先得 { $seeds } 颗
option-position = 从指定局面开始
option-minutes = { $minutes } 分钟 + 每回合 { $increment } 秒
option-seconds = { $seconds } 秒 + 每回合 { $increment } 秒
option-days = 每回合 { $days } 天

clock-days = { $days }天{ $hours }时
clock-hours = { $hours }时{ $minutes }分
time-part = { $count } { $unit ->
    [day] 天
    [hour] 小时
    [minute] 分钟
   *[second] 秒
}
time-parts = { $first } { $second }
time-left = { subject }还剩 { $time }。
