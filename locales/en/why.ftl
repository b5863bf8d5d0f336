### The engine's reasons. $motif is how seeds are won, $count how many seeds or extra turns, and $pit is
### notation such as N4.

extra-turns = { $count ->
    [one] an extra turn
   *[other] { $count } extra turns in a row
}
# $which is "this" for the move that was just named, or "another" for a better one that is kept secret.
# $moves is how many moves it takes to happen.
why-good = { $which ->
    [another] Another move
   *[this] It
} { $motif ->
    [capture] { $moves ->
        [1] captures { $count } from { $pit }
       *[other] goes on to capture { $count } from { $pit }
    }
    [trap] sets up a capture of { $count } from { $pit }
    [chain] gives { extra-turns }
    [tempo] sets up { extra-turns }
    [rescue] saves the { $count } seeds in { $pit } from capture
   *[sweep] keeps { $count } seeds for the final sweep
}.
# What a bad move does for $side, the other player.
why-allowed = { $motif ->
    [capture] It lets { side } capture { $count } from { $pit }.
    [trap] It lets { side } set up a capture of { $count } from { $pit }.
    [chain] It gives { side } { extra-turns }.
    [tempo] It lets { side } set up { extra-turns }.
   *[sweep] The row runs out too soon, and { side } sweeps up { $count }.
}
why-line = The line is { $moves }.
