### Pages that the server renders.

site-name = カラハ
site-description = 友だちやコンピューターと、カラハ（マンカラ）で遊べます。
site-navigation = サイト内のページ
nav-rules = ルール
nav-learn = まなぶ
nav-analysis = けんきゅう
nav-faq = よくある質問
footer = 無料で遊べます。アカウント登録も、広告も、追跡もありません。
start-download = ゲームをまだ読みこめていません。接続を確かめてください。自動で試し続けます。
start-browser = このブラウザーではゲームを動かせません（WebAssemblyが必要です）。更新するか、別のブラウザーをお試しください。
play = あそぶ

learn-tile = 強くなろう
learn-title = カラハで強くなろう：かちぬき、レッスン、おさらい
learn-description = 21の相手とのかちぬき、カラハ（マンカラ）の短いレッスン、自分のミスのおさらい。無料で、オフラインでも使えます。
learn-heading = 強くなろう
course-title = カラハのレッスン
practice-title = カラハのミスをおさらい

play-title = カラハであそぶ
play-description = リンクを送って友だちと、コンピューターと、となりの人と。カラハを始めましょう。
play-heading = だれとあそぶ？
young-player = 小さい子むけ
young-player-about = たねは3こ、よこどりなし。ゆっくりまいて、やさしいコンピューターとあそぶよ。
ladder-link-about = ひよこからドラゴンまで、21のあいてにちょうせん。
a-friend = 友だちと
a-friend-about = テーブルを作って、リンクをおくろう。
open-table = テーブルを作る
the-cpu = コンピューターと
the-cpu-about = ネットがなくても、いつでもあそべるよ。
play-the-cpu = コンピューターとあそぶ
beside-you = となりの人と
beside-you-about = この1台で、かわりばんこに。
play-on-this-device = この1台であそぶ

your-name = あなたの名前
your-side = どちらがわ？
goes-first = 先にまく
goes-second = あとにまく
random = ランダム
toss-a-coin = おまかせ
as-north = 北がわ
random-side = 南か北かはランダム
strength = 強さ
level = レベル
any-level = すきなレベル
level-easy = よわい
level-normal = ふつう
level-hard = つよい
level-named = { $level }（{ $name }）
details = せってい
capture-rule = よこどり
capture-name = { $capture ->
    [off] なし
    [empty] カラでも
   *[standard] ふつう
}
sowing-rule = まき方
sowing-name = { $sowing ->
    [avalanche] なだれ
   *[single] ふつう
}
sowing-about = { $sowing ->
    [avalanche] つづけてまく
   *[single] ひとつかみ
}
start = ならべ方
deal-name = { $deal ->
    [random] ランダム
    [fair] こうへい
   *[usual] ふつう
}
deal-about = { $deal ->
    [random] 数がばらばら
    [fair] そんとくなし
   *[usual] どこも同じ数
}
clock = 時計
no-clock = 時計なし
usual-game = いつものルールにもどす
head-start = ハンデ
no-head-start = なし
seeds-per-pit = ポケットのたねの数
capture-about = { $capture ->
    [off] かんたん
    [empty] いつもとれる
   *[standard] いつもどおり
}

name-moods = げんきな, あかるい, のんびり, かしこい, やさしい, にこにこ, ゆかいな, ラッキー, わくわく, すばやい
name-animals = リス, クマ, ネコ, ゾウ, トラ, ハト, シカ, ツル, ヤギ, タカ
suggested-name = { $mood }{ $animal }

local-description = ブラウザーでカラハ（マンカラ）を遊べます。無料で、オフラインでも動きます。
cpu-title = コンピューターとカラハ
one-device-title = 1台で2人のカラハ
analysis-title = カラハのけんきゅうボード
analysis-description = カラハのゲームをふりかえったり、好きな場面を調べたりできます。評価値は解析で証明されています。
play-from-here = この場面からあそぶ
solve-heading = ボードをとく
solve-title = マンカラ解析：カラハのどんな場面でも最善手がわかる
solve-description = よこどりルールやなだれルールのボードを数タップで入力すると、証明つきの最善手順がわかります。無料で、スマートフォンでも使えます。
puzzles-title = カラハのパズル
puzzles-description = 毎日1問のカラハのパズル。ほかにも好きなだけ挑戦できます。どの問題も、答えは1つだけと証明されています。
table-title = カラハのゲーム
table-description = 対戦中のカラハ（マンカラ）を観戦できます。
needs-scripts = たねを動かすにはJavaScriptが必要です。オンにしてください。

keys = キーのつかい方
key-enter = Enter
key-space = スペース
keys-arrows = ポケットをえらぶ
keys-sow = このポケットをまく
keys-digits = その番号の自分のポケットをまく
keys-rows = 南か北のじんちを読み上げる
keys-read = 点数か、まえの手を読み上げる
keys-replay = まえの手をもういちど見る
keys-undo-hint = もどす、ヒント
keys-flip-mute = むきをかえる、音をけす
keys-step = けんきゅうで、1手もどる・すすむ

invite-a-friend = 友だちをさそう
invite-label = さいしょに「さんかする」をおした人が、せきにつきます
watch-label = 観戦リンク：見たい人にどうぞ
resume-label = 再開リンク：別の端末で自分の席につけます。人には見せないでください
cancel-links = 古い再開リンクを無効にする
cancel-links-question = 古い再開リンクを無効にしますか？
cancel-links-about = コピーしたリンクは使えなくなり、ほかの端末はこの席から外れます。このブラウザーには席が残り、新しいリンクができます。
cancel-links-invite = 招待リンクも変わるので、送り直してください。
cancel-links-yes = はい、無効にします
links-cancelled = 古いリンクを無効にしました
links-cancelled-about = あなたの席につけるのは、このブラウザーだけになりました。新しい再開リンクは、テーブルの「リンク」にあります。
carry-on = 友だちが入れないとき
carry-on-question = 新しいテーブルで続けますか？
carry-on-about = { $name }さんが参加したときと別のブラウザーを使っていると、席を引き継げません。新しいテーブルなら、これまでの手もそのままで同じゲームを続けられます。新しい招待リンクを送ってください。
carry-on-old-table = このテーブルと{ $name }さんの席は、そのまま残ります。だれかが手を進めるまで、一覧からはしまっておきます。{ $timed ->
    [true] 新しいテーブルの時計は、2人とも次の手をまくまで動きません。
   *[false] {""}
}
carry-on-yes = 新しいテーブルを作る
carry-on-needless-title = 引き継ぐゲームがありません
carry-on-needless = { $reason ->
    [not_started] 相手の席はまだ空いているので、いまの招待リンクを使えます。
    [in_room] ルームでは、ホストが参加者を別の端末に移せます。
    [seat_taken] 相手の席にはコンピューターがついています。
   *[game_over] このゲームは終わりました。また遊ぶには、「あそぶ」で新しいテーブルを作ってください。
}
qr-code = 同じリンクの二次元コード
loopback-html = <b class="alert">このリンクは、このパソコンでしか使えません。</b>ほかの端末から使うには、<code>--listen 0.0.0.0:3000</code>を付けてサーバーを起動し、このパソコンのネットワークアドレスで開くか、<code>--public-url</code>を設定してください。

card-description = カラハは、たねをまいて遊ぶ手軽なゲームです。無料で、インストールもいりません。
invited = { $name }からカラハのおさそい
join = さんかする
own-invite = これは自分で出したしょうたいです
take-other-seat = このタブであいてのせきにつく
back-to-my-seat = 自分のせきにもどる
terms = あなたは{ side }がわ。{ $order ->
    [first] 先にまくよ。
    [second] あとにまくよ。
    [yours] { moves-made }すすんでいて、いまはあなたの番だよ。
   *[theirs] { moves-made }すすんでいて、つぎがあなたの番だよ。
}
moves-made = { $moves }手
terms-usual = ルールはいつもどおり。
terms-options = このゲームのルール：{ $options }。
new-to-kalah = カラハははじめて？
read-the-rules = ルールは2分でわかるよ。
back-to-invite = しょうたいにもどる

seat-taken = このせきはうまっています
seat-taken-by-person = このテーブルにはもう参加した人がいますが、観戦はできます。チャットアプリや別のブラウザーで、自分で参加しましたか？その場合は、チャットのリンクをもう一度タップしてください。または、{ $name }さんに「メニュー」、「リンク」、「友だちが入れないとき」の順に開いてもらうと、同じゲームへの新しい招待を受け取れます。
seat-taken-by-cpu = { $name }さんは、このテーブルでコンピューターと対戦中です。観戦するか、新しい招待を頼んでみてください。
watch-the-game = ゲームを見る
start-your-own = 自分ではじめる

resume-title = ゲームのつづきをする
resume-about = このリンクで、{ $name }さんの席をこのブラウザーに引き継ぎます。
resume-my-seat = 自分のせきにつく

start-a-game = ゲームをはじめる
table-not-here = テーブルが見つかりません
table-not-here-about = 期限が切れたか、リンクが途中までしかコピーされていません。{ $retention }
did-not-work = うまくいきませんでした
not-found = からっぽのポケット
not-found-about = このアドレスにページはありません。
no-connection = つながりません
no-connection-about = サイトにつながらないため、このページは開けません。この端末の中のゲームは、接続がなくても遊べます。

days = { $days ->
    [365] 1年間
   *[other] { $days }日間
}
retention = だれも参加しなかったテーブルは{ $unjoined }、それ以外は最後の手から{ $joined }保存されます。
