### The board, and what is said of each move.

side = { $side ->
    [S] Sur
   *[N] Norte
}
subject = { $who ->
    [you] Tú
   *[other] { $name }
}
seeds = { $seeds ->
    [one] { $seeds } semilla
   *[other] { $seeds } semillas
}
pit = hoyo { $number } de { side }
store = granero de { side }
sentences = { $first } { $second }
list = { $first }, { $second }
spoken = { $headline }.

board = Tablero
place-label = { $place }, { seeds }
place-label-playable = { $label }, se puede jugar, termina en el { $landing }{ $effect ->
    [again] , turno extra
    [none] {""}
   *[capture] , captura
}
place-label-badge = { $label }, { $badge }

capture = { $facing ->
    [0] guardó la última semilla
   *[other] capturó { $facing } + 1
}
move-effect = { $effect ->
    [capture] {" "}y capturó { $facing } + 1
    [bank] {" "}y guardó la última semilla
    [again] {" "}y ganó un turno extra
   *[none] {""}
}
move-ending = { $who ->
    [you] { $effect ->
        [capture] {" "}y capturaste { $facing } + 1
        [bank] {" "}y guardaste la última semilla
        [again] {" "}y ganaste un turno extra
       *[none] {""}
    }
   *[other] { move-effect }
}
you-sowed = { $who ->
    [you] Sembraste
   *[other] { $name } sembró
}
you-sow = { $who ->
    [you] Siembras
   *[other] { $name } siembra
}
move-caption = { you-sowed } el hoyo { $number }{ $handfuls ->
    [1] {""}
   *[other] {" "}en { $handfuls } puñados
}{ move-ending }.
move-spoken = { you-sowed } { $handfuls ->
    [1] { seeds } del { $from } al { $to }
   *[other] { $handfuls } puñados del { $from } al { $to }, dejando { $banked } en el granero
}{ move-ending }.
swept = { $who ->
    [you] Recogiste
   *[other] { $name } recogió
} { seeds }.
score = Sur { $south }, Norte { $north }.
sowing = { you-sow } { seeds }
sowing-on = { $who ->
    [you] Sigues
   *[other] { $name } sigue
} sembrando: { $number } de { $handfuls }
bubble-extra-turn = ¡turno extra!
bubble-sweep = recogida final: { $seeds }

turn = { $who ->
    [you] Te toca
   *[other] Le toca a { $name }
}
won = { $who ->
    [you] Ganas
   *[other] Gana { $name }
} por { $most } a { $least }
drawn = Empate a { $each }
draw-agreed = Empate de común acuerdo
resigned = { $who ->
    [you] Te rendiste
   *[other] { $name } se rindió
}. { $winner_who ->
    [you] Ganas tú
   *[other] Gana { $winner }
}
out-of-time = { $who ->
    [you] Agotaste tu tiempo
   *[other] { $name } agotó su tiempo
}. { $winner_who ->
    [you] Ganas tú
   *[other] Gana { $winner }
}
awarded = Partida detenida. { $who ->
    [you] Ganas tú
   *[other] Gana { $name }
}
awarded-draw = Partida detenida: empate
out-of-time-won = Se acabó el tiempo, pero { $who ->
    [you] ganas
   *[other] gana { $name }
} con { $most ->
    [one] { $most } semilla
   *[other] { $most } semillas
}

stalled = Esperando a la CPU
pick-a-pit = Elige un hoyo con aro dorado.
move-early = No hace falta esperar: haz tu primera jugada.
hint-pit = Prueba el hoyo { $number }, el de la estrella.
game-over = La partida terminó.
not-your-turn-yet = Todavía no te toca.
only-watching = Estás mirando esta partida.
pit-empty = Ese hoyo está vacío.
other-row = Esa es la otra fila. Elige un hoyo con aro dorado.
