### How a match stands.

you = You
# Each level's name. In order they are a chick, a snail, a ladybird, a rabbit, a frog, a mouse, a sheep, a penguin, a cat,
# a dog, a panda, a monkey, a fox, a bear, an owl, an octopus, a wolf, an elephant, a tiger, a lion and a dragon.
opponent = { $level ->
    [400] Pip
    [500] Momo
    [600] Dot
    [700] Clover
    [800] Hopper
    [900] Nib
    [1000] Woolly
    [1100] Waddle
    [1200] Juno
    [1300] Biscuit
    [1400] Bao
    [1500] Kiko
    [1600] Rusty
    [1700] Bruno
    [1800] Sage
    [1900] Inky
    [2000] Luna
    [2100] Tembo
    [2200] Raja
    [2300] Zuri
   *[2400] Ember
}
empty-seat = Empty seat
note-level = level { $level }
note-you = you
cpu-thinking = { $name } is thinking…
waiting-for-player = Waiting for a second player

title-open-table = Your open table
title-with = With { $name }
title-players = { $south } and { $north }
with-the-cpu = With { $name }, level { $level }
two-on-this-device = Two on this device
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
option-minutes = { $minutes } min + { $increment } s a turn
option-seconds = { $seconds } s + { $increment } s a turn
option-days = { $days ->
    [one] { $days } day a turn
   *[other] { $days } days a turn
}

## Clocks

clock-days = { $days }d { $hours }h
clock-hours = { $hours }h { $minutes }m
time-part = { $count } { $unit ->
    [day] { $count ->
        [one] day
       *[other] days
    }
    [hour] { $count ->
        [one] hour
       *[other] hours
    }
    [minute] { $count ->
        [one] minute
       *[other] minutes
    }
   *[second] { $count ->
        [one] second
       *[other] seconds
    }
}
time-parts = { $first } and { $second }
time-left = { $who ->
    [you] You have
   *[other] { $name } has
} { $time } left.
