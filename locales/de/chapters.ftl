### Names that /learn shares with the boards that it leads to.

course = Der Kurs
practice = Üben
todays-puzzle = Tagesrätsel
chapter = { $chapter ->
    [counting] Abzählen
    [captures] Fangen
    [chains] Ketten
    [defence] Aufpassen
    [laps] Rundherum
    [traps] Fallen
    [hoarding] Hamstern
    [starving] Aushungern
   *[opening] Eröffnung
}
