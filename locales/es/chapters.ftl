### Names that /learn shares with the boards that it leads to.

course = El curso
practice = Práctica
todays-puzzle = Reto de hoy
chapter = { $chapter ->
    [counting] Contar pasos
    [captures] Capturas
    [chains] Cadenas
    [defence] A salvo
    [laps] Dar la vuelta
    [traps] Trampas
    [hoarding] Ahorrar
    [starving] No dar nada
   *[opening] La apertura
}
