### What has happened in a match.

game-begins = İki oyuncu da masada. Oyun başlıyor!
new-game-swapped = Yeni oyun başladı, taraflar değişti.
game-goes-on = Oyun devam ediyor.
taken-back = { $moves } hamle geri alındı.

offered = { subject } { $proposal ->
    [draw] beraberlik
   *[rematch] rövanş
} teklif { $who ->
    [you] ettin
   *[other] etti
}.
asked-takeback = { $who ->
    [you] { $count } hamleyi geri almak istedin. { $moves } silinecek ve sıra sana geçecek.
   *[other] { $name } { $count } hamleyi geri almak istedi. { $moves } silinecek ve sıra ona geçecek.
}

proposal = { $proposal ->
    [draw] beraberlik
    [takeback] geri alma
   *[rematch] rövanş
}
offer-accepted = { $who ->
    [you] Sen { proposal } teklifini kabul ettin.
   *[other] { $name } { proposal } teklifini kabul etti.
}
offer-declined = { $who ->
    [you] Sen { proposal } teklifini reddettin.
   *[other] { $name } { proposal } teklifini reddetti.
}
offer-withdrawn = { $who ->
    [you] Sen { proposal } teklifinden vazgeçtin.
   *[other] { $name } { proposal } teklifinden vazgeçti.
}
offer-matched = İki oyuncu da { proposal } teklif etti.
offer-lapsed = { $who ->
    [you] Senin { proposal } teklifin artık geçerli değil.
   *[other] { $name } { proposal } teklif etmişti ama bu teklif artık geçerli değil.
}
offer-crossed = Teklifler çakıştı, bu yüzden { $who ->
    [you] senin yaptığın
   *[other] { $name } adlı oyuncunun
} { proposal } teklifi iptal oldu.
