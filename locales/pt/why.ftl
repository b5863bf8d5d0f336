### The engine's reasons.

extra-turns = { $count ->
    [one] uma jogada extra
   *[other] { $count } jogadas extras seguidas
}
why-good = { $which ->
    [another] Outra jogada
   *[this] Essa jogada
} { $motif ->
    [capture] { $moves ->
        [1] captura { $count } de { $pit }
       *[other] leva a capturar { $count } de { $pit }
    }
    [trap] prepara a captura de { $count } em { $pit }
    [chain] dá { extra-turns }
    [tempo] prepara { extra-turns }
    [rescue] salva da captura { $count ->
        [one] a semente
       *[other] as { $count } sementes
    } de { $pit }
   *[sweep] guarda { $count ->
        [one] uma semente
       *[other] { $count } sementes
    } para a coleta final
}.
why-allowed = { $motif ->
    [capture] Isso deixa o { side } capturar { $count } de { $pit }.
    [trap] Isso deixa o { side } preparar a captura de { $count } em { $pit }.
    [chain] Isso dá ao { side } { extra-turns }.
    [tempo] Isso deixa o { side } preparar { extra-turns }.
   *[sweep] A fileira fica vazia cedo demais, e o { side } recolhe { $count }.
}
why-line = A sequência é { $moves }.
