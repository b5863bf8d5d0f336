### Rooms: a class or a club.

rooms-title = 班级或社团一起下卡拉棋
rooms-description = 给班级或社团办一场卡拉棋（播棋）比赛：一个房间码，自动配对，实时棋盘和排名。免费，不用注册。
rooms-heading = 房间
rooms-link = 班级或社团
rooms-link-about = 输入房间码，或者创建房间，一轮一轮地比赛。
rooms-join = 我有房间码
rooms-code = 房间码
rooms-go-in = 进入
rooms-enter-code = 输入房间码
rooms-run = 我是组织者
rooms-run-about = 你会得到一个房间码，把它写在黑板上。等大家都输入了，点“开始一轮”，棋盘和排名就会自动出现。
open-room = 创建房间
rooms-yours = 你的房间
rooms-you-organise = 你是组织者
rooms-you-play = 你的参赛名字是{ $name }
player-count = { $players } 名棋手
round-count = { $rounds } 轮
rooms-about-one = { player-count } · { round-count } · { $age }前创建

room-title = 卡拉棋房间
room-door-title = 快进来吧！
room-door-about = 输入你的小名，或者就用这个名字。
room-seat-title = { $name }，是你吗？
room-seat-replaces = 这台设备将不再代表{ $name }。
room-closed-title = 你进不了这个房间

waiting-first = 你进来啦！这轮一开始，你的棋局就会在这里打开。
waiting-starting = 第 { $round } 轮马上开始……
waiting-paused = 你先休息一下。想接着下的时候，就告诉组织者。
waiting-others = { $played ->
    [true] 其他人还在下。你的下一局会在这里打开。
   *[false] 第 { $round } 轮正在进行。下一轮你就能上场了。
}
waiting-next = 第 { $round } 轮结束了。如果还有下一轮，会在这里打开。
waiting-result = { $halves ->
    [2] 你赢了{ $name }！
    [1] 你和{ $name }下成了和棋。
   *[0] 这局是{ $name }赢了。
}
waiting-place = 你得了 { $points } 分，在 { $players } 人中排第 { $place } 名。
waiting-go = 去我的棋局
waiting-review = 复盘那一局
waiting-puzzle = 边等边做道谜题

room-lobby = 来下卡拉棋吧
room-go-to = 请打开
room-is-locked = 门锁上了
room-code-expired = 房间码过期了。
room-new-code = 换个新房间码
room-players = { player-count }{ $away ->
    [0] {""}
   *[other] ，{ $away } 人不在
}
room-round = 第 { $round } 轮
room-round-over = 第 { $round } 轮结束了
room-games-finished = 已下完 { $finished }/{ $games } 局
room-all-met = 大家都互相下过了。
room-next-round = 下一轮：{ $options }
room-usual-game = 常规玩法
start-round = 开始一轮
end-round = 结束本轮
room-lock = { $locked ->
    [true] 开门
   *[false] 锁门
}
room-settings = 设置
room-results = 成绩
cpu = 电脑
room-boards = 各台棋局
room-standings = 排名
room-who-is-in = 谁进来了
room-names-hint = { $players ->
    [0] 有人进来，名字就会出现在这里。
   *[other] 点一个名字，可以改名、暂停参赛或移出房间。
}
note-paused = 暂停中
column-place = 名次
column-name = 名字
column-points = 积分
column-opponents = 对手积分
column-opponents-short = 对手分
column-seeds = 种子
column-board = 台号
column-of-round = 第 { $round } 轮{ $column ->
    [opponent] 对手
    [side] 所在方
    [points] 积分
   *[seeds] 种子数
}

seat-code-give = 换到别的设备
seat-code-about = 请{ $name }在填房间码的地方输入这个专用码。它在 { $minutes } 分钟内有效，只能用一次，锁着门也能进。
seat-code-show = 显示专用码（先确认大家看不到）
seat-code-cancel = 作废这个专用码
rename = 改名
pause-player = 暂停：不参加后面的轮次
resume-player = 恢复参赛
remove-player = 移出房间
remove-question = 要把{ $name }移出房间吗？
remove-about = 这个名字会从所有棋盘和名单上消失，正在下的棋算对手赢。除非你重新添加，否则这位棋手的浏览器不能再进来。
remove-yes = 是的，移出
end-question = 现在就结束第 { $round } 轮吗？
end-about = 还有 { $games } 局没下完。谁粮仓里的种子多就算谁赢，一样多算和棋。
end-absences = 下面这些棋局有人不在，你可以先判定结果。
end-absent = 第 { $board } 台：{ $name }不在
end-yes = 是的，结束本轮
room-board-of = 第 { $round } 轮，第 { $board } 台。
room-see-board = 看棋盘
correct-about = { $playing ->
    [true] 判定结果后，这局就结束了。
   *[false] 如果不对，请选出正确的结果。
}
correct-to = { $winner ->
    [S] { $south }赢
    [N] { $north }赢
   *[draw] 和棋
}
correct-undo = 用棋局本来的结果

settings-rounds = 后面的轮次
pairing = 配对方式
pairing-name = { $pairing ->
    [all] 循环赛
   *[swiss] 瑞士制
}
pairing-about = { $pairing ->
    [all] 最多 { $most } 人
   *[swiss] 积分相近的对阵
}
settings-level = 电脑的等级（陪落单的棋手下）
settings-save = 保存
settings-add = 添加棋手
settings-add-about = 这位棋手会得到一个专用码，锁着门也能进。
settings-add-yes = 添加
settings-code-about = 房间码在 { $hours } 小时内有效。换了新码，旧码就失效，已经进来的人不受影响。
settings-role = 换台设备来组织
settings-role-about = 哪个浏览器打开这个私密链接，组织者的身份就转给哪个，只能用一次。请存一份，以防这个浏览器忘了你。
settings-role-show = 显示链接（先确认大家看不到）
settings-role-label = 组织者链接
role-question = 要在这里组织这个房间吗？
role-about = 这个浏览器会成为房间的组织者，原来的就不再是了。之后链接也会更换。
role-yes = 就在这里组织
room-retention = 房间从最后一次变动起保留 { $days }，除非组织者提前删除。
delete-room = 删除房间
delete-question = 要删除这个房间吗？
delete-about = 房间里有 { player-count }、{ round-count }比赛。所有名字、棋局和成绩都会永久删除，想留着成绩的话，请先下载。
delete-yes = 是的，全部删除
deleted = 房间已删除
deleted-about = 里面的名字、棋局和成绩都清除了。

results-title = 卡拉棋比赛成绩
results-download = 下载 CSV
results-about = 赢一局得 1 分，和棋得半分。同分时先比对手积分，再比种子数。带星号的结果是组织者判定的。
results-hint = 点一个结果就能更正。这一页可以直接打印。
results-playing = 进行中
results-outcome = { $winner ->
    [S] { $south }赢了
    [N] { $north }赢了
    [draw] 这局是和棋
   *[none] 这局还在下
}{ $corrected ->
    [true] （由你判定）
   *[false] {""}
}。

bad-code = 房间码有六位，由字母和数字组成，不会有 A、B、E、I、L、O、S、U、Z、0、1、2、5、6 或 8。请再看一看。
no-room = 这里没有房间，可能被删除了，或者过期了。
bad-order = 房间看不懂这个请求。
room-refused = { $code ->
    [wrong_code] 现在没有房间用这个码。再看一看，或者问问组织者，它可能过期了。
    [wrong_link] 链接和房间对不上。它已经用过了，或者没复制完整。
    [locked] 门锁上了。请组织者给你开门吧。
    [removed] 组织者把这台设备移出了房间。请组织者重新添加你吧。
    [room_full] 房间满了，最多只能有 { $players } 名棋手。
    [not_organiser] 只有组织者的浏览器才能这样做。
    [not_in_room] 这台设备不在这个房间里。它可能被移出了，或者位置换到了别的设备上。
    [no_player] 房间里没有这位棋手。
    [no_game] 房间里没有这局棋。
    [no_players] 还没有人准备好。等第一个名字出现吧。
    [round_in_play] 这一轮还在进行。请等它下完，或者结束本轮。
    [too_many_rounds] 一个房间最多比 { $rounds } 轮。还想比，就再创建一个房间。
   *[too_many_for_all_play_all] 循环赛最多 { $small } 人。请在“设置”里选“瑞士制”。
}
