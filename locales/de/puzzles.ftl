### Puzzles.

puzzles = Rätsel
puzzle-kinds = Rätselart
puzzle-themes = Themen
puzzle-kind = { $kind ->
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
    [capture] Fangen
    [chain] Ketten
    [rescue] Retten
    [trap] Fallen
    [tempo] Timing
   *[sweep] Abräumen
}
puzzle-note = { $kind } · Serie { $streak }
daily-note = heute{ $days ->
    [0] {""}
    [one] {" "}· { $days } Tag
   *[other] {" "}· { $days } Tage
}
daily-streak = Tage in Folge: { $days }. Rekord: { $best }.
daily-done = { $solved ->
    [true] Das hast du schon gelöst
   *[false] Die Lösung kennst du schon
}
share-result = Ergebnis teilen
daily-shared = Kalaha-Rätsel vom { $date }: gelöst { $tries ->
    [1] im ersten Versuch
   *[other] in { $tries } Versuchen
}.{ $days ->
    [0] {""}
    [1] {""}
   *[other] {" "}{ $days } Tage in Folge!
}
plays-perfectly = spielt perfekt
streak = Serie: { $now }. Dein Rekord: { $best }.
analyse-puzzle = Rätsel analysieren
show-answer = Lösung
to-the-end = Zum Ende
next-puzzle = Neues Rätsel

finding-puzzle = Ein Rätsel wird gesucht…
puzzle-cannot-open = Rätsel lässt sich nicht öffnen
puzzle-goal = { side } zieht und { $goal ->
    [win] gewinnt
   *[draw] hält Remis
}
only-one-move = Nur ein Zug ist der richtige.
best-play = So geht es am besten weiter…
puzzle-answer = Die Lösung ist { $pit }: Das { $brings }.
puzzle-right = Richtig! { $pit } { $brings }.
puzzle-wrong = Nicht { $pit }: Das { $brings }.

avalanche-puzzles = Lawine
turn-goal = { side } gewinnt in einem Rutsch
only-one-turn = Bring deine Gewinnmulde auf { $seeds }, solange du dran bist.
turn-won = Glatt gewonnen
turn-passed = Du bist nicht mehr dran
turn-right = Richtig! { $seeds } der { $total } Bohnen gehören dir.
turn-answer = Die Lösung ist { $moves }. Das bringt { $seeds } der { $total } Bohnen.
turn-wrong = So kommt deine Gewinnmulde auf { $seeds }, du brauchst aber { $needed }.
