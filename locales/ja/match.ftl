### How a match stands.

you = あなた
opponent = { $level ->
    [400] ピヨ
    [500] でんでん
    [600] テンテン
    [700] ミミ
    [800] ケロすけ
    [900] チュータ
    [1000] モコ
    [1100] ペンタ
    [1200] タマ
    [1300] ポチ
    [1400] ササまる
    [1500] モンタ
    [1600] コンきち
    [1700] クマゴロー
    [1800] ホーはかせ
    [1900] タコはち
    [2000] ミカヅキ
    [2100] パオ
    [2200] トラまる
    [2300] レオ
   *[2400] ホムラ
}
empty-seat = あきせき
note-level = レベル{ $level }
note-you = あなた
cpu-thinking = { $name }が考え中…
waiting-for-player = あいてをまっているよ

title-open-table = あいてまちのテーブル
title-with = { $name }とのゲーム
title-players = { $south }と{ $north }
with-the-cpu = { $name } レベル{ $level }
two-on-this-device = この1台で2人
review-games = ふりかえり：
game-won = { $number }ゲーム目：{ $who ->
    [you] あなた
   *[other] { $name }
}のかち
game-drawn = { $number }ゲーム目：ひきわけ

option-variant = { $variant ->
    [off] よこどりなし
    [empty] よこどり「カラでも」
   *[avalanche] なだれ
}
option-deal = { $deal ->
    [fair] こうへいなならべ方
   *[random] ランダムなならべ方
}
option-head = { side }にハンデ{ $seeds }こ
option-position = きめた場面から
option-minutes = { $minutes }分＋番ごとに{ $increment }秒
option-seconds = { $seconds }秒＋番ごとに{ $increment }秒
option-days = 番ごとに{ $days }日

clock-days = { $days }日{ $hours }時間
clock-hours = { $hours }時間{ $minutes }分
time-part = { $count }{ $unit ->
    [day] 日
    [hour] 時間
    [minute] 分
   *[second] 秒
}
time-parts = { $first }{ $second }
time-left = { $who ->
    [you] あなた
   *[other] { $name }
}の時間は、のこり{ $time }。
