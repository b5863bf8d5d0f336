### "Your games", "Forget me", and what moves on the front page.

game-state = { $moves } 步 · { $when }
just-now = 刚刚
minutes-ago = { $count } 分钟前
hours-ago = { $count } 小时前
days-ago = { $count } 天前
your-games = 你的棋局
time-to-go = 还剩 { $time }
offer-waits = { $proposal ->
    [draw] 有和棋请求
    [takeback] 有悔棋请求
   *[rematch] 有再来一局的请求
}
tables-need-network = { $listed ->
    [true] 连不上网站，和朋友的棋局可能已经有变化了。
   *[false] 联网后，这里会列出你和朋友的棋局。
}
row-button = { $action ->
    [away] 收起
    [back] 放回
   *[remove] 删除
}：{ $title }。{ $headline }，{ $state }
not-put-away = 连不上网站，这局棋还留在原处。
table-put-away = 这局棋收起来了，有新动静时会再出现。点“显示更多”还能找到它。
game-removed = 这局棋已删除。
put-back = 放回来
game-put-back = 这局棋回来了。
show-more = 显示更多

forget-me = 忘记我
forget-question = 要让这台设备忘记你吗？
forget-yes = 是的，忘记我
forget-losses = 会失去的座位：{ $known ->
    [unknown] 连上服务器之前不会失去
    [none] 没有
   *[some] { $seats }
}。会清除的已存棋局：{ $games } 局。
forget-unsent = 还没发出的一步棋或请求会被清除。
forget-rooms = 你会失去在 { $count } 个房间里的位置。如果你是组织者，请先到房间的“设置”里复制私密链接。
forget-notices = 轮到你时，这台设备不会再提醒你。
forget-progress = 你的天梯、棋力分、课程和练习记录都会清除。想留着的话，先到“学习”里保存到文件。
forget-streak = 你的谜题连对次数和最好纪录都会清除。
forget-settings = 你的设置会清除，包括速度、声音等等，还有上次选的玩法。
forget-advice = 想留住座位，先把续玩链接复制到这台设备以外的地方：打开棋桌，再点“链接”。
forgotten = 这个浏览器已经忘记你了。
forgotten-offline = 保存的棋局和设置已清除。要把座位也清除，请联网后再试一次。

lesson-wrong = 不是这个，它最后落在{ $landing }。再试试！
continue-game = 接着下
your-room = 回到你的房间
continue-any = 你的棋局
continue-your-turn = { $name }在等你
continue-awaited = 有 { $count } 局棋在等你
