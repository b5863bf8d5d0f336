### How a match stands.

you = Du
opponent = { $level ->
    [400] Piepsi
    [500] Schnecki
    [600] Tupfi
    [700] Hoppel
    [800] Quaki
    [900] Krümel
    [1000] Wolle
    [1100] Watschel
    [1200] Minka
    [1300] Bello
    [1400] Bambu
    [1500] Koko
    [1600] Reineke
    [1700] Brummi
    [1800] Eulalia
    [1900] Klecks
    [2000] Luna
    [2100] Törö
    [2200] Tatze
    [2300] Leo
   *[2400] Funke
}
empty-seat = Freier Platz
note-level = Stufe { $level }
note-you = du
cpu-thinking = { $name } überlegt…
waiting-for-player = Warten auf dein Gegenüber

title-open-table = Dein offener Tisch
title-with = Mit { $name }
title-players = { $south } und { $north }
with-the-cpu = Mit { $name }, Stufe { $level }
two-on-this-device = Zu zweit an diesem Gerät
review-games = Rückblick:
game-won = Spiel { $number }: { subject-has } gewonnen
game-drawn = Spiel { $number }: unentschieden

option-variant = { $variant ->
    [off] ohne Fangen
    [empty] Fangregel „Leer“
   *[avalanche] Lawine
}
option-deal = { $deal ->
    [fair] fairer Start
   *[random] Zufallsstart
}
option-head = { $seeds } Vorsprung für { side }
option-position = ab vorgegebener Stellung
option-minutes = { $minutes } min + { $increment } s pro Zug
option-seconds = { $seconds } s + { $increment } s pro Zug
option-days = { $days ->
    [one] { $days } Tag pro Zug
   *[other] { $days } Tage pro Zug
}

clock-days = { $days }T { $hours }h
clock-hours = { $hours }h { $minutes }min
time-part = { $count } { $unit ->
    [day] { $count ->
        [one] Tag
       *[other] Tage
    }
    [hour] { $count ->
        [one] Stunde
       *[other] Stunden
    }
    [minute] { $count ->
        [one] Minute
       *[other] Minuten
    }
   *[second] { $count ->
        [one] Sekunde
       *[other] Sekunden
    }
}
time-parts = { $first } und { $second }
time-left = { subject-has } noch { $time }.
