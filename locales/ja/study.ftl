### Review and the analysis board.

back = まえへ
next = つぎへ
another-try = もういちど
play-on = つづける
best-line = ベストの手じゅん
branches = 分かれ道
the-game = 元のゲーム
delete-branch = 分かれ道{ $moves }をけす
branch-deleted = 分かれ道をけしたよ。「もどす」で元どおりにできるよ。
too-many-branches = 分かれ道は1ゲームに{ $most }本まで。どれかをけしてね。
opened-in-part = { $fault }読み取れたところまでを表示しています。
branch-cut-short = 分かれ道{ $number }は途中までです。{ $fault }
branches-left-out = このリンクには分かれ道が{ $most }本より多くあるため、残りは省きました。
to-move = { side }の番
thinking = 考え中…
hidden-while-trying = ちょうせん中は、ひみつ。
certainty = { $certainty ->
    [exact] かくてい
   *[estimate] よそう
}
line-with-certainty = { $moves }（{ certainty }）

table-game = { $number }ゲーム目：{ $south }と{ $north }。{ $result }。
back-to-table = テーブルにもどる
back-to-game = ゲームへ

outlook = { $certainty ->
    [exact] { $by ->
        [0] ベストの手ならひきわけ
       *[other] ベストの手なら{ side }が{ $by }こ多くてかち
    }
   *[estimate] { $by ->
        [0] ほぼごかく
       *[other] { side }がおよそ{ $by }こリード
    }
}（{ certainty }）
about = { $certainty ->
    [exact] {""}
   *[estimate] およそ
}
brings = { $result ->
    [win] { about }{ $by }こちがいのかち
    [loss] { about }{ $by }こちがいのまけ
   *[draw] { $certainty ->
        [exact] ひきわけ
       *[estimate] ほぼごかく
    }
}
pit-value = { $certainty ->
    [exact] かくてい
   *[estimate] よそう
}のひょうか{ $value }{ $rank ->
    [best] 、ベスト
   *[less] {""}
}
value = { about }{ $value }
grade = { $grade ->
    [best] ベスト
    [good] いい手
    [slip] 小さなミス
    [mistake] ミス
   *[blunder] 大きなミス
}
graded = { grade }、{ $value }
graded-error = { grade }、{ $value }。{ $best }なら{ $best_value }

review-blank = 南も北もうごかせるよ。＋や−の数字は、そこをまくとさいごに何こちがいになるかだよ。
review-progress = ふりかえり中：{ $done }/{ $moves }手…
review-flawless = { $certainty ->
    [exact] {""}
   *[estimate] コンピューターが見たかぎり、
}{ $who ->
    [both] 2人ともミスなし
    [you] あなたはミスなし
   *[other] { $name }はミスなし
}だったよ。
review-lead = { $turned ->
    [true] ながれがかわったのは{ $number }手目。
   *[false] いちばんそんをしたのは{ $number }手目。
}べつの手なら{ $best_brings }だったけれど、{ $who ->
    [you] あなた
   *[other] { $name }
}がまいた{ $pit }だと{ $brings }（{ certainty }）。
review-brief = { $turned ->
    [true] ながれがかわったのは{ $number }手目の{ $pit }。
   *[false] いちばんそんをしたのは{ $number }手目の{ $pit }。
}
resigned-too-soon = { subject }のこうさんは早すぎたね。ベストの手でつづければ、{ $brings }だったよ。
error-verdict = { $pit }は{ grade }。これだと{ $brings }。
percent = { $percent }%
accuracy = { $who ->
    [you] あなたのせいかくさ
   *[other] { $name }のせいかくさ
}
note-accuracy = せいかくさ{ $percent }%
error-count = { $grade ->
    [blunder] 大きなミス
    [mistake] ミス
   *[slip] 小さなミス
}{ $count }回
all-moves = ぜんぶの手
show-why = なぜ？
next-error = つぎのミス
retry-verdict = { $right ->
    [true] せいかい！{ $pit }なら{ $brings }。
   *[false] ざんねん、{ $pit }だと{ $brings }。
}
try-that-move-again = やりなおす
find-better = { $pit }よりいい手をさがそう。

graph = さいごにつく点数のちがいを、1手ごとにあらわしたグラフ
graph-legend = ぼうが上か左にのびたら、南がリード。わくだけのぼうと≈はよそう、点はミスだよ。
graph-move = { $number }手目
graph-verdict = { $number }手目、{ $pit }、{ grade }。{ $outlook }

paste = ゲームをはりつける
paste-field = 手、場面、またはリンク
paste-open = ひらく
paste-empty = ゲームが入っていません。手、場面、リンクのどれかをはりつけてください。
paste-too-long = ゲームにしては長すぎます。上限は100万文字です。
paste-repeat = { $line }行目から別のゲームが始まっています。1ゲームずつはりつけてください。
paste-unclear = { $line }行目の「{ $word }」はゲームの一部かもしれません。直すか、手だけを残してください。
paste-move-fault = { $number }手目（{ $line }行目の{ $column }文字目）を確かめてください。{ $reason }。
paste-fault = ゲームとして読めません。{ $reason }。
paste-not-a-game = このリンクにゲームは入っていません。リンクを開き、終わったあとで「ふりかえり」を押してください。

edit = ならべる
edit-title = 場面をならべる
edit-apply = この場面にする
editor-rules = ルール
editor-turn = どちらの番
editor-keypad = えらんだ場所のたねの数
editor-clear = けす
editor-add-ten = +10
editor-prompt = { $place }は何こ？合計{ $total }こ。
editor-complete = 合計{ $total }こ。かえたい場所をタップしてね。
editor-odd-total = 合計が{ $usual }こではなく{ $total }こだよ。ポケットと2つのゴールをたしかめてね。
editor-insist = これで合ってる
editor-fault = まだ使えません。{ $reason }。ゴールも入れて合計{ $total }こです。
variant-name = { $variant ->
    [avalanche] なだれ
    [off] よこどりなし
    [empty] よこどり「カラでも」
   *[standard] よこどり
}

solve = とく
copy-your-board = ボードをうつそう
edit-board = ならべ直す
play-turn = この手をまく
best-turn = ベストの手
analyse-board = けんきゅう
board-cannot-open = このボードはひらけません
play-moves = { $side ->
    [S] まくのは
   *[N] 北のベスト：
}{ $moves }{ $more ->
    [0] {""}
   *[other] 、あと{ $more }手
}
tap-reply = { side }がまいた手をタップ
turn-steps = ベストの手じゅんの{ $numbers }手目
best-turn-spoken = { side }のベストの手は{ $moves }。{ $outlook }。
proving = { $millions ->
    [0] たしかめ中…
   *[other] たしかめ中：{ $millions }00万場面…
}
outlook-proving = { $outlook }。{ proving }
outlook-out-of-reach = { $outlook }。たねが多すぎて、たしかめきれないよ。

share-title = このゲームをシェア
share-link = リンクで
share-text = 文字で
