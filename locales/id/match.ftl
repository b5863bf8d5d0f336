### How a match stands.

you = Kamu
opponent = { $level ->
    [400] Ciap
    [500] Iput
    [600] Totol
    [700] Cici
    [800] Kungkong
    [900] Cicit
    [1000] Kribo
    [1100] Pipin
    [1200] Empus
    [1300] Guguk
    [1400] Bakpao
    [1500] Kiki
    [1600] Jingga
    [1700] Madu
    [1800] Kukuk
    [1900] Tinta
    [2000] Wulan
    [2100] Gading
    [2200] Loreng
    [2300] Raja
   *[2400] Bara
}
empty-seat = Kosong
note-level = level { $level }
note-you = kamu
cpu-thinking = { $name } sedang berpikir…
waiting-for-player = Menunggu pemain kedua

title-open-table = Mejamu yang terbuka
title-with = Dengan { $name }
title-players = { $south } dan { $north }
with-the-cpu = Lawan { $name } ({ $level })
two-on-this-device = Berdua di perangkat ini
review-games = Ulas:
game-won = Permainan { $number }: { $who ->
    [you] kamu
   *[other] { $name }
} menang
game-drawn = Permainan { $number }: seri

option-variant = { $variant ->
    [off] tanpa tembak
    [empty] tembak “kosong”
   *[avalanche] sebar sambung
}
option-deal = { $deal ->
    [fair] awal adil
   *[random] awal acak
}
option-head = { side } dapat { $seeds } biji bonus
option-position = dari posisi tertentu
option-minutes = { $minutes } mnt + { $increment } dtk/giliran
option-seconds = { $seconds } dtk + { $increment } dtk/giliran
option-days = { $days } hari/giliran

clock-days = { $days }hr { $hours }j
clock-hours = { $hours }j { $minutes }m
time-part = { $count } { $unit ->
    [day] hari
    [hour] jam
    [minute] menit
   *[second] detik
}
time-parts = { $first } { $second }
time-left = { $who ->
    [you] Waktumu
   *[other] Waktu { $name }
} tinggal { $time }.
