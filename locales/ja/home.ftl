### "Your games", "Forget me", and what moves on the front page.

game-state = { $moves }手 · { $when }
just-now = たったいま
minutes-ago = { $count }分前
hours-ago = { $count }時間前
days-ago = { $count }日前
your-games = あなたのゲーム
time-to-go = のこり{ $time }
offer-waits = { $proposal ->
    [draw] ひきわけのもうしこみ
    [takeback] まったのもうしこみ
   *[rematch] もう1ゲームのおさそい
}
tables-need-network = { $listed ->
    [true] サイトにつながりません。友だちとのゲームは進んでいるかもしれません。
   *[false] 友だちとのゲームは、オンラインになると表示されます。
}
row-button = { $action ->
    [away] しまう
    [back] 元にもどす
   *[remove] けす
}：{ $title }。{ $headline }、{ $state }
not-put-away = サイトにつながらなかったので、そのゲームは元のままです。
table-put-away = うごきがあるまで、ゲームをしまったよ。「もっと見る」で見られるよ。
game-removed = ゲームをけしたよ。
put-back = 元にもどす
game-put-back = ゲームを元にもどしたよ。
show-more = もっと見る

forget-me = 記録を消す
forget-question = この端末の記録を消しますか？
forget-yes = はい、消します
forget-losses = なくなる席：{ $known ->
    [unknown] サーバーにつながるまではなし
    [none] なし
   *[some] { $seats }
}。消える保存ずみのゲーム：{ $games }件。
forget-unsent = まだ送られていない手や申しこみが消えます。
forget-rooms = { $count }件のルームから外れます。ホストをしている場合は、先にルームの「設定」で専用リンクをコピーしてください。
forget-notices = あなたの番になっても、この端末には通知が届かなくなります。
forget-progress = かちぬき、レート、レッスン、おさらいの記録が消えます。残したいときは、先に「まなぶ」でファイルに保存してください。
forget-streak = パズルの連続記録と最高記録が消えます。
forget-settings = はやさや音などの設定と、前回選んだゲームの設定が消えます。
forget-advice = 席を残したいときは、先にテーブルで「リンク」を開き、再開リンクをこの端末以外の場所にコピーしてください。
forgotten = このブラウザーの記録を消しました。
forgotten-offline = 保存したゲームと設定を消しました。席も消すには、オンラインでもう一度お試しください。

lesson-wrong = ざんねん、さいごは{ $landing }だよ。もういちど！
continue-game = つづきから
your-room = ルームにもどる
continue-any = あなたのゲーム
continue-your-turn = { $name }がまっているよ
continue-awaited = { $count }ゲームがあなたをまっているよ
