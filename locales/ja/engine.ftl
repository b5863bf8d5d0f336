### The CPU's worker, and notation that cannot be read.

engine-not-downloaded = コンピューターをまだ読みこめていません。接続を確かめてください。
engine-cannot-start = このブラウザーでコンピューターを起動できませんでした。もう一度試しています。
engine-stopped = コンピューターが止まりました。メモリー不足かもしれません。起動し直しています。

bad-link = このリンクにはまちがいがあります。{ $reason }。
bad-side = 側はS（南）かN（北）にしてください
bad-capture = よこどりのルールはstandard、empty、offのどれかにしてください
bad-sowing = まき方はsingleかavalancheにしてください
bad-deal = ならべ方はusual、random、fairのどれかにしてください
bad-head = ハンデは、S3のように側とたねの数（1〜6）で書いてください
avalanche-captures = なだれにはよこどりがないため、よこどりのルールは指定できません
no-fair-start = 「こうへい」を使えるのは、たねが3こか4こで、ふつうのよこどりか、なだれのときだけです
already-started = 「{ $parameter }」は新しいゲーム用の設定なので、準備ずみのゲームには使えません
bad-clock = 時計は、180+2のように秒数（10〜10800）と加算秒数（600まで）で、または3dのように日数（1〜14）で書いてください
bad-seeds = ポケットごとのたねの数は3、4、5、6のどれかにしてください
bad-level = レベルは400から2400まで、100きざみにしてください
bad-grade = 難しさはeasy、medium、hardのどれかにしてください
bad-theme = テーマはcapture、chain、rescue、trap、tempo、sweepのどれかにしてください
bad-number = 「{ $parameter }」は整数にしてください

position-shape = 場面は、4,4,4,4,4,4:0/4,4,4,4,4,4:0/Sのように、南のじんち、北のじんち、どちらの番かの順に書いてください
position-row = { side }のじんちは、4,4,4,4,4,4:0のように、ポケット6つとゴールで書いてください
position-count = { $place }のたねの数は整数にしてください
position-turn = どちらの番かはSかN、終わったゲームなら「-」にしてください
position-too-many = たねは全部で{ $most }こまで、ゴールにハンデがある場合は{ $all }こまでです
position-empty-row = { side }のじんちがからっぽなのでゲームは終わっていて、次の手はありません
position-not-swept = 終わったゲーム（最後が「/-」）では、たねを全部ゴールに入れてください

bad-move = { $number }手目に進めません。{ $reason }
move-control-code = 制御文字は手として使えません
move-stray = 「{ $character }」は手として読めません。S3 S6 N2のように書いてください
move-maybe-number = 手なのか、何手目かを表す数なのかがわかりません。S3 S6 N2のように書いてください
move-maybe-score = 手なのか得点なのかがわかりません。得点は入れず、S3 S6 N2のように書いてください
move-no-number = { $letter }のあとに、ポケットの番号（1〜6）が必要です
move-no-such-pit = ポケット{ $number }はありません。番号は1から6までです
illegal-game-over = ゲームは終わっています
illegal-empty = { $pit }はからっぽです
illegal-out-of-turn = { $side ->
    [S] { $pit }は南のポケットですが、いまは北の番です
   *[N] { $pit }は北のポケットですが、いまは南の番です
}
