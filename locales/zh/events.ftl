### What has happened in a match.

game-begins = 两个人都坐好了，开始吧！
new-game-swapped = 新的一局，双方换边。
game-goes-on = 接着下吧。
taken-back = 退回了 { $moves } 步。

offered = { subject }{ $proposal ->
    [draw] 提议和棋
   *[rematch] 想再来一局
}。
asked-takeback = { subject }想悔 { $count } 步棋。这样会取消 { $moves }，然后轮到{ subject }走。

proposal = { $proposal ->
    [draw] 和棋
    [takeback] 悔棋
   *[rematch] 再来一局
}
offer-accepted = { subject }同意{ proposal }。
offer-declined = { subject }不同意{ proposal }。
offer-withdrawn = { subject }撤回了{ proposal }的请求。
offer-matched = 双方都想{ proposal }。
offer-lapsed = { subject }提出的{ proposal }请求已失效。
offer-crossed = 双方的请求撞在了一起，{ subject }提出的{ proposal }请求取消了。
