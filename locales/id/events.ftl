### What has happened in a match.

game-begins = Kedua kursi sudah terisi. Permainan dimulai!
new-game-swapped = Permainan baru, bertukar sisi.
game-goes-on = Permainan berlanjut.
taken-back = { $moves } langkah diralat.

offered = { subject } menawarkan { $proposal ->
    [draw] seri
   *[rematch] tanding ulang
}.
asked-takeback = { subject } minta meralat { $count } langkah. Kalau disetujui, { $moves } batal dan { $who ->
    [you] kamu
   *[other] { $name }
} yang jalan.

proposal = { $proposal ->
    [draw] tawaran seri
    [takeback] permintaan ralat
   *[rematch] ajakan tanding ulang
}
offer-accepted = { subject } menerima { proposal }.
offer-declined = { subject } menolak { proposal }.
offer-withdrawn = { subject } menarik { proposal }.
offer-matched = Kedua pemain sama-sama mengirim { proposal }.
offer-lapsed = Sekarang { proposal } { $who ->
    [you] darimu
   *[other] dari { $name }
} tidak berlaku lagi.
offer-crossed = Dua tawaran terkirim bersamaan, jadi { proposal } { $who ->
    [you] darimu
   *[other] dari { $name }
} batal.
