### Pages that the server renders.

site-name = 卡拉棋
site-description = 和朋友或电脑下卡拉棋（播棋）。
site-navigation = 网站导航
nav-rules = 规则
nav-learn = 学习
nav-analysis = 分析
nav-faq = 常见问题
footer = 免费玩。不用注册，没有广告，不追踪你。
start-download = 游戏还没下载好。请检查网络，页面会一直重试。
start-browser = 这个浏览器运行不了游戏：需要支持 WebAssembly。请更新浏览器，或者换一个试试。
play = 下棋

learn-tile = 提高棋艺
learn-title = 提高卡拉棋棋艺：天梯、课程和练习
learn-description = 挑战天梯上的 21 位对手，学一套卡拉棋（播棋）小课程，再练练自己的错题。免费，没网也能玩。
learn-heading = 提高棋艺
course-title = 卡拉棋课程
practice-title = 卡拉棋错题练习

play-title = 下卡拉棋
play-description = 来一局卡拉棋：发链接给朋友，挑战电脑，或者和身边的人下。
play-heading = 你想和谁下？
young-player = 小小棋手
young-player-about = 每坑三颗，不吃子，慢慢播，电脑也会让着你。
ladder-link-about = 从小鸡到神龙，21 位对手等你挑战。
a-friend = 朋友
a-friend-about = 开一桌，把链接发给朋友。
open-table = 开一桌
the-cpu = 电脑
the-cpu-about = 随时陪你下，没网也行。
play-the-cpu = 和电脑下
beside-you = 身边的人
beside-you-about = 用这台设备轮流走。
play-on-this-device = 同屏对战

your-name = 你的名字
your-side = 你选哪一方
goes-first = 先走
goes-second = 后走
random = 随机
toss-a-coin = 抛硬币
as-north = 当北方
random-side = 随机选边
strength = 难度
level = 等级
any-level = 自选等级
level-easy = 简单
level-normal = 普通
level-hard = 困难
level-named = { $level }（{ $name }）
details = 详细设置
capture-rule = 吃子
capture-name = { $capture ->
    [off] 不吃子
    [empty] 空坑也吃
   *[standard] 标准
}
sowing-rule = 播种
sowing-name = { $sowing ->
    [avalanche] 接力
   *[single] 单次
}
sowing-about = { $sowing ->
    [avalanche] 接着往下播
   *[single] 只播一把
}
start = 开局
deal-name = { $deal ->
    [random] 随机
    [fair] 公平
   *[usual] 常规
}
deal-about = { $deal ->
    [random] 有多有少
    [fair] 谁也不吃亏
   *[usual] 每坑一样多
}
clock = 棋钟
no-clock = 不计时
usual-game = 恢复常规玩法
head-start = 让子
no-head-start = 不让
seeds-per-pit = 每坑种子数
capture-about = { $capture ->
    [off] 更简单
    [empty] 总能进仓
   *[standard] 常用规则
}

name-moods = 勇敢, 机灵, 淡定, 聪明, 温柔, 快乐, 善良, 幸运, 活泼, 敏捷
name-animals = 松鼠, 猎鹰, 海豚, 白鹭, 考拉, 小鹿, 水獭, 熊猫, 喜鹊, 斑马
suggested-name = { $mood }的{ $animal }

local-description = 在浏览器里下卡拉棋（播棋）。免费，没网也能玩。
cpu-title = 和电脑下卡拉棋
one-device-title = 卡拉棋双人同屏对战
analysis-title = 卡拉棋分析棋盘
analysis-description = 复盘一局卡拉棋，或者研究任意局面，评分由求解器证明。
play-from-here = 从这个局面开始下
solve-heading = 求解棋局
solve-title = 播棋求解器：找出任意卡拉棋局面的最佳走法
solve-description = 点几下，填好吃子或接力玩法的棋盘，就能得到经过证明的最佳走法。免费，手机就能用。
puzzles-title = 卡拉棋谜题
puzzles-description = 每天一道卡拉棋谜题，想多做也随时都有。每题只有一个答案，都经过证明。
table-title = 一局卡拉棋
table-description = 来看这局正在进行的卡拉棋（播棋）。
needs-scripts = 要有 JavaScript，种子才能动起来。请开启它。

keys = 按键
key-enter = 回车
key-space = 空格
keys-arrows = 在各个坑之间移动
keys-sow = 播这个坑
keys-digits = 播你的某个坑
keys-rows = 朗读南方或北方那排
keys-read = 朗读比分或上一回合
keys-replay = 再看一遍上一回合
keys-undo-hint = 撤销、提示
keys-flip-mute = 翻转、静音
keys-step = 分析时后退或前进一步

invite-a-friend = 邀请朋友
invite-label = 谁先点“加入”，座位就是谁的
watch-label = 观战链接：发给想看棋的人
resume-label = 续玩链接：在别的设备上回到你的座位。别给别人看
cancel-links = 作废旧的续玩链接
cancel-links-question = 要作废旧的续玩链接吗？
cancel-links-about = 你复制过的链接会失效，你的其他设备也会失去这个座位。这个浏览器会保留座位，并得到一个新链接。
cancel-links-invite = 邀请链接也会变，记得重新发一次。
cancel-links-yes = 是的，作废
links-cancelled = 旧链接已作废
links-cancelled-about = 现在你的座位只在这个浏览器里。新的续玩链接在棋桌的“链接”里。
carry-on = 朋友进不来？
carry-on-question = 换张新棋桌接着下？
carry-on-about = 如果{ $name }加入后换了浏览器，座位是带不过去的。新棋桌上还是这局棋，走过的每一步都在，你再把新的邀请发过去就行。
carry-on-old-table = 这张棋桌保持原样，{ $name }的座位也还在。它会先收起来，有人走棋时再出现。{ $timed ->
    [true] 等你们都再走过棋，新棋桌的棋钟才开始计时。
   *[false] {""}
}
carry-on-yes = 开新棋桌
carry-on-needless-title = 没有需要换桌的棋局
carry-on-needless = { $reason ->
    [not_started] 另一个座位还空着，你的邀请链接还能用。
    [in_room] 在房间里，组织者可以帮棋手换设备。
    [seat_taken] 另一个座位上坐的是电脑。
   *[game_over] 这局已经结束了。想再下，就到“下棋”里新开一桌。
}
qr-code = 这个链接的二维码
loopback-html = <b class="alert">这个链接只能在这台电脑上用。</b>想让别的设备也能打开，请用 <code>--listen 0.0.0.0:3000</code> 启动服务器，再通过这台电脑的网络地址访问，或者设置 <code>--public-url</code>。

card-description = 卡拉棋是个播种子的小游戏，一会儿就能下一局。免费，不用安装。
invited = { $name }邀请你下卡拉棋
join = 加入
own-invite = 这是你自己发的邀请
take-other-seat = 在这个标签页里坐另一个座位
back-to-my-seat = 回到我的座位
terms = 你是{ side }{ $order ->
    [first] ，先走
    [second] ，后走
    [yours] 。这局已经走了 { moves-made }，现在轮到你
   *[theirs] 。这局已经走了 { moves-made }，等对方走完就轮到你
}。
moves-made = { $moves } 步
terms-usual = 按常规规则下。
terms-options = 这局的玩法：{ $options }。
new-to-kalah = 第一次玩卡拉棋？
read-the-rules = 两分钟就能看懂规则。
back-to-invite = 回到你的邀请

seat-taken = 这个座位有人了
seat-taken-by-person = 已经有人加入了这张棋桌，不过你可以观战。是你自己在聊天软件或别的浏览器里加入的吗？那就回到聊天里再点一次链接。也可以请{ $name }依次打开“更多”“链接”“朋友进不来？”，给你发个新邀请，接着下这局棋。
seat-taken-by-cpu = { $name }正在这张棋桌上和电脑下。你可以观战，也可以要一个新邀请。
watch-the-game = 观战
start-your-own = 自己开一局

resume-title = 接着下你的棋
resume-about = 这个链接会把{ $name }的座位带到这个浏览器里。
resume-my-seat = 坐回我的座位

start-a-game = 开始一局
table-not-here = 找不到这张棋桌
table-not-here-about = 它过期了，或者链接没复制完整。{ $retention }
did-not-work = 没能成功
not-found = 这是个空坑
not-found-about = 这个地址上没有页面。
no-connection = 没有网络
no-connection-about = 连不上网站，而这个页面需要联网。这台设备上的棋局没网也能玩。

days = { $days ->
    [1] 1 天
    [365] 1 年
   *[other] { $days } 天
}
retention = 没人加入的棋桌保留 { $unjoined }，其他棋桌从最后一步起保留 { $joined }。
