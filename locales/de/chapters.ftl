### Names that /learn shares with the boards that it leads to.

course = Der Kurs
practice = Üben
todays-puzzle = Rätsel des Tages
chapter = { $chapter ->
    [counting] Richtig abzählen
    [captures] Fangen
    [chains] Ketten
    [defence] Gut aufpassen
    [laps] Einmal rundherum
    [traps] Fallen
    [hoarding] Hamstern
    [starving] Aushungern
   *[opening] Die Eröffnung
}
