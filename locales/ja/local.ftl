### Games on this device.

hint = ヒント
new-game = 新しいゲーム
new-game-spoken = 新しいゲームだよ。
play-again = またあそぶ
setting-out = たねをならべているよ…
game-cannot-open = このゲームはひらけません
game-not-here = 別のブラウザーに保存されているか、このブラウザーから消されています。
not-saved = このゲームは保存されていません。ブラウザーの保存領域が使えないか、いっぱいです。
analyse-game = けんきゅう
rating-now = あなたのレート：{ $rating }（{ $change }）
not-rated = { $again ->
    [true] レートに入るのは、さいしょのけっかだけ
   *[false] たすけがあったので、レートはそのまま
}
next-opponent = { $harder ->
    [true] つぎは{ $name }（{ $level }）
   *[false] { $name }（{ $level }）とあそぶ
}
