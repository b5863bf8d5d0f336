### Rooms: a class or a club.

rooms-title = Kalah para una clase o un club
rooms-description = Organiza un torneo de Kalah (mancala) en una clase o un club: un solo código, parejas, tableros en vivo y clasificación. Gratis y sin cuentas.
rooms-heading = Salas
rooms-link = Una clase o un club
rooms-link-about = Escribe el código de una sala, o abre una y juega por rondas.
rooms-join = Tengo un código
rooms-code = Código de la sala
rooms-go-in = Entrar
rooms-enter-code = Escribir un código
rooms-run = Yo organizo
rooms-run-about = Recibes un código para ponerlo a la vista. Cada cual lo escribe, tú pulsas «Empezar ronda», y los tableros y la clasificación aparecen solos.
open-room = Abrir sala
rooms-yours = Tus salas
rooms-you-organise = Organizas tú
rooms-you-play = Juegas como { $name }
player-count = { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
}
round-count = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}
rooms-about-one = { player-count } · { round-count } · abierta hace { $age }

room-title = Sala de Kalah
room-door-title = ¡Adelante!
room-door-about = Escribe tu nombre, sin apellidos, o quédate con este.
room-seat-title = ¿Eres tú, { $name }?
room-seat-replaces = Este dispositivo dejará de ser el de { $name }.
room-closed-title = No puedes entrar en esta sala

waiting-first = ¡Ya estás dentro! Tu partida se abrirá aquí cuando empiece la ronda.
waiting-starting = Empieza la ronda { $round }…
waiting-paused = Por ahora descansas. Cuando quieras volver a jugar, avisa a quien organiza.
waiting-others = { $played ->
    [true] Los demás siguen jugando. Tu próxima partida se abrirá aquí.
   *[false] Se está jugando la ronda { $round }. Jugarás en la siguiente.
}
waiting-next = Terminó la ronda { $round }. Si hay otra, se abrirá aquí.
waiting-result = { $halves ->
    [2] ¡Le ganaste a { $name }!
    [1] Empataste con { $name }.
   *[0] Esta vez ganó { $name }.
}
waiting-place = Vas en el puesto { $place } de { $players }, con { $points } { $halves ->
    [1] punto
    [2] punto
   *[other] puntos
}.
waiting-go = Ir a mi partida
waiting-review = Repasar esa partida
waiting-puzzle = Mientras, prueba un reto

room-lobby = Ven a jugar al Kalah
room-go-to = Entra en
room-is-locked = La puerta está cerrada
room-code-expired = El código caducó.
room-new-code = Pedir otro código
room-players = { player-count }{ $away ->
    [0] {""}
    [one] , { $away } ausente
   *[other] , { $away } ausentes
}
room-round = Ronda { $round }
room-round-over = Terminó la ronda { $round }
room-games-finished = Terminadas: { $finished } de { $games }
room-all-met = Ya jugaron todos contra todos.
room-next-round = Siguiente: { $options }
room-usual-game = el juego clásico
start-round = Empezar ronda
end-round = Terminar ronda
room-lock = { $locked ->
    [true] Abrir la puerta
   *[false] Cerrar la puerta
}
room-settings = Ajustes
room-results = Resultados
cpu = CPU
room-boards = Tableros
room-standings = Clasificación
room-who-is-in = Quiénes han entrado
room-names-hint = { $players ->
    [0] Los nombres aparecerán aquí a medida que entre la gente.
   *[other] Pulsa un nombre para cambiarlo, ponerlo en pausa o quitarlo.
}
note-paused = en pausa
column-place = Puesto
column-name = Nombre
column-points = Puntos
column-opponents = Puntos de los rivales
column-opponents-short = Riv.
column-seeds = Semillas
column-board = Tablero
column-of-round = Ronda { $round }: { $column ->
    [opponent] rival
    [side] lado
    [points] puntos
   *[seeds] semillas
}

seat-code-give = Pasar a otro dispositivo
seat-code-about = { $name } debe escribir esto en lugar del código de la sala. Sirve una sola vez, durante { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}, aunque la puerta esté cerrada.
seat-code-show = Mostrar el código cuando la clase no lo vea
seat-code-cancel = Cancelar ese código
rename = Cambiar nombre
pause-player = Pausa: no juega las próximas rondas
resume-player = Volver a incluir en las rondas
remove-player = Quitar de la sala
remove-question = ¿Quitar a { $name }?
remove-about = Su nombre desaparece de todos los tableros y listas y, si está jugando, su rival gana la partida. Su navegador no podrá volver a entrar, salvo que agregues de nuevo a esa persona.
remove-yes = Sí, quitar
end-question = ¿Terminar ya la ronda { $round }?
end-about = { $games ->
    [one] Queda una partida sin terminar. La gana
   *[other] Quedan { $games } partidas sin terminar. Cada una la gana
} quien tenga más semillas en su granero; si tienen las mismas, es empate.
end-absences = En estas falta alguien. Quizá quieras poner antes sus resultados.
end-absent = Tablero { $board }: { $name } está ausente
end-yes = Sí, terminar la ronda
room-board-of = Ronda { $round }, tablero { $board }.
room-see-board = Ver el tablero
correct-about = { $playing ->
    [true] Al poner un resultado, la partida se detiene.
   *[false] Si no es así, pon el resultado correcto.
}
correct-to = { $winner ->
    [S] Gana { $south }
    [N] Gana { $north }
   *[draw] Empate
}
correct-undo = Usar el resultado de la partida

settings-rounds = Las próximas rondas
pairing = Parejas
pairing-name = { $pairing ->
    [all] Todos contra todos
   *[swiss] Suizo
}
pairing-about = { $pairing ->
    [all] hasta { $most } personas
   *[swiss] según los puntos
}
settings-level = Nivel de la CPU, para quien quede sin pareja
settings-save = Guardar
settings-add = Agregar a alguien
settings-add-about = Tendrá su propio código, que sirve aunque la puerta esté cerrada.
settings-add-yes = Agregar
settings-code-about = Un código sirve durante { $hours ->
    [one] { $hours } hora
   *[other] { $hours } horas
}. Uno nuevo anula el anterior, y quienes ya entraron siguen dentro.
settings-role = Organizar desde otro dispositivo
settings-role-about = Este enlace privado pasa el control de la sala al navegador que lo abra, una sola vez. Guarda una copia por si este navegador te olvida.
settings-role-show = Mostrar el enlace cuando la clase no lo vea
settings-role-label = Enlace para organizar
role-question = ¿Organizar esta sala desde aquí?
role-about = Este navegador pasa a organizar la sala, y el que lo hace ahora deja de hacerlo. Después, el enlace cambia.
role-yes = Organizarla aquí
room-retention = Una sala se guarda durante { $days } desde su último cambio, salvo que quien la organiza la borre antes.
delete-room = Borrar la sala
delete-question = ¿Borrar esta sala?
delete-about = Tiene { player-count } y { round-count }. Todos los nombres, partidas y resultados se perderán para siempre, así que descarga antes los resultados si los quieres.
delete-yes = Sí, borrarlo todo
deleted = Se borró la sala
deleted-about = Sus nombres, partidas y resultados ya no existen.

results-title = Resultados de Kalah
results-download = Descargar CSV
results-about = Ganar da un punto, y empatar, medio. Se desempata por los puntos de los rivales y luego por las semillas. Un asterisco marca los resultados que puso quien organiza.
results-hint = Pulsa un resultado para corregirlo. Esta página está pensada para imprimirse.
results-playing = en juego
results-outcome = { $winner ->
    [S] Ganó { $south }
    [N] Ganó { $north }
    [draw] Fue un empate
   *[none] Todavía se está jugando
}{ $corrected ->
    [true] , por decisión tuya
   *[false] {""}
}.

bad-code = Un código tiene seis caracteres, entre letras y números, y nunca lleva A, B, E, I, L, O, S, U, Z, 0, 1, 2, 5, 6 ni 8. Míralo otra vez.
no-room = Aquí no hay ninguna sala. Puede que se haya borrado o haya caducado.
bad-order = La sala no entendió esa petición.
room-refused = { $code ->
    [wrong_code] Ninguna sala tiene ahora ese código. Míralo otra vez o pregunta a quien organiza: puede que haya caducado.
    [wrong_link] Este enlace no sirve para su sala. Ya se usó o no se copió completo.
    [locked] La puerta está cerrada. Pide a quien organiza que te deje entrar.
    [removed] Quien organiza quitó este dispositivo de la sala. Pídele que te agregue de nuevo.
    [room_full] Esta sala está llena: caben { $players } participantes.
    [not_organiser] Eso solo puede hacerlo el navegador que organiza esta sala.
    [not_in_room] Este dispositivo no tiene lugar en esta sala. Puede que hayan quitado tu lugar o lo hayan pasado a otro dispositivo.
    [no_player] Esa persona no está en la sala.
    [no_game] Esa partida no existe en la sala.
    [no_players] Todavía no hay nadie para jugar. Espera a que aparezca el primer nombre.
    [round_in_play] Aún se está jugando una ronda. Espera a que acabe, o termínala tú.
    [too_many_rounds] Una sala puede tener { $rounds } rondas. Para jugar más, abre otra.
   *[too_many_for_all_play_all] «Todos contra todos» admite hasta { $small } participantes. Elige Suizo en Ajustes.
}
