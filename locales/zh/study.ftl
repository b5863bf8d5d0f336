### Review and the analysis board.

back = 上一步
next = 下一步
another-try = 再试试
play-on = 接着下
best-line = 最佳走法
branches = 分支
the-game = 实战
delete-branch = 删除分支 { $moves }
branch-deleted = 分支已删除。点“撤销”可以找回。
too-many-branches = 一局棋最多有 { $most } 个分支。先删掉一个吧。
opened-in-part = { $fault }这里只显示能读懂的部分。
branch-cut-short = 分支 { $number } 不完整。{ $fault }
branches-left-out = 这个链接里的分支超过了 { $most } 个，后面的没有载入。
to-move = 轮到{ side }
thinking = 正在想……
hidden-while-trying = 你试走时先藏起来。
certainty = { $certainty ->
    [exact] 精确
   *[estimate] 估计
}
line-with-certainty = { $moves }（{ certainty }）

table-game = 第 { $number } 局：{ $south }对{ $north }。{ $result }。
back-to-table = 回到棋桌
back-to-game = 回到棋局

outlook = { $certainty ->
    [exact] { $by ->
        [0] 双方都走对就是和棋
       *[other] 双方都走对，{ side }赢 { $by } 颗
    }
   *[estimate] { $by ->
        [0] 不相上下
       *[other] { side }领先约 { $by } 颗
    }
}（{ certainty }）
about = { $certainty ->
    [exact] {""}
   *[estimate] 大约
}
brings = { $result ->
    [win] { about }能赢 { $by } 颗
    [loss] { about }会输 { $by } 颗
   *[draw] { $certainty ->
        [exact] 会下成和棋
       *[estimate] 大致能打平
    }
}
pit-value = { $certainty ->
    [exact] 精确值
   *[estimate] 估计值
} { $value }{ $rank ->
    [best] ，最佳
   *[less] {""}
}
value = { $certainty ->
    [exact] { $value }
   *[estimate] 约 { $value }
}
grade = { $grade ->
    [best] 最佳
    [good] 好棋
    [slip] 小失误
    [mistake] 失误
   *[blunder] 大失误
}
graded = { grade }，{ $value }
graded-error = { grade }，{ $value }。走 { $best } 则是 { $best_value }

review-blank = 两边都由你来走。每个坑会显示走它最后能赢或输几颗。
review-progress = 正在复盘：{ $done }/{ $moves } 步……
review-flawless = { $certainty ->
    [exact] {""}
   *[estimate] 在电脑看来，
}{ $who ->
    [both] 双方一步都没走错
    [you] 你一步都没走错
   *[other] { $name }一步都没走错
}。
review-lead = { $turned ->
    [true] 转折在第 { $number } 步
   *[false] 最吃亏的是第 { $number } 步
}：换一种走法{ $best_brings }，可{ subject }走了 { $pit }，这样{ $brings }（{ certainty }）。
review-brief = { $turned ->
    [true] 转折在第 { $number } 步，{ $pit }。
   *[false] 最吃亏的是第 { $number } 步，{ $pit }。
}
resigned-too-soon = { subject }认输太早了：接下来都走对的话，{ $brings }。
error-verdict = { $pit } 是个{ grade }：这样走{ $brings }。
percent = { $percent }%
accuracy = { subject }的准确率
note-accuracy = 准确率 { $percent }%
error-count = { $count } 次{ $grade ->
    [blunder] 大失误
    [mistake] 失误
   *[slip] 小失误
}
all-moves = 完整棋谱
show-why = 为什么？
next-error = 下个失误
retry-verdict = { $right ->
    [true] 对啦！走 { $pit } { $brings }。
   *[false] 不是 { $pit }，那样走{ $brings }。
}
try-that-move-again = 重走这步
find-better = 找一步比 { $pit } 更好的棋。

graph = 每一步之后的最终差距图
graph-legend = 柱子朝上或朝左，表示南方领先。空心柱和 ≈ 是估计值，圆点是失误。
graph-move = 第 { $number } 步
graph-verdict = 第 { $number } 步，{ $pit }，{ grade }。{ $outlook }

paste = 粘贴棋局
paste-field = 棋谱、局面或链接
paste-open = 打开
paste-empty = 这里还没有棋局。请粘贴棋谱、局面或链接。
paste-too-long = 太长了，不像一局棋。最多一百万个字符。
paste-repeat = 从第 { $line } 行起是另一局棋了。一次只能粘贴一局。
paste-unclear = 第 { $line } 行的“{ $word }”可能是棋局的一部分。请改正它，或者只留下走法。
paste-move-fault = 请检查第 { $number } 步（第 { $line } 行，第 { $column } 列）：{ $reason }。
paste-fault = 这不是一局棋：{ $reason }。
paste-not-a-game = 这个链接里没有棋谱。请打开它，下完后点“复盘”。

edit = 编辑
edit-title = 编辑局面
edit-apply = 摆好这个局面
editor-rules = 规则
editor-turn = 轮到谁
editor-keypad = 选中位置的种子数
editor-clear = 清空
editor-add-ten = +10
editor-prompt = { $place }里有几颗？现在共 { $total } 颗。
editor-complete = 共 { $total } 颗。想改哪里就点哪里。
editor-odd-total = 加起来是 { $total } 颗，不是 { $usual } 颗。请检查每个坑和两个粮仓。
editor-insist = 没填错
editor-fault = 还不行：{ $reason }。算上粮仓共 { $total } 颗。
variant-name = { $variant ->
    [avalanche] 接力
    [off] 不吃子
    [empty] 空坑也吃
   *[standard] 吃子
}

solve = 求解
copy-your-board = 照着你的棋盘填
edit-board = 编辑棋盘
play-turn = 走这回合
best-turn = 最佳回合
analyse-board = 分析
board-cannot-open = 这个棋盘打不开
play-moves = { $side ->
    [S] 走 { $moves }
   *[N] 北方最佳：{ $moves }
}{ $more ->
    [0] {""}
   *[other] ，还有 { $more } 步
}
tap-reply = 点一下{ side }走的坑
turn-steps = 最佳回合：第 { $numbers } 步
best-turn-spoken = { side }这回合的最佳走法是 { $moves }。{ $outlook }。
proving = { $millions ->
    [0] 正在证明……
   *[other] 正在证明：已算 { $millions }00 万个局面……
}
outlook-proving = { $outlook }。{ proving }
outlook-out-of-reach = { $outlook }。种子太多，没法证明。

share-title = 分享这局棋
share-link = 用链接
share-text = 用文字
