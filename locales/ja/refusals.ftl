### Why the server said no.

refused-illegal = その手はできません。{ $reason }。
refused-late = 間に合いませんでした。テーブルのようすがかわっています。
refused-not-your-turn = あなたの番ではありません。
refused-not-started = あいてがせきにつくまで、まってください。
refused-game-over = このゲームはおわりました。
refused-out-of-time = 時間切れです。
refused-still-playing = 「もう1ゲーム」は、このゲームがおわってからです。
refused-nothing-to-take-back = もどせる手がありません。
refused-cpu-plays-on = コンピューターは、ひきわけのもうしこみをうけません。
refused-offer-gone = そのもうしこみは、もうありません。
refused-own-offer = あなたのもうしこみをうけられるのは、あいてだけです。
refused-seat-taken = このせきには、もうほかの人がいます。
refused-not-your-seat = このブラウザーのせきではありません。
refused-wrong-link = このリンクはテーブルと合いません。無効にされたか、途中までしかコピーされていません。

refused-in-room = ルームのゲームでは、「まった」「もう1ゲーム」や専用リンクは使えません。ふりかえりはラウンドの合間にできます。
name-empty = 友だちにわかるように、名前を入れてください。
name-too-long = 名前が長すぎます。{ $most }文字までにしてください。
bad-subscription = ブラウザーのプッシュ通知の登録情報ではありません。
unknown-push-service = このサイトは、お使いのブラウザーのプッシュサービスには通知を送りません。
no-table = このアドレスにテーブルはありません。期限切れかもしれません。
no-game = このテーブルに、その番号の終わったゲームはありません。
bad-option = そのゲームは作れません。{ $reason }。
spent-link = このリンクは「記録を消す」の前にここで開かれたため、このブラウザーではもう席につけません。ほかのブラウザーでは使えます。
request-unclear = リクエストの内容を読み取れませんでした。
no-cookie = 席はクッキーで記憶しますが、このブラウザーからは送られませんでした。クッキーを許可して、もう一度お試しください。
foreign-origin = 別のサイトからのリクエストのため、受け付けませんでした。アドレスを書き換えるプロキシを使っている場合は、運営者が--public-urlを設定する必要があります。
too-large = リクエストが大きすぎます。上限は{ $bytes }バイトです。
too-many = この回線からの{ $limit ->
    [tables] テーブル作成
    [sockets] テーブル接続
    [messages] メッセージ
    [rooms] ルーム作成
    [guesses] コードのまちがい
   *[requests] リクエスト
}が多すぎます。少しお待ちください。
server-full = サーバーが満員です。少しあとでお試しください。
gallery-full = 観戦席が満員です。空きが出たら入れます。
table-damaged = 記録が壊れていて、このテーブルは開けません。運営者側で特定できます。
storage-failed = いまは保存できません。データは無事です。もう一度お試しください。
