### What a device is told while no page of the table is in view.

notice-title = Kalah avec { $name }
notice-turn = C’est à toi de jouer.
notice-joined = { $name } a rejoint ta table{ $yours ->
    [true] , et c’est à toi de jouer
   *[false] {""}
}.
notice-offer = { $name } { $proposal ->
    [draw] propose le match nul
    [takeback] demande à reprendre un coup
   *[rematch] propose une revanche
}.
