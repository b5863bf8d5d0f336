### Rooms: a class or a club.

rooms-title = Kalah for a class or a club
rooms-description = Run a Kalah (mancala) tournament for a class or a club: one code, pairings, live boards and standings. Free, with no accounts.
rooms-heading = Rooms
rooms-link = A class or a club
rooms-link-about = Type a room’s code, or open one and play in rounds.
rooms-join = I have a code
rooms-code = Room code
rooms-go-in = Go in
rooms-enter-code = Type a code
rooms-run = I am the organiser
rooms-run-about = You get a code to write on the wall. Everyone types it in, you press Start round, and the boards and standings appear by themselves.
open-room = Open room
rooms-yours = Your rooms
rooms-you-organise = You are the organiser
rooms-you-play = You play as { $name }
player-count = { $players ->
    [one] { $players } player
   *[other] { $players } players
}
round-count = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
rooms-about-one = { player-count } · { round-count } · opened { $age } ago

## Coming in

room-title = Kalah room
room-door-title = Come in!
room-door-about = Type your first name, or keep this one.
room-seat-title = Is that you, { $name }?
room-seat-replaces = This device will stop being { $name }’s.
room-closed-title = This room is not open to you

## Waiting

waiting-first = You are in! Your game will open here when the round starts.
waiting-starting = Round { $round } is starting…
waiting-paused = You are sitting out for now. Ask the organiser when you want to play again.
waiting-others = { $played ->
    [true] The others are still playing. Your next game will open here.
   *[false] Round { $round } is being played. You will play in the next one.
}
waiting-next = Round { $round } is over. If there is another, it will open here.
waiting-result = { $halves ->
    [2] You won against { $name }!
    [1] You drew with { $name }.
   *[0] { $name } won that one.
}
waiting-place = You are number { $place } of { $players }, with { $points } { $halves ->
    [1] a point
    [2] point
   *[other] points
}.
waiting-go = Go to my game
waiting-review = Review that game
waiting-puzzle = Try a puzzle while you wait

## The organiser's page

room-lobby = Come and play Kalah
room-go-to = Go to
room-is-locked = The door is locked
room-code-expired = The code has expired.
room-new-code = Get a new code
room-players = { player-count }{ $away ->
    [0] {""}
   *[other] , { $away } away
}
room-round = Round { $round }
room-round-over = Round { $round } is over
room-games-finished = { $finished } of { $games } finished
room-all-met = Everyone has played everyone.
room-next-round = Next: { $options }
room-usual-game = the usual game
start-round = Start round
end-round = End round
room-lock = { $locked ->
    [true] Unlock the door
   *[false] Lock the door
}
room-settings = Settings
room-results = Results
cpu = CPU
room-boards = Boards
room-standings = Standings
room-who-is-in = Who has come in
room-names-hint = { $players ->
    [0] Names appear here as people come in.
   *[other] Press a name to change it, pause it or remove it.
}
note-paused = paused
column-place = Place
column-name = Name
column-points = Points
column-opponents = Opponents’ points
column-opponents-short = Opp.
column-seeds = Seeds
column-board = Board
column-of-round = Round { $round } { $column ->
    [opponent] opponent
    [side] side
    [points] points
   *[seeds] seeds
}

## One player, one game, one round

seat-code-give = Move to another device
seat-code-about = { $name } types this in place of the room’s code. It works once, within { $minutes } minutes, even if the door is locked.
seat-code-show = Show the code, once the class cannot see
seat-code-cancel = Cancel that code
rename = Rename
pause-player = Pause: leave out of new rounds
resume-player = Play in new rounds again
remove-player = Remove from the room
remove-question = Remove { $name }?
remove-about = Their name goes from every board and list, and a game that they are playing goes to their opponent. Their browser cannot come in again, unless you add them.
remove-yes = Yes, remove
end-question = End round { $round } now?
end-about = { $games ->
    [one] One game is not finished. It goes
   *[other] { $games } games are not finished. Each goes
} to whoever has more seeds in their store, or is a draw.
end-absences = Someone is away from these. You may want to give their results first.
end-absent = Board { $board }: { $name } is away
end-yes = Yes, end the round
room-board-of = Round { $round }, board { $board }.
room-see-board = See the board
correct-about = { $playing ->
    [true] Giving a result stops the game.
   *[false] If that is wrong, give the right result.
}
correct-to = { $winner ->
    [S] { $south } wins
    [N] { $north } wins
   *[draw] A draw
}
correct-undo = Use the game’s own result

## Settings

settings-rounds = The next rounds
pairing = Pairing
pairing-name = { $pairing ->
    [all] All play all
   *[swiss] Swiss
}
pairing-about = { $pairing ->
    [all] up to { $most } players
   *[swiss] near scores meet
}
settings-level = The CPU’s level, for the odd one out
settings-save = Save
settings-add = Add a player
settings-add-about = They get a code of their own, which works even if the door is locked.
settings-add-yes = Add
settings-code-about = A code works for { $hours } hours. A new one ends the old, and those who are in stay in.
settings-role = Organise from another device
settings-role-about = This private link moves your role to whichever browser opens it, once. Keep a copy, in case this browser forgets you.
settings-role-show = Show the link, once the class cannot see
settings-role-label = Organiser’s link
role-question = Organise this room here?
role-about = This browser becomes the room’s organiser, and the one that is now stops being. The link then changes.
role-yes = Organise it here
room-retention = A room is kept for { $days } from its last change, unless its organiser deletes it sooner.
delete-room = Delete the room
delete-question = Delete this room?
delete-about = It has { player-count } and { round-count }. Every name, game and result will go for good, so download the results first if you want them.
delete-yes = Yes, delete it all
deleted = The room is deleted
deleted-about = Its names, games and results are gone.

## Results

results-title = Kalah results
results-download = Download CSV
results-about = A win is a point, and a draw half. Ties go by the opponents’ points, then by seeds. A star marks a result that the organiser gave.
results-hint = Press a result to correct it. This page is made to be printed.
results-playing = playing
results-outcome = { $winner ->
    [S] { $south } won
    [N] { $north } won
    [draw] It was a draw
   *[none] It is still being played
}{ $corrected ->
    [true] , by your word
   *[false] {""}
}.

## Refusals

bad-code = A code has six letters and digits, and never A, B, E, I, L, O, S, U, Z, 0, 1, 2, 5, 6 or 8. Please look again.
no-room = There is no room here. It may have been deleted, or have expired.
bad-order = The room could not make sense of that request.
room-refused = { $code ->
    [wrong_code] No room has that code now. Look again, or ask the organiser: it may have expired.
    [wrong_link] This link does not fit its room. It has been used already, or not all of it was copied.
    [locked] The door is locked. Ask the organiser to let you in.
    [removed] The organiser has taken this device out of the room. Ask them to add you again.
    [room_full] This room is full: it takes { $players } players.
    [not_organiser] Only the browser that organises this room can do that.
    [not_in_room] This device has no place in this room. It may have been removed, or moved to another device.
    [no_player] That player is not in the room.
    [no_game] The room has no such game.
    [no_players] No one is ready to play yet. Wait for the first name to appear.
    [round_in_play] A round is still being played. Wait for it, or end it.
    [too_many_rounds] A room can have { $rounds } rounds. For more, open another.
   *[too_many_for_all_play_all] All play all takes up to { $small } players. Choose Swiss under Settings.
}
