### The ladder, the rating, and saving progress.

play-vs-cpu = Play vs CPU
next-up = Next up
play-opponent = Play { $name }
your-rating = Your rating
rating-about = { $games ->
    [0] It follows your games with no Undo or Hint.
    [one] After { $games } rated game.
   *[other] After { $games } rated games. Best: { $best }.
}
rating-graph = { $games ->
    [0] No rated games yet
    [one] Your rating went from { $first } to { $last } in one game
   *[other] Your rating went from { $first } to { $last } over the last { $games } games
}
ladder = The ladder
ladder-about = Beat one for a star. It is gold if you had no help.
opponent-label = { $name } { $level }{ $standing ->
    [beaten] , beaten
    [helped] , beaten with help
   *[unbeaten] {""}
}
course-progress = { $solved } of { $all } solved
practice-due = { $count ->
    [one] A mistake to put right
   *[other] { $count } mistakes to put right
}
practice-next = { $days ->
    [1] More tomorrow
   *[other] More in { $days } days
}
practice-none = Learn from your own games
daily-state = { $solved ->
    [true] Solved
   *[false] Not solved yet
}{ $days ->
    [0] {""}
    [one] {" "}· { $days } day
   *[other] {" "}· { $days } days
}

keep-progress = Keep your progress
keep-progress-about = It is all in this browser, { $promised ->
    [true] which has agreed to keep it.
   *[false] which may clear it: Safari does after a week away.
} A file keeps it safe, and takes it to another device.
keep-progress-blocked = This browser’s storage is blocked, so no progress is being kept.
save-to-file = Save to a file
load-from-file = Load from a file
file-offered = Look for “{ $file }” among your downloads.
file-foreign = “{ $file }” is not a file of Kalah progress, so nothing was loaded.
file-newer = “{ $file }” is from a newer version of this site, so nothing was loaded. Go online, reload this page and try again.
file-unreadable = “{ $file }” could not be read, so nothing was loaded.
file-no-room = Not all of “{ $file }” could be kept: the browser’s storage is blocked or full. Keep the file.
file-loaded = “{ $file }” is merged with what was here{ $games ->
    [0] {""}
    [one] , and brought one more game
   *[other] , and brought { $games } more games
}.{ $damaged ->
    [true] {" "}Part of it was damaged, and was left out.
   *[false] {""}
}
