### The engine's reasons.

extra-turns = { $count ->
    [one] un tour bonus
   *[other] { $count } tours bonus de suite
}
counted-seeds = { $count ->
    [one] { $count } graine
   *[other] { $count } graines
}
why-good = { $which ->
    [another] Un autre coup
   *[this] Ce coup
} { $motif ->
    [capture] { $moves ->
        [1] capture { counted-seeds } en { $pit }
       *[other] permet ensuite de capturer { counted-seeds } en { $pit }
    }
    [trap] prépare la capture de { counted-seeds } en { $pit }
    [chain] donne { extra-turns }
    [tempo] prépare { extra-turns }
    [rescue] évite la capture de { counted-seeds } en { $pit }
   *[sweep] garde { counted-seeds } pour le ramassage final
}.
why-allowed = { $motif ->
    [capture] Ce coup laisse { side } capturer { counted-seeds } en { $pit }.
    [trap] Ce coup laisse { side } préparer la capture de { counted-seeds } en { $pit }.
    [chain] Ce coup donne à { side } { extra-turns }.
    [tempo] Ce coup laisse { side } préparer { extra-turns }.
   *[sweep] La rangée se vide trop tôt, et { side } ramasse { counted-seeds }.
}
why-line = La suite est { $moves }.
