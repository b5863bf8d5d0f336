### What a device is told while no page of the table is in view.

notice-title = Kalah com { $name }
notice-turn = É a sua vez.
notice-joined = { $name } entrou{ $yours ->
    [true] , e é a sua vez
   *[false] {" "}na sua mesa
}.
notice-offer = { $name } { $proposal ->
    [draw] propõe um empate
    [takeback] pede para voltar uma jogada
   *[rematch] propõe uma revanche
}.
