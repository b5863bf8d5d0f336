### How a match stands.

you = You
cpu = CPU
empty-seat = Empty seat
note-level = level { $level }
note-you = you
cpu-thinking = CPU is thinking…
waiting-for-player = Waiting for a second player

title-open-table = Your open table
title-with = With { $name }
title-players = { $south } and { $north }
review-games = Review:
game-won = Game { $number }: { $who ->
    [you] you
   *[other] { $name }
} won
game-drawn = Game { $number }: a draw

## Options that differ from the usual game, each a few words in a list.

option-variant = { $variant ->
    [off] no captures
    [empty] “empty” captures
   *[avalanche] avalanche
}
option-deal = { $deal ->
    [fair] fair start
   *[random] random start
}
option-head = { side } starts { $seeds } ahead
option-position = from a set position
