### Why the server said no.

refused-illegal = 不能这样走：{ $reason }。
refused-late = 晚了一步，棋桌上已经有变化了。
refused-not-your-turn = 还没轮到你。
refused-not-started = 要等另一个座位有人了才行。
refused-game-over = 这局已经结束了。
refused-out-of-time = 时间用完了。
refused-still-playing = 下完这局，才能再来一局。
refused-nothing-to-take-back = 你还没有可以悔的棋。
refused-cpu-plays-on = 电脑不接受和棋。
refused-offer-gone = 这个请求已经失效了。
refused-own-offer = 你的请求只能由对方同意。
refused-seat-taken = 这个座位已经有人了。
refused-not-your-seat = 那个座位不属于这个浏览器。
refused-wrong-link = 链接和棋桌对不上。它被作废了，或者没复制完整。

refused-in-room = 房间里的棋局不能悔棋，不能再来一局，也没有私密链接；复盘要等到两轮之间。
name-empty = 请输入名字，让朋友知道你是谁。
name-too-long = 名字太长了，最多 { $most } 个字。
bad-subscription = 这不是浏览器的推送订阅。
unknown-push-service = 本站不通过你浏览器的推送服务发通知。
no-table = 这个地址上没有棋桌，可能已经过期了。
no-game = 这张棋桌上没有这个编号的已结束棋局。
bad-option = 这局棋摆不出来：{ $reason }。
spent-link = 点“忘记我”之前，这个链接在这里打开过，所以不能再把座位交给这个浏览器。在别的浏览器里它还能用。
request-unclear = 网站看不懂这个请求。
no-cookie = 保留座位要用 Cookie，但这个浏览器没有发来。请允许 Cookie 后再试。
foreign-origin = 这个请求来自别的网站，所以被拒绝了。如果本站用了会改变地址的代理，管理员需要设置 --public-url。
too-large = 这个请求太大了，上限是 { $bytes } 字节。
too-many = 你所在的网络{ $limit ->
    [tables] 新开的棋桌
    [sockets] 同时打开的棋桌
    [messages] 发来的消息
    [rooms] 新建的房间
    [guesses] 输错房间码的次数
   *[requests] 发来的请求
}太多了，请稍等一会儿。
server-full = 服务器满了，请过一会儿再试。
gallery-full = 观众席坐满了。一有人离开，就让你进去。
table-damaged = 这张棋桌的记录损坏了，打不开。网站管理员能查到是哪一张。
storage-failed = 服务器暂时没法保存棋局。什么都没丢，请再试一次。
