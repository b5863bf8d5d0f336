### How a match stands.

you = Sen
opponent = { $level ->
    [400] Cikcik
    [500] Tıngır
    [600] Benek
    [700] Pamuk
    [800] Zıpzıp
    [900] Fındık
    [1000] Kıvırcık
    [1100] Paytak
    [1200] Tekir
    [1300] Karabaş
    [1400] Bambu
    [1500] Afacan
    [1600] Tarçın
    [1700] Balcan
    [1800] Bilge
    [1900] Mürekkep
    [2000] Dolunay
    [2100] Tonton
    [2200] Şimşek
    [2300] Yeleli
   *[2400] Alev
}
empty-seat = Boş yer
note-level = seviye { $level }
note-you = sen
cpu-thinking = { $name } düşünüyor…
waiting-for-player = İkinci oyuncu bekleniyor

title-open-table = Açık masan
title-with = { $name } ile
title-players = { $south } ve { $north }
with-the-cpu = { $name } ile, seviye { $level }
two-on-this-device = Bu cihazda iki kişi
review-games = İncele:
game-won = { $number }. oyun: { $who ->
    [you] sen kazandın
   *[other] { $name } kazandı
}
game-drawn = { $number }. oyun: berabere

option-variant = { $variant ->
    [off] taş alma yok
    [empty] “boşken de” taş alma
   *[avalanche] çığ
}
option-deal = { $deal ->
    [fair] adil başlangıç
   *[random] rastgele başlangıç
}
option-head = { side } { $seeds } taş önde başlar
option-position = hazır bir konumdan
option-minutes = { $minutes } dk + her el { $increment } sn
option-seconds = { $seconds } sn + her el { $increment } sn
option-days = her el için { $days } gün

clock-days = { $days }g { $hours }sa
clock-hours = { $hours }sa { $minutes }dk
time-part = { $count } { $unit ->
    [day] gün
    [hour] saat
    [minute] dakika
   *[second] saniye
}
time-parts = { $first } { $second }
time-left = { $who ->
    [you] Kalan süren: { $time }.
   *[other] { $name } için kalan süre: { $time }.
}
