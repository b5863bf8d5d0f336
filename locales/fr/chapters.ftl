### Names that /learn shares with the boards that it leads to.

course = Le cours
practice = Entraînement
todays-puzzle = Défi du jour
chapter = { $chapter ->
    [counting] Viser le grenier
    [captures] Captures
    [chains] Chaînes
    [defence] Se protéger
    [laps] Grand tour
    [traps] Pièges
    [hoarding] Réserves
    [starving] Affamer
   *[opening] L’ouverture
}
