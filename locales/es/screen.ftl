### The buttons and the panel around any board.

close = Cerrar
cancel = Cancelar
more = Más
other-games = Otras partidas
fast-forward = Acelerar
last-turn = Último turno
review = Repasar
resign = Rendirme
undo = Deshacer
try-again = Reintentar
resign-question = ¿Te rindes en esta partida?
resign-yes = Sí, me rindo
resign-consequence = Ganará { $name }.

panel = Jugadas y opciones
offline-ready = Ya puedes jugar sin conexión.
language = Idioma
options = Opciones
speed = Velocidad
speed-name = { $speed ->
    [slow] Lenta
    [fast] Rápida
    [instant] Máxima
   *[normal] Normal
}
flip = Girar
sound = Sonido
shortcuts = Atajos
reading-aloud = Teclas y lectura en voz alta
read-row = Leer la fila de { side }
read-score = Leer el marcador
read-last-turn = Leer el último turno
read-clocks = Leer los relojes
list-keys = Ver las teclas
row = Hoyos de { side }, del 1 al 6: { $counts }. Granero: { $store }.
no-one-moved = Nadie ha jugado todavía.

moves = Jugadas
no-moves = Aún no hay jugadas.
turn-with-capture = { $moves }, { $capture }

result-won = { $who ->
    [you] ¡Ganaste!
   *[other] Gana { $name }
}
result-drawn = Empate
show-the-board = Ver el tablero
