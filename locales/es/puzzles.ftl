### Puzzles.

puzzles = Retos
puzzle-kinds = Tipo de reto
puzzle-themes = Temas
puzzle-kind = { $kind ->
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
    [capture] Capturas
    [chain] Cadenas
    [rescue] Rescates
    [trap] Trampas
    [tempo] A tiempo
   *[sweep] Recogidas
}
puzzle-note = { $kind } · racha { $streak }
daily-note = reto de hoy{ $days ->
    [0] {""}
    [one] {" "}· { $days } día
   *[other] {" "}· { $days } días
}
daily-streak = Días seguidos: { $days }. Récord: { $best }.
daily-done = { $solved ->
    [true] Este ya lo resolviste
   *[false] Ya viste esta solución
}
share-result = Compartir tu resultado
daily-shared = Reto de Kalah, { $date }: resuelto { $tries ->
    [1] a la primera
   *[other] en { $tries } intentos
}.{ $days ->
    [0] {""}
    [1] {""}
   *[other] {" "}¡{ $days } días seguidos!
}
plays-perfectly = nunca falla
streak = Racha: { $now }. Tu récord: { $best }.
analyse-puzzle = Analizar este reto
show-answer = Solución
to-the-end = Ir al final
next-puzzle = Otro reto

finding-puzzle = Buscando un reto…
puzzle-cannot-open = No se puede abrir este reto
puzzle-goal = { side } juega y { $goal ->
    [win] gana
   *[draw] empata
}
only-one-move = Solo una jugada lo consigue.
best-play = Siguen las mejores jugadas…
puzzle-answer = La solución es { $pit }, que { $brings }.
puzzle-right = ¡Eso es! { $pit } { $brings }.
puzzle-wrong = { $pit } no: esa jugada { $brings }.

avalanche-puzzles = Avalancha
turn-goal = { side } juega y gana en un turno
only-one-turn = Llega a { $seeds } en tu granero antes de que acabe tu turno.
turn-won = Victoria directa
turn-passed = Se acabó el turno
turn-right = ¡Eso es! Tienes { $seeds } de las { $total } semillas.
turn-answer = La solución es { $moves }, que consigue { $seeds } de las { $total } semillas.
turn-wrong = Así tu granero llega a { $seeds }, y necesita { $needed }.
