### Names that /learn shares with the boards that it leads to.

course = Le cours
practice = Entraînement
todays-puzzle = Le défi du jour
chapter = { $chapter ->
    [counting] Viser le grenier
    [captures] Captures
    [chains] Chaînes
    [defence] Se protéger
    [laps] Le tour du plateau
    [traps] Pièges
    [hoarding] Faire des réserves
    [starving] Affamer
   *[opening] L’ouverture
}
