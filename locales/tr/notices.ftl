### What a device is told while no page of the table is in view.

notice-title = { $name } ile Kalah
notice-turn = Sıra sende.
notice-joined = { $name } masana katıldı{ $yours ->
    [true] , sıra sende
   *[false] {""}
}.
notice-offer = { $name } { $proposal ->
    [draw] beraberlik teklif ediyor
    [takeback] hamlesini geri almak istiyor
   *[rematch] rövanş teklif ediyor
}.
