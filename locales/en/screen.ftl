### The buttons and the panel around any board.

close = Close
cancel = Cancel
more = More
other-games = Other games
fast-forward = Fast-forward
last-turn = Last turn
review = Review
resign = Resign
undo = Undo
try-again = Try again
resign-question = Give up this game?
resign-yes = Yes, resign
resign-consequence = { $name } will win.

panel = Moves and options
offline-ready = Ready to play offline.
language = Language
options = Options
speed = Speed
speed-name = { $speed ->
    [slow] Slow
    [fast] Fast
    [instant] Instant
   *[normal] Normal
}
flip = Flip
sound = Sound
shortcuts = Shortcuts
reading-aloud = Keys and reading aloud
read-row = Read { side }’s row
read-score = Read the score
read-last-turn = Read the last turn
read-clocks = Read the clocks
list-keys = List the keys
row = { side }’s pits 1 to 6: { $counts }. Store: { $store }.
no-one-moved = No one has moved yet.

moves = Moves
no-moves = No moves yet.
turn-with-capture = { $moves }, { $capture }

result-won = { $who ->
    [you] You win!
   *[other] { $name } wins
}
result-drawn = A draw
show-the-board = Show the board
