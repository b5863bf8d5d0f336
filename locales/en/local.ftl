### Games on this device.

hint = Hint
new-game = New game
new-game-spoken = New game.
play-again = Play again
setting-out = Setting out the seeds…
game-cannot-open = This game cannot be opened
game-not-here = It was saved in another browser, or has been cleared from this one.
not-saved = This game is not being saved: the browser’s storage is blocked or full.
analyse-game = Analyse
# $change is a number with its sign.
rating-now = Your rating: { $rating } ({ $change })
not-rated = { $again ->
    [true] Only a game’s first result is rated
   *[false] Not rated, since you had help
}
next-opponent = { $harder ->
    [true] Next: { $name }, { $level }
   *[false] Try { $name }, { $level }
}
