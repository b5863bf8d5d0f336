### The board, and what is said of each move.

side = { $side ->
    [S] Selatan
   *[N] Utara
}
subject = { $who ->
    [you] Kamu
   *[other] { $name }
}
seeds = { $seeds } biji
pit = lubang { $number } { side }
store = lumbung { side }
sentences = { $first } { $second }
list = { $first }, { $second }
spoken = { $headline }.

board = Papan
place-label = { $place }, { seeds }
place-label-playable = { $label }, bisa dimainkan, berakhir di { $landing }{ $effect ->
    [again] , jalan lagi
    [none] {""}
   *[capture] , menembak
}
place-label-badge = { $label }, { $badge }

capture = { $facing ->
    [0] menyimpan biji terakhir
   *[other] menembak { $facing } + 1
}
move-effect = { $effect ->
    [capture] {" "}dan menembak { $facing } + 1
    [bank] {" "}dan menyimpan biji terakhir
    [again] {" "}dan boleh jalan lagi
   *[none] {""}
}
move-caption = { subject } menyebar dari lubang { $number }{ $handfuls ->
    [1] {""}
   *[other] {" "}sebanyak { $handfuls } genggam
}{ move-effect }.
move-spoken = { subject } menyebar { $handfuls ->
    [1] { seeds } dari { $from } sampai { $to }
   *[other] { $handfuls } genggam dari { $from } sampai { $to }, memasukkan { $banked } biji ke lumbung
}{ move-effect }.
swept = { subject } menyapu { seeds }.
score = Selatan { $south }, Utara { $north }.
sowing = { subject } menyebar { seeds }
sowing-on = { subject } lanjut: { $number } dari { $handfuls }
bubble-extra-turn = jalan lagi!
bubble-sweep = sapuan akhir: { $seeds }

turn = { $who ->
    [you] Giliranmu
   *[other] Giliran { $name }
}
won = { subject } menang, { $most } lawan { $least }
drawn = Seri, sama-sama { $each }
draw-agreed = Sepakat seri
resigned = { subject } menyerah. { $winner_who ->
    [you] Kamu menang
   *[other] { $winner } menang
}
out-of-time = { subject } kehabisan waktu. { $winner_who ->
    [you] Kamu menang
   *[other] { $winner } menang
}
awarded = Permainan dihentikan. { subject } menang
awarded-draw = Permainan dihentikan: seri
out-of-time-won = Waktu habis, tapi { $who ->
    [you] kamu
   *[other] { $name }
} menang dengan { $most } biji

stalled = Menunggu CPU
pick-a-pit = Pilih lubang bercincin emas.
move-early = Tak perlu menunggu: kamu boleh jalan dulu.
hint-pit = Coba lubang { $number }, yang ada bintangnya.
game-over = Permainan sudah selesai.
not-your-turn-yet = Belum giliranmu.
only-watching = Kamu sedang menonton permainan ini.
pit-empty = Lubang itu kosong.
other-row = Itu baris lawan. Pilih lubang bercincin emas.
