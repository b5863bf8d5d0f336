### A table shared through the server.

invite-link = Invite link
seat-a-cpu = Seat a CPU
take-back = Take back
offer-draw = Offer draw
rematch = Rematch
accept = Accept
decline = Decline
withdraw = Withdraw
links = Links
seat-cpu-question = Play the CPU at this table?
seat-cpu-yes = Seat the CPU
finished-games = Review a game

tab-title = { $turn ->
    [yours] Your turn ·{" "}
   *[theirs] {""}
}{ $players } · Kalah
note-here = here
note-away = away
note-score = score { $points }
player-here = { $name } is here.
player-away = { $name } is away.
you-are-watching = You are watching.
watching = { $count } watching.
ask-for-invite = This link is for watching. To take the empty seat, ask { $name } for the invite link.

sending = { $held ->
    [true] { $waiting ->
        [resignation] Your resignation is waiting
       *[move] Your move is waiting
    }
   *[false] { $waiting ->
        [resignation] Sending your resignation…
       *[move] Sending your move…
    }
}
move-overtaken = Your move was taken back: the game had already changed.
move-refused = Your move was taken back. { $reason }
command-overtaken = That crossed with a change at the table, so it was not sent.
caught-up = The table has changed since you last saw it.

connection-lost = Connection lost. { $waiting ->
    [move] Your move will be sent when it is back.
    [resignation] Your resignation will be sent when it is back.
    [request] Your request will be sent when it is back.
   *[nothing] Reconnecting…
}
unreachable = The server cannot be reached. Still trying…
connection-back = The connection is back.
connected = You are connected now.
