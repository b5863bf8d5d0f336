### How a match stands.

you = Tú
opponent = { $level ->
    [400] Pío
    [500] Pasito
    [600] Pecas
    [700] Trébol
    [800] Brinco
    [900] Quesito
    [1000] Nube
    [1100] Copito
    [1200] Michi
    [1300] Canelo
    [1400] Bambú
    [1500] Coco
    [1600] Rufo
    [1700] Bruno
    [1800] Merlín
    [1900] Tinta
    [2000] Luna
    [2100] Trompi
    [2200] Rayas
    [2300] Melenas
   *[2400] Chispa
}
empty-seat = Asiento libre
note-level = nivel { $level }
note-you = tú
cpu-thinking = { $name } está pensando…
waiting-for-player = Esperando a un rival

title-open-table = Tu mesa abierta
title-with = Con { $name }
title-players = { $south } contra { $north }
with-the-cpu = Con { $name }, nivel { $level }
two-on-this-device = Dos en este dispositivo
review-games = Repasar:
game-won = Partida { $number }: { $who ->
    [you] ganaste
   *[other] ganó { $name }
}
game-drawn = Partida { $number }: empate

option-variant = { $variant ->
    [off] sin capturas
    [empty] capturas «en vacío»
   *[avalanche] avalancha
}
option-deal = { $deal ->
    [fair] inicio justo
   *[random] inicio al azar
}
option-head = { side } con { $seeds } de ventaja
option-position = desde una posición dada
option-minutes = { $minutes } min + { $increment } s por turno
option-seconds = { $seconds } s + { $increment } s por turno
option-days = { $days ->
    [one] { $days } día por turno
   *[other] { $days } días por turno
}

clock-days = { $days }d { $hours }h
clock-hours = { $hours }h { $minutes }m
time-part = { $count } { $unit ->
    [day] { $count ->
        [one] día
       *[other] días
    }
    [hour] { $count ->
        [one] hora
       *[other] horas
    }
    [minute] { $count ->
        [one] minuto
       *[other] minutos
    }
   *[second] { $count ->
        [one] segundo
       *[other] segundos
    }
}
time-parts = { $first } y { $second }
time-left = { $who ->
    [you] Aún tienes
   *[other] { $name } aún tiene
} { $time }.
