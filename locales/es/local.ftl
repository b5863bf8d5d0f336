### Games on this device.

hint = Pista
new-game = Nueva partida
new-game-spoken = Nueva partida.
play-again = Otra vez
setting-out = Repartiendo las semillas…
game-cannot-open = No se puede abrir la partida
game-not-here = Se guardó en otro navegador, o se borró de este.
not-saved = Esta partida no se está guardando: el almacenamiento del navegador está bloqueado o lleno.
analyse-game = Analizar
rating-now = Tu puntuación: { $rating } ({ $change })
not-rated = { $again ->
    [true] Solo puntúa el primer resultado de una partida
   *[false] No puntúa, porque tuviste ayuda
}
next-opponent = { $harder ->
    [true] Siguiente: { $name }, { $level }
   *[false] Prueba con { $name }, { $level }
}
