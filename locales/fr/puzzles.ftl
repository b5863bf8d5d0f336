### Puzzles.

puzzles = Défis
puzzle-kinds = Type de défi
puzzle-themes = Thèmes
puzzle-kind = { $kind ->
    [easy] Facile
    [medium] Moyen
    [hard] Difficile
    [capture] Captures
    [chain] Chaînes
    [rescue] Sauvetages
    [trap] Pièges
    [tempo] Tempo
   *[sweep] Ramassages
}
puzzle-note = { $kind } · série de { $streak }
daily-note = défi du jour{ $days ->
    [0] {""}
    [one] {" "}· { $days } jour
   *[other] {" "}· { $days } jours
}
daily-streak = Jours de suite : { $days }. Record : { $best }.
daily-done = { $solved ->
    [true] Tu as déjà réussi ce défi
   *[false] Tu as déjà vu la solution
}
share-result = Partager ton résultat
daily-shared = Défi de Kalah, { $date } : réussi { $tries ->
    [1] du premier coup
    [one] en { $tries } essai
   *[other] en { $tries } essais
}.{ $days ->
    [0] {""}
    [1] {""}
    [one] {" "}{ $days } jour de suite !
   *[other] {" "}{ $days } jours de suite !
}
plays-perfectly = joue sans faute
streak = Série : { $now }. Ton record : { $best }.
analyse-puzzle = Analyser ce défi
show-answer = Solution
to-the-end = Voir la fin
next-puzzle = Défi suivant

finding-puzzle = On cherche un défi…
puzzle-cannot-open = Ce défi ne s’ouvre pas
puzzle-goal = { side } joue et { $goal ->
    [win] gagne
   *[draw] fait match nul
}
only-one-move = Un seul coup y arrive.
best-play = La meilleure suite…
puzzle-answer = La solution est { $pit }, qui { $brings }.
puzzle-right = Bravo ! { $pit } { $brings }.
puzzle-wrong = Pas { $pit } : ce coup { $brings }.

avalanche-puzzles = Avalanche
turn-goal = { side } gagne en un tour
only-one-turn = Arrive à { seeds } dans ton grenier avant la fin du tour.
turn-won = Gagné en un tour
turn-passed = Le tour est fini
turn-right = Bravo ! Tu as { seeds } sur { $total }.
turn-answer = La solution est { $moves }, pour { seeds } sur { $total }.
turn-wrong = Ton grenier arrive à { seeds }, et il en faut { $needed }.
