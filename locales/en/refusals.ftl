### Why the server said no.

refused-illegal = That move is not allowed: { $reason }.
refused-late = That came too late: the table has changed since.
refused-not-your-turn = It is not your turn.
refused-not-started = That must wait until the other seat is taken.
refused-game-over = This game is over.
refused-out-of-time = The time has run out.
refused-still-playing = Finish this game before a rematch.
refused-nothing-to-take-back = You have no move to take back.
refused-cpu-plays-on = The CPU does not agree to draws.
refused-offer-gone = That offer is no longer open.
refused-own-offer = Only the other player can accept your offer.
refused-seat-taken = Someone has already taken this seat.
refused-not-your-seat = This browser does not hold that seat.
refused-wrong-link = This link does not fit its table. It was cancelled, or not all of it was copied.

refused-in-room = A room’s games have no takebacks, rematches or private links, and are reviewed between rounds.
name-empty = Please type a name, so that your friend knows who you are.
name-too-long = That name is too long. A name can have up to { $most } letters.
bad-subscription = That is not a browser’s push subscription.
unknown-push-service = This site does not send notifications through your browser’s push service.
no-table = There is no table at this address. It may have expired.
no-game = This table has no finished game with that number.
bad-option = That game cannot be set up: { $reason }.
spent-link = This link was opened here before “Forget me”, so it no longer gives the seat to this browser. It
    still works in any other.
request-unclear = The site could not make sense of that request.
no-cookie = A seat is kept with a cookie, and this browser sent none. Allow cookies and try again.
foreign-origin = This request came from another site, so it was refused. If this site is behind a proxy that changes its
    address, its operator must set --public-url.
# This and the next five can close a socket, which has room for 123 bytes of UTF-8. So can no-table.
too-large = This request is too large. The limit is { $bytes } bytes.
too-many = Too many { $limit ->
    [tables] new tables
    [sockets] open tables
    [messages] messages
    [rooms] new rooms
    [guesses] wrong codes
   *[requests] requests
} from your network. Please wait a moment.
server-full = The server is full. Please try again soon.
gallery-full = The gallery is full. You will be let in when someone leaves.
table-damaged = This table’s record is damaged, so it cannot be opened. The site’s operator can see which it is.
storage-failed = The server cannot save games just now. Nothing is lost; please try again.
