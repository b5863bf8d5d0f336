### The CPU's worker, and notation that cannot be read.

engine-not-downloaded = The CPU has not downloaded yet. Check your connection.
engine-cannot-start = The CPU could not start in this browser. Trying again.
engine-stopped = The CPU stopped, perhaps short of memory. Starting it again.

# $reason is one of the messages below, and $parameter is a word from an address.
bad-link = This link has a mistake: { $reason }.
bad-side = the side must be S (South) or N (North)
bad-capture = the capture rule must be standard, empty or off
bad-sowing = the sowing must be single or avalanche
bad-deal = the start must be usual, random or fair
bad-head = a head start must be a side and 1 to 6 seeds, like S3
avalanche-captures = avalanche sowing captures nothing, so it takes no capture rule
no-fair-start = a fair start is proven only for 3 or 4 seeds, with standard capture or avalanche
already-started = “{ $parameter }” sets up a new game, so it cannot go with a game that is already set up
bad-clock = a clock must be seconds and an increment, like 180+2 (10 to 10800, and up to 600), or 1 to 14 days, like 3d
bad-seeds = the seeds per pit must be 3, 4, 5 or 6
bad-level = the level must be from 400 to 2400, in steps of 100
bad-grade = the grade must be easy, medium or hard
bad-theme = the theme must be capture, chain, rescue, trap, tempo or sweep
bad-number = “{ $parameter }” must be a whole number

position-shape = a position is South’s row, North’s row and the side to move, like 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S
position-row = { side }’s row must be six pits and a store, like 4,4,4,4,4,4:0
position-count = { $place } must hold a whole number of seeds
position-turn = the side to move must be S or N, or - for a finished game
position-too-many = a position holds { $most } seeds at most, or { $all } with a head start in a store
position-empty-row = { side }’s row is empty, so the game is over and no one can move
position-not-swept = a finished game (ending in /-) has all its seeds in the stores

bad-move = move { $number } cannot be played, as { $reason }
move-control-code = a control character is not a move
move-stray = “{ $character }” is not a move; write moves like S3 S6 N2
move-maybe-number = this could be a move or a move’s number; write moves like S3 S6 N2
move-maybe-score = this could be moves or a score; write moves like S3 S6 N2, with no score
move-no-number = { $letter } needs a pit number from 1 to 6
move-no-such-pit = there is no pit { $number }; pits go from 1 to 6
illegal-game-over = the game is over
illegal-empty = { $pit } is empty
illegal-out-of-turn = { $pit } is { $side ->
    [S] South’s pit, and it is North’s turn
   *[N] North’s pit, and it is South’s turn
}
