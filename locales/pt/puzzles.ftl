### Puzzles.

puzzles = Enigmas
puzzle-kinds = Tipo de enigma
puzzle-themes = Temas
puzzle-kind = { $kind ->
    [easy] Fácil
    [medium] Médio
    [hard] Difícil
    [capture] Capturas
    [chain] Em cadeia
    [rescue] Resgates
    [trap] Armadilhas
    [tempo] Hora certa
   *[sweep] Coletas
}
puzzle-note = { $kind } · série { $streak }
daily-note = enigma do dia{ $days ->
    [0] {""}
    [one] {" "}· { $days } dia
   *[other] {" "}· { $days } dias
}
daily-streak = Dias seguidos: { $days }. Recorde: { $best }.
daily-done = { $solved ->
    [true] Você já resolveu este
   *[false] Você já viu esta resposta
}
share-result = Enviar o seu resultado
daily-shared = Enigma de Kalah, { $date }: resolvido { $tries ->
    [1] na primeira tentativa
   *[other] em { $tries } tentativas
}.{ $days ->
    [0] {""}
    [1] {""}
   *[other] {" "}{ $days } dias seguidos!
}
plays-perfectly = nunca erra
streak = Série: { $now }. Seu recorde: { $best }.
analyse-puzzle = Analisar este enigma
show-answer = Resposta
to-the-end = Até o fim
next-puzzle = Próximo

finding-puzzle = Procurando um enigma…
puzzle-cannot-open = Este enigma não abre
puzzle-goal = O { side } joga e { $goal ->
    [win] vence
   *[draw] empata
}
only-one-move = Só uma jogada consegue.
best-play = Agora, as melhores jogadas…
puzzle-answer = A resposta é { $pit }, que { $brings }.
puzzle-right = Acertou! { $pit } { $brings }.
puzzle-wrong = Não é { $pit }: essa jogada { $brings }.

avalanche-puzzles = Avalanche
turn-goal = O { side } joga e vence nesta vez
only-one-turn = Junte { $seeds } no depósito antes de passar a vez.
turn-won = Vitória garantida
turn-passed = A vez passou
turn-right = Acertou! { $seeds } das { $total } sementes são suas.
turn-answer = A resposta é { $moves }, que dá { $seeds } das { $total } sementes.
turn-wrong = Assim o seu depósito chega a { $seeds }, mas precisa de { $needed }.
