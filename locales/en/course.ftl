### The course and practice.

# A headline over each of a chapter's positions.
chapter-task = { $chapter ->
    [counting] End in your store
    [captures] Find the best capture
    [chains] Go again, and again
    [defence] Save your seeds
    [laps] Capture the long way round
    [traps] Set a trap
    [hoarding] Keep your seeds at home
    [starving] Let North run out
   *[opening] Find the best start
}
# One line under it.
chapter-advice = { $chapter ->
    [counting] Count the steps from each pit. Which has just enough seeds?
    [captures] Land in an empty pit of yours that faces a full one.
    [chains] The order matters. Each move changes the pits that it passes.
    [defence] Where could North land in an empty pit, and what faces it?
    [laps] A big handful comes back to your row. Where does it end?
    [traps] Get a capture ready that North cannot well avoid.
    [hoarding] What stays in your row is yours at the end.
    [starving] Give North no seeds, and its row will soon be empty.
   *[opening] An extra turn is often best. So is keeping your seeds safe.
}
chapter-about = { $chapter ->
    [counting] Pit 6 is one step from your store, pit 5 is two, and so on. A pit with as many seeds as steps ends in the store, and you go again.
    [captures] When your last seed lands in an empty pit of your row, it takes the seeds that face it. Look at your empty pits first, then count back.
    [chains] One extra turn can make another, since each seed that you drop changes a pit. It often pays to begin with the pit nearest your store.
    [defence] Before you move, take North’s turn in your head. If a full pit of yours could be captured, sow it, or spoil the capture by changing North’s pits.
    [laps] A handful of eight or more can pass North’s row and end in your own. With exactly thirteen it ends in the pit that it came from, which is empty.
    [traps] A quiet move can empty a pit, or load the one before it. If North cannot stop the capture without losing more, the trap is set.
    [hoarding] When either row is empty, you keep what is left in yours. Leave big pits alone, and spend your turns on small moves that stay at home.
    [starving] North must move, even when that empties its row. Make moves that stop short of it, and the game ends with your row still full.
   *[opening] The best start is pit 3 for an extra turn, and then pit 6. Going second, you can often answer with an extra turn of your own.
}
exercises = Positions
exercise-note = { $name } · { $step } of { $steps }
exercise-label = Position { $step }{ $solved ->
    [true] , solved
   *[false] {""}
}
exercise-right = { $moves } is best.
exercise-wrong = { $pit } ends in { $landing }.
no-such-exercise = The course has no such chapter or position.
keep-going = Good! Keep going
well-done = Well done
course-end = That is the whole course
progress-not-saved = This is not being saved: the browser’s storage is blocked or full.
not-quite = Not quite
the-answer = The answer
checking = Checking that move…
back-to-learn = Back to Learn

practice-about = These are positions from your own games, turned so that you are South. One that you put right comes back after 1, 3, 7, 16 and 35 days.
practice-note = { $count ->
    [0] no more today
   *[other] { $count } to go
}
find-best-move = Find the best move
you-once-played = In your game you sowed pit { $number }. There is better.
looking-for-mistakes = Looking through your last game…
nothing-to-practise = Nothing to practise now
practice-empty = Play a game. Any mistakes in it will come back here.
practice-back-in = { $days ->
    [1] The next mistake comes back tomorrow.
   *[other] The next mistake comes back in { $days } days.
}
