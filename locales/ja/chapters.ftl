### Names that /learn shares with its boards.

course = レッスン
practice = おさらい
todays-puzzle = きょうのパズル
chapter = { $chapter ->
    [counting] ゴールまで数えよう
    [captures] よこどり
    [chains] れんさ
    [defence] まもろう
    [laps] ぐるっと回ろう
    [traps] わな
    [hoarding] ためこみ
    [starving] たね切れさくせん
   *[opening] はじめの手
}
