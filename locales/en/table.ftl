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
back-to-room = Back to the room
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
send-new-invite = Send your friend the new invite link.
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

confirm-my-moves = Confirm my moves
confirm-move = Confirm move
confirm-pit = Sow pit { $number }? Press it again, or Confirm move.
move-cancelled = Nothing was sown.

tell-me = Tell me
notices-title = Tell me when it is my turn
notices-turn-on = Turn on
notices-turn-off = Turn off
notices-off = This device can tell you when a friend joins, moves or makes an offer, and how a game ends. That is off now.
notices-asking = One moment…
notices-on = It is on. This device will tell you about your tables whenever you are not looking at them.
notices-cannot = { $why ->
    [iphone] On an iPhone or iPad, add this page to the Home Screen first: press Share, then Add to Home Screen, and open it from there.
    [http] This site is on plain http, where browsers allow no notifications.
    [browser] This browser has no notifications. A chat app’s own browser seldom does.
    [site] This site does not send notifications.
    [blocked] Your browser did not allow notifications. You can allow them in its settings for this site.
    [service] Your browser could not set up notifications. They may be blocked for this site, or in a private window.
   *[unreached] The site could not be reached, so nothing has changed. Please try again.
}
nudge-label = You can also nudge each other: send this link in your chat
nudge = Nudge
nudge-text = Our game of Kalah is waiting for you.
