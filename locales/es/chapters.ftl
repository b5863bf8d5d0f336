### Names that /learn shares with the boards that it leads to.

course = El curso
practice = Práctica
todays-puzzle = El reto de hoy
chapter = { $chapter ->
    [counting] Contar hasta el granero
    [captures] Capturas
    [chains] Cadenas
    [defence] A salvo
    [laps] La vuelta al tablero
    [traps] Trampas
    [hoarding] Ahorrar semillas
    [starving] Dejar sin semillas
   *[opening] La apertura
}
