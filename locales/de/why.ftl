### The engine's reasons.

extra-turns = { $count ->
    [one] einen Extrazug
   *[other] { $count } Extrazüge in Folge
}
counted-seeds = { $count ->
    [one] { $count } Bohne
   *[other] { $count } Bohnen
}
why-good = { $which ->
    [another] Ein anderer Zug
   *[this] Der Zug
} { $motif ->
    [capture] { $moves ->
        [1] fängt { counted-seeds } aus { $pit }
       *[other] fängt danach { counted-seeds } aus { $pit }
    }
    [trap] droht, { counted-seeds } aus { $pit } zu fangen
    [chain] bringt { extra-turns }
    [tempo] bereitet { extra-turns } vor
    [rescue] rettet { counted-seeds } in { $pit } vor dem Fang
   *[sweep] behält { counted-seeds } zum Abräumen am Schluss
}.
why-allowed = { $motif ->
    [capture] So kann { side } { counted-seeds } aus { $pit } fangen.
    [trap] So kann { side } drohen, { counted-seeds } aus { $pit } zu fangen.
    [chain] So bekommt { side } { extra-turns }.
    [tempo] So kann { side } { extra-turns } vorbereiten.
   *[sweep] Die Reihe wird zu früh leer, und { side } räumt { counted-seeds } ab.
}
why-line = Die Zugfolge: { $moves }.
