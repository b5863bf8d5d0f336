### The buttons and the panel around any board.

close = Tutup
cancel = Batal
more = Lainnya
other-games = Permainan lain
fast-forward = Percepat
last-turn = Giliran tadi
review = Ulas
resign = Menyerah
undo = Urungkan
try-again = Coba lagi
resign-question = Mau menyerah?
resign-yes = Ya, menyerah
resign-consequence = { $name } akan menang.

panel = Langkah dan pilihan
offline-ready = Siap dimainkan tanpa internet.
language = Bahasa
options = Pilihan
speed = Kecepatan
speed-name = { $speed ->
    [slow] Pelan
    [fast] Cepat
    [instant] Kilat
   *[normal] Normal
}
flip = Putar
sound = Suara
shortcuts = Pintasan
reading-aloud = Tombol dan pembacaan
read-row = Bacakan baris { side }
read-score = Bacakan skor
read-last-turn = Bacakan giliran tadi
read-clocks = Bacakan sisa waktu
list-keys = Daftar tombol
row = Lubang 1 sampai 6 { side }: { $counts }. Lumbung: { $store }.
no-one-moved = Belum ada yang jalan.

moves = Langkah
no-moves = Belum ada langkah.
turn-with-capture = { $moves }, { $capture }

result-won = { $who ->
    [you] Kamu menang!
   *[other] { $name } menang
}
result-drawn = Seri
show-the-board = Lihat papan
