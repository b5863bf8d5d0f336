### A table shared through the server.

invite-link = 邀请链接
seat-a-cpu = 请电脑来
take-back = 悔棋
offer-draw = 求和
rematch = 再来一局
accept = 同意
decline = 拒绝
withdraw = 撤回
links = 链接
back-to-room = 回到房间
seat-cpu-question = 要在这张棋桌上和电脑下吗？
seat-cpu-yes = 请电脑入座
finished-games = 复盘一局

tab-title = { $turn ->
    [yours] 轮到你了 ·{" "}
   *[theirs] {""}
}{ $players } · 卡拉棋
note-here = 在线
note-away = 不在
note-score = 得分 { $points }
player-here = { $name }来了。
player-away = { $name }离开了。
you-are-watching = 你正在观战。
watching = { $count } 人在观战。
send-new-invite = 把新的邀请链接发给朋友吧。
ask-for-invite = 这个链接只能观战。想坐那个空座位，请向{ $name }要邀请链接。

sending = { $held ->
    [true] { $waiting ->
        [resignation] 认输的消息还没发出
       *[move] 你这一步还在等待发送
    }
   *[false] { $waiting ->
        [resignation] 正在发送认输的消息……
       *[move] 正在发送你这一步……
    }
}
move-overtaken = 你这一步被退回了：棋局已经变了。
move-refused = 你这一步被退回了。{ $reason }
command-overtaken = 棋桌上刚好有了变化，所以没有发出去。
caught-up = 你上次看过之后，棋桌上有了变化。

connection-lost = 连接断了。{ $waiting ->
    [move] 连上后就会发出你这一步。
    [resignation] 连上后就会发出认输的消息。
    [request] 连上后就会发出你的请求。
   *[nothing] 正在重连……
}
unreachable = 连不上服务器，还在重试……
connection-back = 又连上了。
connected = 已经连上了。

confirm-my-moves = 走棋前先确认
confirm-move = 确认走棋
confirm-pit = 要播 { $number } 号坑吗？再点它一下，或者点“确认走棋”。
move-cancelled = 这一步没有播。

tell-me = 提醒我
notices-title = 轮到我时提醒我
notices-turn-on = 开启
notices-turn-off = 关闭提醒
notices-off = 朋友加入、走棋、提出请求，或者棋局有了结果时，这台设备都能提醒你。现在还没开启。
notices-asking = 稍等一下……
notices-on = 已开启。你没看着棋桌的时候，这台设备会告诉你那里的动静。
notices-cannot = { $why ->
    [iphone] 在 iPhone 或 iPad 上，要先把这一页添加到主屏幕：点“共享”，再点“添加到主屏幕”，然后从主屏幕打开。
    [http] 本站用的是未加密的 http，浏览器不允许发通知。
    [browser] 这个浏览器没有通知功能。聊天软件自带的浏览器大多都没有。
    [site] 本站不发通知。
    [blocked] 你的浏览器没有允许通知。可以到浏览器里本站的设置中允许。
    [service] 你的浏览器没能开启通知。可能是本站的通知被禁用了，或者你在用无痕窗口。
   *[unreached] 连不上网站，所以什么都没变。请再试一次。
}
nudge-label = 你们也可以互相催一催：把这个链接发到聊天里
nudge = 催一催
nudge-text = 我们的卡拉棋在等你哦。
