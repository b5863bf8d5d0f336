### What a device is told while no page of the table is in view.

notice-title = Kalah con { $name }
notice-turn = Te toca.
notice-joined = { $name } se unió{ $yours ->
    [true] , y te toca
   *[false] {" "}a tu mesa
}.
notice-offer = { $name } { $proposal ->
    [draw] ofrece un empate
    [takeback] pide retroceder una jugada
   *[rematch] ofrece la revancha
}.
