### Names that /learn shares with the boards that it leads to.

course = The course
practice = Practice
todays-puzzle = Today’s puzzle
chapter = { $chapter ->
    [counting] Count to the store
    [captures] Captures
    [chains] Chains
    [defence] Keep safe
    [laps] Round the board
    [traps] Traps
    [hoarding] Hoarding
    [starving] Starving
   *[opening] The opening
}
