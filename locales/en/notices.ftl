### What a device is told while no page of the table is in view.

notice-title = Kalah with { $name }
notice-turn = It is your turn.
notice-joined = { $name } has joined{ $yours ->
    [true] , and it is your turn
   *[false] {" "}your table
}.
notice-offer = { $name } { $proposal ->
    [draw] offers a draw
    [takeback] asks to take a move back
   *[rematch] offers a rematch
}.
