### Games on this device, and the lessons.

hint = Hint
new-game = New game
new-game-spoken = New game.
play-again = Play again
setting-out = Setting out the seeds…
game-cannot-open = This game cannot be opened
game-not-here = It was saved in another browser, or has been cleared from this one.
not-saved = This game is not being saved: the browser’s storage is blocked or full.
lesson-wrong = Not that one: it ends in { $landing }. Try again!

## The front page

continue-game = Continue
continue-any = Your games
continue-your-turn = { $name } is waiting for you
continue-awaited = { $count ->
    [one] A game is waiting for you
   *[other] { $count } games are waiting for you
}
