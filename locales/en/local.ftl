### Games on this device.

hint = Hint
new-game = New game
new-game-spoken = New game.
play-again = Play again
setting-out = Setting out the seeds…
game-cannot-open = This game cannot be opened
game-not-here = It was saved in another browser, or has been cleared from this one.
not-saved = This game is not being saved: the browser’s storage is blocked or full.
