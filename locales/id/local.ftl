### Games on this device.

hint = Petunjuk
new-game = Permainan baru
new-game-spoken = Permainan baru.
play-again = Main lagi
setting-out = Menata biji…
game-cannot-open = Permainan tak bisa dibuka
game-not-here = Permainan ini disimpan di browser lain, atau sudah dihapus dari browser ini.
not-saved = Permainan ini tidak tersimpan: penyimpanan browser diblokir atau penuh.
analyse-game = Analisis
rating-now = Ratingmu: { $rating } ({ $change })
not-rated = { $again ->
    [true] Hanya hasil pertama yang dinilai
   *[false] Tidak dinilai, karena kamu dibantu
}
next-opponent = { $harder ->
    [true] Berikutnya: { $name }, { $level }
   *[false] Coba { $name }, { $level }
}
