### How a match stands.

you = Toi
opponent = { $level ->
    [400] Piou
    [500] Coquille
    [600] Cocci
    [700] Pompon
    [800] Reinette
    [900] Grignote
    [1000] Frisette
    [1100] Glaçon
    [1200] Minette
    [1300] Médor
    [1400] Bambou
    [1500] Kiko
    [1600] Filou
    [1700] Nounours
    [1800] Plume
    [1900] Poulpy
    [2000] Luna
    [2100] Tembo
    [2200] Raja
    [2300] Sultan
   *[2400] Braise
}
empty-seat = Place libre
note-level = niveau { $level }
note-you = toi
cpu-thinking = { $name } réfléchit…
waiting-for-player = On attend un adversaire

title-open-table = Ta table ouverte
title-with = Avec { $name }
title-players = { $south } et { $north }
with-the-cpu = Avec { $name } ({ $level })
two-on-this-device = À deux sur cet appareil
review-games = Bilan :
game-won = Partie { $number } : { $who ->
    [you] tu as
   *[other] { $name } a
} gagné
game-drawn = Partie { $number } : match nul

option-variant = { $variant ->
    [off] sans captures
    [empty] captures « à vide »
   *[avalanche] avalanche
}
option-deal = { $deal ->
    [fair] départ équitable
   *[random] départ au hasard
}
option-head = { side } a { seeds } d’avance
option-position = depuis une position choisie
option-minutes = { $minutes } min + { $increment } s par tour
option-seconds = { $seconds } s + { $increment } s par tour
option-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} par tour

clock-days = { $days }j { $hours }h
clock-hours = { $hours }h { $minutes }min
time-part = { $count } { $unit ->
    [day] { $count ->
        [one] jour
       *[other] jours
    }
    [hour] { $count ->
        [one] heure
       *[other] heures
    }
    [minute] { $count ->
        [one] minute
       *[other] minutes
    }
   *[second] { $count ->
        [one] seconde
       *[other] secondes
    }
}
time-parts = { $first } et { $second }
time-left = { $who ->
    [you] Il te reste { $time }.
   *[other] Il reste { $time } à { $name }.
}
