### Rooms: a class or a club.

rooms-title = クラスやクラブでカラハ
rooms-description = クラスやクラブでカラハ（マンカラ）大会を開けます。コード1つで、組み合わせ、ボードの中継、順位表まで。無料で、登録も不要です。
rooms-heading = ルーム
rooms-link = クラスやクラブで
rooms-link-about = コードを入れるか、ルームを作って、みんなで大会をしよう。
rooms-join = コードをもっている人
rooms-code = ルームのコード
rooms-go-in = 入る
rooms-enter-code = コードを入れる
rooms-run = ホスト（主催者）の方
rooms-run-about = 表示されるコードを黒板などに書いてください。全員が入力したら「ラウンド開始」を押すだけで、ボードと順位表が自動で表示されます。
open-room = ルームを作る
rooms-yours = あなたのルーム
rooms-you-organise = あなたがホストです
rooms-you-play = 「{ $name }」でさんか中
player-count = { $players }人
round-count = { $rounds }ラウンド
rooms-about-one = { player-count } · { round-count } · { $age }前に作成

room-title = カラハのルーム
room-door-title = ようこそ！
room-door-about = 名前を入れてね（みょうじはなし）。このままでもいいよ。
room-seat-title = { $name }さんですか？
room-seat-replaces = この端末は、{ $name }さんのものではなくなります。
room-closed-title = このルームには入れません

waiting-first = さんかできたよ！ラウンドがはじまると、ここにゲームが出るよ。
waiting-starting = ラウンド{ $round }がはじまるよ…
waiting-paused = いまはお休み中だよ。またあそびたくなったら、ホストに言ってね。
waiting-others = { $played ->
    [true] ほかの人はまだゲーム中。つぎのゲームはここに出るよ。
   *[false] いまはラウンド{ $round }のとちゅう。つぎのラウンドからあそべるよ。
}
waiting-next = ラウンド{ $round }はおわり。つぎがあれば、ここに出るよ。
waiting-result = { $halves ->
    [2] { $name }にかったよ！
    [1] { $name }とひきわけたよ。
   *[0] こんかいは{ $name }のかち。
}
waiting-place = あなたは{ $points }点で、{ $players }人中{ $place }位だよ。
waiting-go = 自分のゲームへ
waiting-review = いまのゲームをふりかえる
waiting-puzzle = まつあいだにパズルをする

room-lobby = カラハであそぼう
room-go-to = ここをひらこう：
room-is-locked = 入室をしめきりました
room-code-expired = コードの期限が切れました。
room-new-code = 新しいコードを作る
room-players = { player-count }{ $away ->
    [0] {""}
   *[other] （{ $away }人不在）
}
room-round = ラウンド{ $round }
room-round-over = ラウンド{ $round }終了
room-games-finished = { $games }ゲーム中{ $finished }ゲーム終了
room-all-met = すべての組み合わせが終わりました。
room-next-round = 次：{ $options }
room-usual-game = いつものルール
start-round = ラウンド開始
end-round = ラウンド終了
room-lock = { $locked ->
    [true] 入室再開
   *[false] しめきる
}
room-settings = 設定
room-results = 結果
cpu = コンピューター
room-boards = ボード
room-standings = 順位表
room-who-is-in = 参加者
room-names-hint = { $players ->
    [0] 入室した人の名前がここに表示されます。
   *[other] 名前を押すと、名前の変更、お休み、削除ができます。
}
note-paused = お休み
column-place = 順位
column-name = 名前
column-points = 勝ち点
column-opponents = 対戦相手の勝ち点
column-opponents-short = 相手点
column-seeds = たね
column-board = ボード
column-of-round = ラウンド{ $round }の{ $column ->
    [opponent] 相手
    [side] 側
    [points] 勝ち点
   *[seeds] たね
}

seat-code-give = 別の端末に移す
seat-code-about = { $name }さんは、ルームのコードの代わりにこれを入力します。{ $minutes }分以内に1回だけ、入室をしめきっていても使えます。
seat-code-show = コードを表示（みんなに見えないときに）
seat-code-cancel = そのコードを無効にする
rename = 名前を変更
pause-player = お休み：次のラウンドから外す
resume-player = 次のラウンドから戻す
remove-player = ルームから削除
remove-question = { $name }さんを削除しますか？
remove-about = すべてのボードと一覧から名前が消え、対戦中のゲームは相手の勝ちになります。あなたが追加しないかぎり、そのブラウザーからは入り直せません。
remove-yes = はい、削除します
end-question = ラウンド{ $round }をいま終了しますか？
end-about = 終わっていないゲームが{ $games }件あります。ゴールのたねが多いほうの勝ち、同数なら引き分けになります。
end-absences = 次のゲームには不在の人がいます。必要なら、先に結果を指定してください。
end-absent = ボード{ $board }：{ $name }さんが不在
end-yes = はい、終了します
room-board-of = ラウンド{ $round }、ボード{ $board }。
room-see-board = ボードを見る
correct-about = { $playing ->
    [true] 結果を指定すると、ゲームはそこで終わります。
   *[false] まちがっていれば、正しい結果を指定してください。
}
correct-to = { $winner ->
    [S] { $south }の勝ち
    [N] { $north }の勝ち
   *[draw] 引き分け
}
correct-undo = ゲーム本来の結果に戻す

settings-rounds = 次のラウンドから
pairing = 組み合わせ
pairing-name = { $pairing ->
    [all] 総当たり
   *[swiss] スイス式
}
pairing-about = { $pairing ->
    [all] { $most }人まで
   *[swiss] 近い成績どうし
}
settings-level = 1人余ったときのコンピューターのレベル
settings-save = 保存
settings-add = 参加者を追加
settings-add-about = その人専用のコードができます。入室をしめきっていても使えます。
settings-add-yes = 追加
settings-code-about = コードは{ $hours }時間有効です。新しく作ると古いコードは使えなくなりますが、入室ずみの人はそのままです。
settings-role = 別の端末でホストをする
settings-role-about = この専用リンクを開いたブラウザーに、1回だけホストの役割が移ります。このブラウザーの記録が消えたときのために、控えておいてください。
settings-role-show = リンクを表示（みんなに見えないときに）
settings-role-label = ホスト用リンク
role-question = この端末でルームのホストをしますか？
role-about = このブラウザーがホストになり、いまのブラウザーはホストではなくなります。リンクも新しくなります。
role-yes = ここでホストをする
room-retention = ルームは、ホストが先に削除しないかぎり、最後の変更から{ $days }保存されます。
delete-room = ルームを削除
delete-question = このルームを削除しますか？
delete-about = { player-count }、{ round-count }分の記録があります。名前、ゲーム、結果はすべて消え、元に戻せません。必要なら、先に結果をダウンロードしてください。
delete-yes = はい、すべて削除します
deleted = ルームを削除しました
deleted-about = 名前、ゲーム、結果はすべて消えました。

results-title = カラハの結果
results-download = CSVをダウンロード
results-about = 勝ちは1点、引き分けはその半分です。同点のときは、対戦相手の勝ち点、たねの数の順で決めます。星印はホストが指定した結果です。
results-hint = 結果を押すと修正できます。このページはそのまま印刷できます。
results-playing = 対戦中
results-outcome = { $winner ->
    [S] { $south }の勝ちです
    [N] { $north }の勝ちです
    [draw] 引き分けです
   *[none] まだ対戦中です
}{ $corrected ->
    [true] （あなたが指定）
   *[false] {""}
}。

bad-code = コードはアルファベットと数字の6文字です。A、B、E、I、L、O、S、U、Z、0、1、2、5、6、8はつかいません。もういちど見てください。
no-room = ルームが見つかりません。削除されたか、期限が切れたのかもしれません。
bad-order = ルームへのリクエストを読み取れませんでした。
room-refused = { $code ->
    [wrong_code] そのコードのルームはありません。もういちど見るか、ホストに聞いてください。古いコードかもしれません。
    [wrong_link] このリンクはルームと合いません。使用ずみか、途中までしかコピーされていません。
    [locked] このルームはしめきられています。ホストにたのんで、入れてもらってください。
    [removed] ホストがこの端末をルームから外しました。もういちど入れてもらってください。
    [room_full] このルームはいっぱいです。入れるのは{ $players }人までです。
    [not_organiser] それができるのは、ホストのブラウザーだけです。
    [not_in_room] この端末はルームに入っていません。外されたか、別の端末に移ったのかもしれません。
    [no_player] その人はルームにいません。
    [no_game] そのゲームはルームにありません。
    [no_players] 対戦できる人がまだいません。名前が表示されるまでお待ちください。
    [round_in_play] ラウンドがまだ進行中です。終わるのを待つか、終了してください。
    [too_many_rounds] 1つのルームは{ $rounds }ラウンドまでです。続けるには、別のルームを作ってください。
   *[too_many_for_all_play_all] 総当たりは{ $small }人までです。「設定」で「スイス式」を選んでください。
}
