### "Your games", and "Forget me".

with-the-cpu = With the CPU, level { $level }
two-on-this-device = Two on this device
game-state = { $headline } · { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} · { $ago }
just-now = just now
minutes-ago = { $count ->
    [one] a minute ago
   *[other] { $count } minutes ago
}
hours-ago = { $count ->
    [one] an hour ago
   *[other] { $count } hours ago
}
days-ago = { $count ->
    [one] a day ago
   *[other] { $count } days ago
}
no-games = Games that you start will wait for you here.
tables-need-network = Games with friends will be listed when you are online.
remove-game = Remove: { $title }. { $state }
game-removed = The game was removed.
put-back = Put it back
game-put-back = The game is back.
show-more = Show more

forget-me = Forget me
forget-question = Forget me on this device?
forget-yes = Yes, forget me
forget-losses = Seats that would go: { $known ->
    [unknown] none until the server can be reached
    [none] none
   *[some] { $seats }
}. Saved games that would go: { $games }.
forget-unsent = A move or request that has not been sent yet would go.
forget-streak = Your puzzle streak and your best streak would go.
forget-settings = Your settings would go: speed, sound, flip and shortcuts.
forget-advice = To keep a seat, first copy its resume link to somewhere off this device: open the table, then
    Links.
forgotten = This browser has forgotten you.
forgotten-offline = Saved games and settings are gone. To clear your seats too, try again online.
