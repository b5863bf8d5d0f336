### A table shared through the server.

invite-link = しょうたい
seat-a-cpu = コンピューター
take-back = まった
offer-draw = ひきわけ
rematch = もう1ゲーム
accept = うける
decline = ことわる
withdraw = とりけす
links = リンク
back-to-room = ルームにもどる
seat-cpu-question = このテーブルでコンピューターとあそぶ？
seat-cpu-yes = コンピューターとあそぶ
finished-games = ゲームをふりかえる

tab-title = { $turn ->
    [yours] あなたの番 ·{" "}
   *[theirs] {""}
}{ $players } · カラハ
note-here = いるよ
note-away = るす
note-score = { $points }点
player-here = { $name }はテーブルにいるよ。
player-away = { $name }はせきをはなれているよ。
you-are-watching = あなたは見学中だよ。
watching = { $count }人が見ているよ。
send-new-invite = 新しいしょうたいリンクを、友だちにおくってね。
ask-for-invite = これは見るためのリンクだよ。あいているせきにつくには、{ $name }にしょうたいリンクをもらってね。

sending = { $held ->
    [true] { $waiting ->
        [resignation] こうさんは、そうしんまち
       *[move] あなたの手は、そうしんまち
    }
   *[false] { $waiting ->
        [resignation] こうさんをおくっているよ…
       *[move] 手をおくっているよ…
    }
}
move-overtaken = ゲームのようすがかわっていたので、あなたの手をもどしたよ。
move-refused = あなたの手をもどしました。{ $reason }
command-overtaken = ちょうどテーブルのようすがかわったので、おくらなかったよ。
caught-up = 前に見たときから、テーブルのようすがかわったよ。

connection-lost = せつぞくが切れたよ。{ $waiting ->
    [move] つながったら、手をおくるね。
    [resignation] つながったら、こうさんをおくるね。
    [request] つながったら、もうしこみをおくるね。
   *[nothing] つなぎ直しているよ…
}
unreachable = サーバーにつながらないよ。まだためしているところ…
connection-back = またつながったよ。
connected = つながったよ。

confirm-my-moves = まく前にかくにんする
confirm-move = けってい
confirm-pit = ポケット{ $number }をまく？もういちどおすか、「けってい」をおしてね。
move-cancelled = まくのをやめたよ。

tell-me = おしらせ
notices-title = 自分の番になったら知らせる
notices-turn-on = オンにする
notices-turn-off = オフにする
notices-off = 友だちが参加したとき、たねをまいたとき、申しこみをしたときや、ゲームが終わったときに、この端末に通知できます。いまはオフです。
notices-asking = 少しお待ちください…
notices-on = オンになっています。テーブルを見ていないときは、この端末に通知します。
notices-cannot = { $why ->
    [iphone] iPhoneやiPadでは、先にこのページをホーム画面に追加してください。「共有」、「ホーム画面に追加」の順に押し、ホーム画面から開きます。
    [http] このサイトは暗号化されていない接続（http）のため、ブラウザーが通知を許可しません。
    [browser] このブラウザーには通知機能がありません。チャットアプリ内のブラウザーは、たいてい非対応です。
    [site] このサイトは通知を送りません。
    [blocked] ブラウザーで通知が許可されませんでした。ブラウザーのサイト設定で許可できます。
    [service] ブラウザーが通知を設定できませんでした。このサイトの通知がブロックされているか、プライベートウィンドウかもしれません。
   *[unreached] サイトにつながらなかったため、何も変わっていません。もう一度お試しください。
}
nudge-label = このリンクをチャットで送って、よびかけることもできます
nudge = よびかける
nudge-text = カラハのつづき、まってるよ。
