### The engine's reasons.

extra-turns = { $count ->
    [one] un turno extra
   *[other] { $count } turnos extra seguidos
}
why-good = { $which ->
    [another] Otra jugada
   *[this] Esa jugada
} { $motif ->
    [capture] { $moves ->
        [1] captura { $count } de { $pit }
       *[other] acaba capturando { $count } de { $pit }
    }
    [trap] prepara una captura de { $count } en { $pit }
    [chain] da { extra-turns }
    [tempo] prepara { extra-turns }
    [rescue] evita que capturen { $count ->
        [one] la semilla
       *[other] las { $count } semillas
    } de { $pit }
   *[sweep] guarda { $count ->
        [one] una semilla
       *[other] { $count } semillas
    } para la recogida final
}.
why-allowed = { $motif ->
    [capture] Deja que { side } capture { $count } de { $pit }.
    [trap] Deja que { side } prepare una captura de { $count } en { $pit }.
    [chain] Le da a { side } { extra-turns }.
    [tempo] Deja que { side } prepare { extra-turns }.
   *[sweep] La fila se vacía demasiado pronto, y { side } recoge { $count }.
}
why-line = Se juega así: { $moves }.
