### What has happened in a match.

game-begins = 2人そろったよ。ゲームスタート！
new-game-swapped = 南と北を入れかえて、新しいゲームだよ。
game-goes-on = ゲームはつづくよ。
taken-back = { $moves }手もどしたよ。

offered = { subject }が{ $proposal ->
    [draw] 「ひきわけ」
   *[rematch] 「もう1ゲーム」
}をもうしこんだよ。
asked-takeback = { subject }が{ $count }手の「まった」をもうしこんだよ。{ $moves }をとりけして、{ $who ->
    [you] あなた
   *[other] { $name }
}の番にもどるよ。

proposal = { $proposal ->
    [draw] 「ひきわけ」
    [takeback] 「まった」
   *[rematch] 「もう1ゲーム」
}
offer-accepted = { subject }が{ proposal }をうけたよ。
offer-declined = { subject }が{ proposal }をことわったよ。
offer-withdrawn = { subject }が{ proposal }をとりけしたよ。
offer-matched = 2人とも{ proposal }をもうしこんだよ。
offer-lapsed = { subject }の{ proposal }のもうしこみは、なしになったよ。
offer-crossed = もうしこみが行きちがったので、{ subject }の{ proposal }は、なしになったよ。
