### What has happened in a match. $proposal is "draw", "takeback" or "rematch".

game-begins = Both seats are taken. The game begins!
new-game-swapped = A new game, with sides swapped.
game-goes-on = The game goes on.
taken-back = { $moves ->
    [one] A move was taken back.
   *[other] { $moves } moves were taken back.
}

offered = { subject } offered { $proposal ->
    [draw] a draw
   *[rematch] a rematch
}.
asked-takeback = { subject } asked to take back { $count ->
    [one] a move
   *[other] { $count } moves
}. { $moves } would go, and it would be { $who ->
    [you] your
   *[other] { $name }’s
} turn.

proposal = { $proposal ->
    [draw] draw
    [takeback] takeback
   *[rematch] rematch
}
offer-accepted = { subject } accepted the { proposal }.
offer-declined = { subject } declined the { proposal }.
offer-withdrawn = { subject } withdrew the { proposal } offer.
offer-matched = Both players offered a { proposal }.
offer-lapsed = { $who ->
    [you] Your
   *[other] { $name }’s
} { proposal } offer has lapsed.
offer-crossed = The offers crossed, so { $who ->
    [you] your
   *[other] { $name }’s
} { proposal } offer is off.
