### Puzzles. $brings is the message "brings".

puzzles = Puzzles
puzzle-kinds = Kind of puzzle
puzzle-themes = Themes
# The grades, and then the themes.
puzzle-kind = { $kind ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [capture] Captures
    [chain] Chains
    [rescue] Rescues
    [trap] Traps
    [tempo] Timing
   *[sweep] Sweeps
}
puzzle-note = { $kind } · streak { $streak }
daily-note = today’s{ $days ->
    [0] {""}
    [one] {" "}· { $days } day
   *[other] {" "}· { $days } days
}
daily-streak = Days in a row: { $days }. Best: { $best }.
daily-done = { $solved ->
    [true] You have solved this one
   *[false] You have seen this answer
}
share-result = Share your result
daily-shared = Kalah puzzle, { $date }: solved { $tries ->
    [1] at the first try
   *[other] in { $tries } tries
}.{ $days ->
    [0] {""}
    [1] {""}
   *[other] {" "}{ $days } days in a row!
}
plays-perfectly = plays perfectly
streak = Streak: { $now }. Your best: { $best }.
analyse-puzzle = Analyse this puzzle
show-answer = Show answer
to-the-end = To the end
next-puzzle = Next puzzle

finding-puzzle = Finding a puzzle…
puzzle-cannot-open = This puzzle cannot be opened
puzzle-goal = { side } to play and { $goal ->
    [win] win
   *[draw] draw
}
only-one-move = Only one move does it.
best-play = Best play from here…
puzzle-answer = The answer is { $pit }, which { $brings }.
puzzle-right = Right! { $pit } { $brings }.
puzzle-wrong = Not { $pit }: that { $brings }.

avalanche-puzzles = Avalanche
turn-goal = { side } to win in one turn
only-one-turn = Get your store to { $seeds } before the turn passes.
turn-won = Won outright
turn-passed = The turn has passed
turn-right = Right! { $seeds } of the { $total } seeds are yours.
turn-answer = The answer is { $moves }, for { $seeds } of the { $total } seeds.
turn-wrong = That gets your store to { $seeds }, and it needs { $needed }.
