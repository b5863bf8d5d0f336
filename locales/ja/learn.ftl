### The ladder, the rating, and saving progress.

play-vs-cpu = ひとりであそぶ
next-up = つぎのあいて
play-opponent = { $name }とあそぶ
your-rating = あなたのレート
rating-about = { $games ->
    [0] 「もどす」も「ヒント」もつかわなかったゲームできまるよ。
   *[other] { $games }ゲームのけっかだよ。さいこうは{ $best }。
}
rating-graph = { $games ->
    [0] レートのつくゲームは、まだないよ
   *[other] さいきんの{ $games }ゲームで、レートは{ $first }から{ $last }になったよ
}
ladder = かちぬき
ladder-about = かつと星がもらえるよ。たすけなしなら金の星！
opponent-label = { $name }、{ $level }{ $standing ->
    [beaten] 、クリア
    [helped] 、たすけありでクリア
   *[unbeaten] {""}
}
course-progress = { $all }もん中{ $solved }もんクリア
practice-due = おさらいが{ $count }もんあるよ
practice-next = { $days ->
    [1] つづきはあした
   *[other] つづきは{ $days }日後
}
practice-none = ミスからまなぼう
daily-state = { $solved ->
    [true] クリア
   *[false] まだだよ
}{ $days ->
    [0] {""}
   *[other] {" "}· { $days }日れんぞく
}

keep-progress = 記録を残す
keep-progress-about = 記録はすべてこのブラウザーの中にあり、{ $promised ->
    [true] 自動では消えない設定になっています。
   *[false] 消えることもあります（Safariでは1週間使わないと消えます）。
}ファイルに保存しておけば安心で、別の端末にも移せます。
keep-progress-blocked = このブラウザーの保存領域が使えないため、記録は保存されません。
save-to-file = ファイルに保存
load-from-file = ファイルから読みこむ
file-offered = ダウンロードの中から「{ $file }」を探してください。
file-foreign = 「{ $file }」はカラハの記録ファイルではないため、読みこみませんでした。
file-newer = 「{ $file }」はこのサイトの新しい版で作られたため、読みこみませんでした。オンラインでページを再読みこみしてから、もう一度お試しください。
file-unreadable = 「{ $file }」を読み取れなかったため、何も読みこんでいません。
file-no-room = 「{ $file }」の一部を保存できませんでした。ブラウザーの保存領域が使えないか、いっぱいです。ファイルは残しておいてください。
file-loaded = 「{ $file }」をいまの記録と合わせました。{ $games ->
    [0] {""}
   *[other] ゲームが{ $games }件増えました。
}{ $damaged ->
    [true] 壊れていた部分は除きました。
   *[false] {""}
}
