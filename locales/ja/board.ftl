### The board, and what is said of each move.

side = { $side ->
    [S] 南
   *[N] 北
}
subject = { $who ->
    [you] あなた
   *[other] { $name }
}
seeds = たね{ $seeds }こ
pit = { side }のポケット{ $number }
store = { side }のゴール
sentences = { $first }{ $second }
list = { $first }、{ $second }
spoken = { $headline }。

board = ボード
place-label = { $place }、{ seeds }
place-label-playable = { $label }、えらべます、さいごは{ $landing }{ $effect ->
    [again] 、もう1回
    [none] {""}
   *[capture] 、よこどり
}
place-label-badge = { $label }、{ $badge }

capture = { $facing ->
    [0] さいごのたねをゴールへ
   *[other] { $facing }＋1こをよこどり
}
move-effect = { $effect ->
    [capture] { $facing }＋1こをよこどり！
    [bank] さいごのたねはゴールへ。
    [again] もう1回！
   *[none] {""}
}
move-caption = { subject }がポケット{ $number }{ $handfuls ->
    [1] をまいたよ。
   *[other] から、なだれで{ $handfuls }回まいたよ。
}{ move-effect }
move-spoken = { $handfuls ->
    [1] { subject }が{ $from }から{ $to }まで、たねを{ $seeds }こ、まいたよ。
   *[other] { subject }が{ $from }から{ $to }まで、なだれで{ $handfuls }回まいて、ゴールに{ $banked }こ入れたよ。
}{ move-effect }
swept = { subject }がのこりのたねを{ $seeds }こあつめたよ。
score = 南{ $south }こ、北{ $north }こ。
sowing = { $who ->
    [you] あなた
   *[other] { $name }
}が{ $seeds }こ、まくよ
sowing-on = { $who ->
    [you] あなた
   *[other] { $name }
}のなだれ：{ $number }/{ $handfuls }
bubble-extra-turn = もう1回！
bubble-sweep = たねあつめ：{ $seeds }こ

turn = { $who ->
    [you] あなたの番
   *[other] { $name }の番
}
won = { $most }たい{ $least }で{ $who ->
    [you] あなたのかち
   *[other] { $name }のかち
}
drawn = { $each }こずつで、ひきわけ
draw-agreed = そうだんして、ひきわけ
resigned = { subject }がこうさん。{ $winner_who ->
    [you] あなたのかち
   *[other] { $winner }のかち
}
out-of-time = { subject }が時間切れ。{ $winner_who ->
    [you] あなたのかち
   *[other] { $winner }のかち
}
awarded = ゲームはここまで。{ $who ->
    [you] あなたのかち
   *[other] { $name }のかち
}
awarded-draw = ゲームはここまで。ひきわけ
out-of-time-won = 時間切れでも、{ $most }こで{ $who ->
    [you] あなたのかち
   *[other] { $name }のかち
}

stalled = コンピューターをまっているよ
pick-a-pit = 金色のわくのポケットをえらんでね。
move-early = またなくてもいいよ。さいしょの手をどうぞ。
hint-pit = 星のついたポケット{ $number }はどうかな？
game-over = ゲームはおわったよ。
not-your-turn-yet = まだあなたの番じゃないよ。
only-watching = このゲームは見るだけだよ。
pit-empty = そのポケットはからっぽだよ。
other-row = そこはあいてのじんち。金色のわくのポケットをえらんでね。
