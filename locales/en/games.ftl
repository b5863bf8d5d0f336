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
show-more = Show more

forget-me = Forget me
forget-question = Forget me on this device?
forget-yes = Yes, forget me
forget-losses = Seats that would go: { $known ->
    [unknown] none until the server can be reached
    [none] none
   *[some] { $seats }
}. Saved games that would go: { $games }.
forget-advice = To keep a seat, copy its resume link first: open the table, then Links.
forgotten = This browser has forgotten your seats and saved games.
forgotten-offline = Saved games are gone. To clear your seats too, try again online.
