### The board, and what is said of each move.
### $who is "you" or "other", and $name is that player's name. $side is "S" or "N".

side = { $side ->
    [S] South
   *[N] North
}
subject = { $who ->
    [you] You
   *[other] { $name }
}
seeds = { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
}
pit = { side } pit { $number }
store = { side }’s store
# Two whole sentences, one after the other.
sentences = { $first } { $second }
# Two items of a list, or a list and one more.
list = { $first }, { $second }
# A headline, when it is spoken. Headlines have no full stop of their own.
spoken = { $headline }.

board = Board
place-label = { $place }, { seeds }
place-label-playable = { $label }, playable, ends in { $landing }{ $effect ->
    [again] , extra turn
    [none] {""}
   *[capture] , captures
}
place-label-badge = { $label }, { $badge }

capture = { $facing ->
    [0] banked the last seed
   *[other] captured { $facing } + 1
}
move-effect = { $effect ->
    [capture] {" "}and captured { $facing } + 1
    [bank] {" "}and banked the last seed
    [again] {" "}and got an extra turn
   *[none] {""}
}
move-caption = { subject } sowed pit { $number }{ $handfuls ->
    [1] {""}
   *[other] {" "}in { $handfuls } handfuls
}{ move-effect }.
move-spoken = { subject } sowed { $handfuls ->
    [1] { seeds } from { $from } to { $to }
   *[other] { $handfuls } handfuls from { $from } to { $to }, putting { $banked } in the store
}{ move-effect }.
swept = { subject } swept up { seeds }.
score = South { $south }, North { $north }.
sowing = { $who ->
    [you] You sow
   *[other] { $name } sows
} { seeds }
sowing-on = { $who ->
    [you] You sow
   *[other] { $name } sows
} on: { $number } of { $handfuls }
bubble-extra-turn = extra turn!
bubble-sweep = final sweep: { $seeds }

turn = { $who ->
    [you] Your turn
   *[other] { $name }’s turn
}
won = { $who ->
    [you] You win
   *[other] { $name } wins
}, { $most } to { $least }
drawn = A draw, { $each } each
draw-agreed = A draw, by agreement
resigned = { subject } resigned. { $winner_who ->
    [you] You win
   *[other] { $winner } wins
}
out-of-time = { subject } ran out of time. { $winner_who ->
    [you] You win
   *[other] { $winner } wins
}
awarded = The game was stopped. { $who ->
    [you] You win
   *[other] { $name } wins
}
awarded-draw = The game was stopped: a draw
out-of-time-won = Time is up, but { $who ->
    [you] you win
   *[other] { $name } wins
} with { $most } seeds

stalled = Waiting for the CPU
pick-a-pit = Pick a pit with a gold ring.
move-early = You need not wait: make your first move.
hint-pit = Try pit { $number }, marked with a star.
game-over = The game is over.
not-your-turn-yet = It is not your turn yet.
only-watching = You are watching this game.
pit-empty = That pit is empty.
other-row = That is the other row. Pick a pit with a gold ring.
