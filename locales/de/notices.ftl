### What a device is told while no page of the table is in view.

notice-title = Kalaha mit { $name }
notice-turn = Du bist dran.
notice-joined = { $name } spielt jetzt { $yours ->
    [true] mit, und du bist dran
   *[false] an deinem Tisch mit
}.
notice-offer = { $name } { $proposal ->
    [draw] bietet ein Remis an
    [takeback] möchte einen Zug zurücknehmen
   *[rematch] bietet eine Revanche an
}.
