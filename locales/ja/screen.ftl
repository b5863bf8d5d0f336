### The buttons and the panel around any board.

close = とじる
cancel = やめる
more = メニュー
other-games = ほかのゲーム
fast-forward = はやおくり
last-turn = まえの手
review = ふりかえり
resign = こうさん
undo = もどす
try-again = もういちど
resign-question = こうさんする？
resign-yes = こうさんする
resign-consequence = { $name }のかちになるよ。

panel = これまでの手とオプション
offline-ready = オフラインでもあそべるよ。
language = ことば
options = オプション
speed = はやさ
speed-name = { $speed ->
    [slow] おそい
    [fast] はやい
    [instant] すぐ
   *[normal] ふつう
}
flip = むきをかえる
sound = 音
shortcuts = ショートカット
reading-aloud = キーと読み上げ
read-row = { side }のじんちを読む
read-score = 点数を読む
read-last-turn = まえの手を読む
read-clocks = 時計を読む
list-keys = キーのつかい方
row = { side }のポケット1から6：{ $counts }。ゴール：{ $store }。
no-one-moved = まだだれもまいていないよ。

moves = これまでの手
no-moves = まだないよ。
turn-with-capture = { $moves }、{ $capture }

result-won = { $who ->
    [you] あなたのかち！
   *[other] { $name }のかち
}
result-drawn = ひきわけ
show-the-board = ボードを見る
