### What a device is told while no page of the table is in view.

notice-title = Main Mancala Kalah bersama { $name }
notice-turn = Sekarang giliranmu.
notice-joined = { $name } sudah bergabung{ $yours ->
    [true] , dan sekarang giliranmu
   *[false] {" "}di mejamu
}.
notice-offer = { $name } { $proposal ->
    [draw] menawarkan seri
    [takeback] minta meralat langkah
   *[rematch] mengajak tanding ulang
}.
