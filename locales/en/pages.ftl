### Pages that the server renders. A message whose name ends in -html may hold markup.

site-name = Kalah
site-description = Play Kalah (mancala) with a friend or the CPU.
site-navigation = Site
nav-rules = Rules
nav-learn = Learn
nav-analysis = Analysis
nav-faq = FAQ
footer = Free to play. No accounts, no adverts, no tracking.
start-download = The game has not downloaded yet. Check your connection; this page keeps trying.
start-browser = This browser cannot run the game: it needs WebAssembly. Please update it, or try another.
play = Play

learn-tile = Get better
learn-title = Get better at Kalah: a ladder, a course and practice
learn-description = Climb a ladder of 21 opponents, play a short course of Kalah (mancala), and practise your own mistakes. Free, and it works offline.
learn-heading = Get better
course-title = A course of Kalah
practice-title = Practise your Kalah mistakes

## Setting up a game

play-title = Play Kalah
play-description = Start a game of Kalah with a friend by link, with the CPU, or with someone beside you.
play-heading = Who will you play?
young-player = Young player
young-player-about = Three seeds, no captures, slow sowing and a kind CPU.
ladder-link-about = 21 opponents to beat, from a chick to a dragon.
a-friend = A friend
a-friend-about = Open a table and send them the link.
open-table = Open table
the-cpu = The CPU
the-cpu-about = Always ready, even with no network.
play-the-cpu = Play the CPU
beside-you = Someone beside you
beside-you-about = Take turns on this device.
play-on-this-device = Play on this device

your-name = Your name
your-side = Your side
goes-first = goes first
goes-second = goes second
random = Random
toss-a-coin = toss a coin
as-north = as North
random-side = random side
strength = Strength
level = Level
any-level = Any level
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-named = { $level } ({ $name })
details = Details
capture-rule = Capture
capture-name = { $capture ->
    [off] Off
    [empty] Empty
   *[standard] Standard
}
sowing-rule = Sowing
sowing-name = { $sowing ->
    [avalanche] Avalanche
   *[single] Single
}
sowing-about = { $sowing ->
    [avalanche] keep sowing
   *[single] one handful
}
start = Start
deal-name = { $deal ->
    [random] Random
    [fair] Fair
   *[usual] Usual
}
deal-about = { $deal ->
    [random] uneven pits
    [fair] a proven draw
   *[usual] even pits
}
clock = Clock
no-clock = No clock
usual-game = Back to the usual game
head-start = Head start
no-head-start = None
seeds-per-pit = Seeds per pit
capture-about = { $capture ->
    [off] easier
    [empty] always banks
   *[standard] the usual rule
}

# A suggested name gives nothing away about a child. These two are lists to pick from.
name-moods = Brave, Bright, Calm, Clever, Gentle, Happy, Kind, Lucky, Merry, Swift
name-animals = Badger, Falcon, Gecko, Heron, Koala, Lemur, Otter, Panda, Robin, Zebra
suggested-name = { $mood } { $animal }

## Pages with a board

local-description = Play Kalah (mancala) in your browser. It is free and works offline.
cpu-title = Kalah against the CPU
one-device-title = Kalah for two on one device
analysis-title = Kalah analysis board
analysis-description = Review a game of Kalah or explore any position, with values proven by a solver.
play-from-here = Play from this position
solve-heading = Solve a board
solve-title = Mancala solver: the best turn on any Kalah board
solve-description = Copy a capture or avalanche board in a few taps, and get its best turn, proven. Free, on your phone.
puzzles-title = Kalah puzzles
puzzles-description = A Kalah puzzle every day, and as many more as you like. Each has one proven answer.
table-title = A game of Kalah
table-description = Watch this game of Kalah (mancala) as it is played.
needs-scripts = Moving the seeds needs JavaScript. Please turn it on.

keys = Keys
key-enter = Enter
key-space = Space
keys-arrows = Move between pits
keys-sow = Sow this pit
keys-digits = Sow one of your pits
keys-rows = Read South’s or North’s row
keys-read = Read the score or the last turn
keys-replay = See the last turn again
keys-undo-hint = Undo, hint
keys-flip-mute = Flip, mute
keys-step = Step back or on, in analysis

## Links to a table

invite-a-friend = Invite a friend
invite-label = The first to press Join gets the seat
watch-label = Watch link: for anyone who wants to look on
resume-label = Resume link: your seat on another device. Keep it private
cancel-links = Cancel old resume links
cancel-links-question = Cancel your old resume links?
cancel-links-about = Links that you have copied will stop working, and your other devices will lose this seat.
    This browser keeps it, and gets a new link.
cancel-links-invite = Your invite will change too, so send it again.
cancel-links-yes = Yes, cancel them
links-cancelled = The old links are cancelled
links-cancelled-about = Only this browser holds your seat now. Its new resume link is at the table, under Links.
carry-on = Friend locked out?
carry-on-question = Carry on at a new table?
carry-on-about = If { $name } joined in one browser and is now in another, their seat cannot follow. A new table has the same game, with its moves, and a new invite for you to send.
carry-on-old-table = This table stays as it is, and { $name } keeps the seat at it. It is put away until someone moves there.{ $timed ->
    [true] {" "}The new table’s clocks wait until you have both moved again.
   *[false] {""}
}
carry-on-yes = Open the new table
carry-on-needless-title = There is no game to carry on
carry-on-needless = { $reason ->
    [not_started] The other seat is still free, so your invite link still works.
    [in_room] In a room, the organiser can move a player to another device.
    [seat_taken] The CPU has the other seat.
   *[game_over] This game is over. For another, open a new table from Play.
}
qr-code = The same link as a QR code
loopback-html = <b class="alert">This link works only on this computer.</b> To reach other devices, start the
    server with <code>--listen 0.0.0.0:3000</code> and open it by this computer’s network address, or set
    <code>--public-url</code>.

card-description = Kalah is a quick game of sowing seeds. It is free, and there is nothing to install.
invited = { $name } invites you to play Kalah
join = Join
own-invite = This is your own invite
take-other-seat = Take the other seat in this tab
back-to-my-seat = Back to my seat
terms = You will be { side }{ $order ->
    [first] {" "}and go first
    [second] {" "}and go second
    [yours] . The game is { moves-made } in, and it is your turn
   *[theirs] . The game is { moves-made } in, and your turn is next
}.
moves-made = { $moves ->
    [one] a move
   *[other] { $moves } moves
}
terms-usual = The rules are the usual ones.
terms-options = This game: { $options }.
new-to-kalah = New to Kalah?
read-the-rules = The rules take two minutes.
back-to-invite = Back to your invite

seat-taken = This seat is taken
seat-taken-by-person = Someone has already joined this table, but you can watch. Was it you, in a chat app or another browser?
    Then tap the link in the chat again. Or ask { $name } to open More, Links and “Friend locked out?”, and you will get a new invite to the same game.
seat-taken-by-cpu = { $name } is now playing the CPU at this table. You can watch, or ask for a new invite.
watch-the-game = Watch the game
start-your-own = Start your own

resume-title = Carry on your game
resume-about = This link brings { $name }’s seat to this browser.
resume-my-seat = Resume my seat

## Dead ends

start-a-game = Start a game
table-not-here = This table is not here
table-not-here-about = It has expired, or its link was not copied whole. { $retention }
did-not-work = That did not work
not-found = An empty pit
not-found-about = There is no page at this address.
no-connection = No connection
no-connection-about = The site cannot be reached, and this page needs it. Games on this device work without it.

days = { $days ->
    [1] a day
    [365] a year
   *[other] { $days } days
}
retention = A table that no one joins is kept for { $unjoined }, and any other for { $joined } from its last move.
