### Puzzles.

puzzles = パズル
puzzle-kinds = パズルのしゅるい
puzzle-themes = テーマ
puzzle-kind = { $kind ->
    [easy] かんたん
    [medium] ふつう
    [hard] むずかしい
    [capture] よこどり
    [chain] れんさ
    [rescue] まもり
    [trap] わな
    [tempo] タイミング
   *[sweep] たねあつめ
}
puzzle-note = { $kind } · れんぞく{ $streak }
daily-note = { $days ->
    [0] きょうのパズル
   *[other] きょう · { $days }日れんぞく
}
daily-streak = { $days }日れんぞく。さいこうは{ $best }日。
daily-done = { $solved ->
    [true] このパズルはクリアずみ
   *[false] こたえはもう見たよ
}
share-result = けっかをシェア
daily-shared = { $date }のカラハのパズル、{ $tries ->
    [1] 1回でクリア！
   *[other] { $tries }回目でクリア！
}{ $days ->
    [0] {""}
    [1] {""}
   *[other] { $days }日れんぞく！
}
plays-perfectly = ミスをしない
streak = { $now }もんれんぞく。さいこうは{ $best }もん。
analyse-puzzle = このパズルをけんきゅう
show-answer = こたえ
to-the-end = さいごまで
next-puzzle = つぎへ

finding-puzzle = パズルをさがしているよ…
puzzle-cannot-open = このパズルはひらけません
puzzle-goal = { side }の番。{ $goal ->
    [win] かてる手は？
   *[draw] ひきわける手は？
}
only-one-move = こたえは1つだけ。
best-play = ここからベストの手がつづくと…
puzzle-answer = こたえは{ $pit }。{ $brings }だよ。
puzzle-right = せいかい！{ $pit }なら{ $brings }。
puzzle-wrong = ざんねん、{ $pit }だと{ $brings }。

avalanche-puzzles = なだれ
turn-goal = { side }の番。いっきにかとう
only-one-turn = あいての番になる前に、ゴールを{ $seeds }こにしよう。
turn-won = いっきにかったね
turn-passed = あいての番になったよ
turn-right = せいかい！{ $total }こ中{ $seeds }こがあなたのもの。
turn-answer = こたえは{ $moves }。{ $total }こ中{ $seeds }こをとれるよ。
turn-wrong = それだとゴールは{ $seeds }こ。めざすのは{ $needed }こだよ。
