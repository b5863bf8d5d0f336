### "Your games", "Forget me", and what moves on the front page.

game-state = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} · { $when }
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
your-games = Your games
time-to-go = { $time } left
offer-waits = { $proposal ->
    [draw] Draw offered
    [takeback] Takeback asked for
   *[rematch] Rematch offered
}
tables-need-network = { $listed ->
    [true] The site cannot be reached, so games with friends may have changed.
   *[false] Games with friends will be listed when you are online.
}
row-button = { $action ->
    [away] Put away
    [back] Put back
   *[remove] Remove
}: { $title }. { $headline }, { $state }
not-put-away = The site could not be reached, so that game stays where it was.
table-put-away = The game is put away until something happens in it. Show more still lists it.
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
forget-rooms = Your place in { $count ->
    [one] a room
   *[other] { $count } rooms
} would go. If you organise one, first copy its private link from its Settings.
forget-notices = This device would no longer be told when it is your turn.
forget-progress = Your ladder, rating, course and practice would go. To keep them, first save them to a file, under Learn.
forget-streak = Your puzzle streak and your best streak would go.
forget-settings = Your settings would go: speed, sound and the rest, and your last choices of game.
forget-advice = To keep a seat, first copy its resume link to somewhere off this device: open the table, then
    Links.
forgotten = This browser has forgotten you.
forgotten-offline = Saved games and settings are gone. To clear your seats too, try again online.

## The front page

lesson-wrong = Not that one: it ends in { $landing }. Try again!
continue-game = Continue
your-room = Back to your room
continue-any = Your games
continue-your-turn = Waiting for you: { $name }
continue-awaited = { $count ->
    [one] A game is waiting for you
   *[other] { $count } games are waiting for you
}
