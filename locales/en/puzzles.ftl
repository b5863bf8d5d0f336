### Puzzles. $brings is the message "brings".

puzzles = Puzzles
puzzle-kinds = Kind of puzzle
puzzle-kind = { $kind ->
    [easy] easy
    [medium] medium
    [hard] hard
   *[today] today
}
puzzle-note = { $kind ->
    [easy] easy
    [medium] medium
    [hard] hard
   *[today] today’s
} · streak { $streak }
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
puzzle-right = Right! { $pit } { $brings }, and nothing else does as well.
puzzle-wrong = Not { $pit }: that { $brings } against best play.

avalanche-puzzles = Avalanche
turn-goal = { side } to win in one turn
only-one-turn = Get your store to { $seeds } before the turn passes.
turn-won = Won outright
turn-passed = The turn has passed
turn-right = Right! { $seeds } of the { $total } seeds are yours.
turn-answer = The answer is { $moves }, for { $seeds } of the { $total } seeds.
turn-wrong = That gets your store to { $seeds }, and it needs { $needed }.
