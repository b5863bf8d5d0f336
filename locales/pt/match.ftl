### How a match stands.

you = Você
opponent = { $level ->
    [400] Piu
    [500] Soneca
    [600] Bolinha
    [700] Pompom
    [800] Pulinho
    [900] Migalha
    [1000] Nuvem
    [1100] Gelinho
    [1200] Mimi
    [1300] Farofa
    [1400] Bambu
    [1500] Chico
    [1600] Faísca
    [1700] Bento
    [1800] Sofia
    [1900] Otávio
    [2000] Luar
    [2100] Gigante
    [2200] Rajá
    [2300] Juba
   *[2400] Brasa
}
empty-seat = Lugar vazio
note-level = nível { $level }
note-you = você
cpu-thinking = { $name } está pensando…
waiting-for-player = Esperando mais alguém

title-open-table = Sua mesa aberta
title-with = Com { $name }
title-players = { $south } e { $north }
with-the-cpu = Com { $name } ({ $level })
two-on-this-device = A dois neste aparelho
review-games = Rever:
game-won = Jogo { $number }: { $who ->
    [you] você
   *[other] { $name }
} venceu
game-drawn = Jogo { $number }: empate

option-variant = { $variant ->
    [off] sem capturas
    [empty] captura “vazia”
   *[avalanche] avalanche
}
option-deal = { $deal ->
    [fair] início justo
   *[random] início aleatório
}
option-head = { side } começa com { $seeds } a mais
option-position = posição preparada
option-minutes = { $minutes } min + { $increment } s por vez
option-seconds = { $seconds } s + { $increment } s por vez
option-days = { $days ->
    [one] { $days } dia por vez
   *[other] { $days } dias por vez
}

clock-days = { $days }d { $hours }h
clock-hours = { $hours }h { $minutes }min
time-part = { $count } { $unit ->
    [day] { $count ->
        [0] dias
        [one] dia
       *[other] dias
    }
    [hour] { $count ->
        [0] horas
        [one] hora
       *[other] horas
    }
    [minute] { $count ->
        [0] minutos
        [one] minuto
       *[other] minutos
    }
   *[second] { $count ->
        [0] segundos
        [one] segundo
       *[other] segundos
    }
}
time-parts = { $first } e { $second }
time-left = { subject } ainda tem { $time }.
