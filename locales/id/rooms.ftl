### Rooms: a class or a club.

rooms-title = Mancala Kalah untuk kelas atau klub
rooms-description = Adakan turnamen Mancala Kalah untuk kelas atau klub: satu kode, pembagian lawan, tayangan papan langsung, dan klasemen. Gratis, tanpa akun.
rooms-heading = Ruang
rooms-link = Kelas atau klub
rooms-link-about = Ketik kode ruang, atau buka ruang dan main per babak.
rooms-join = Aku punya kode
rooms-code = Kode ruang
rooms-go-in = Masuk
rooms-enter-code = Ketik kode
rooms-run = Aku panitianya
rooms-run-about = Kamu mendapat kode untuk ditulis di papan tulis. Semua mengetiknya, kamu menekan Mulai babak, lalu papan permainan dan klasemen muncul sendiri.
open-room = Buka ruang
rooms-yours = Ruangmu
rooms-you-organise = Kamu panitianya
rooms-you-play = Kamu main sebagai { $name }
player-count = { $players } pemain
round-count = { $rounds } babak
rooms-about-one = { player-count } · { round-count } · dibuka { $age } lalu

room-title = Ruang Mancala Kalah
room-door-title = Ayo masuk!
room-door-about = Ketik nama depanmu, atau pakai nama ini.
room-seat-title = Ini kamu, { $name }?
room-seat-replaces = Perangkat ini tidak akan dipakai sebagai { $name } lagi.
room-closed-title = Ruang ini tertutup untukmu

waiting-first = Kamu sudah masuk! Permainanmu akan terbuka di sini saat babak dimulai.
waiting-starting = Babak { $round } segera dimulai…
waiting-paused = Kamu istirahat dulu. Bilang ke panitia kalau mau main lagi.
waiting-others = { $played ->
    [true] Yang lain masih main. Permainanmu berikutnya akan terbuka di sini.
   *[false] Babak { $round } sedang berlangsung. Kamu main di babak berikutnya.
}
waiting-next = Babak { $round } selesai. Kalau ada babak lagi, akan terbuka di sini.
waiting-result = { $halves ->
    [2] Kamu menang melawan { $name }!
    [1] Kamu seri dengan { $name }.
   *[0] Kali ini { $name } yang menang.
}
waiting-place = Kamu di peringkat { $place } dari { $players }, dengan { $points } poin.
waiting-go = Ke permainanku
waiting-review = Ulas permainan tadi
waiting-puzzle = Main teka-teki dulu

room-lobby = Ayo main Mancala Kalah
room-go-to = Buka
room-is-locked = Pintu dikunci
room-code-expired = Kodenya sudah kedaluwarsa.
room-new-code = Buat kode baru
room-players = { player-count }{ $away ->
    [0] {""}
   *[other] , { $away } sedang pergi
}
room-round = Babak { $round }
room-round-over = Babak { $round } selesai
room-games-finished = { $finished } dari { $games } selesai
room-all-met = Semua pemain sudah saling bertemu.
room-next-round = Berikutnya: { $options }
room-usual-game = permainan biasa
start-round = Mulai babak
end-round = Akhiri babak
room-lock = { $locked ->
    [true] Buka pintu
   *[false] Kunci pintu
}
room-settings = Pengaturan
room-results = Hasil
cpu = CPU
room-boards = Papan
room-standings = Klasemen
room-who-is-in = Yang sudah masuk
room-names-hint = { $players ->
    [0] Nama muncul di sini begitu ada yang masuk.
   *[other] Tekan nama untuk menggantinya, atau untuk mengistirahatkan atau mengeluarkan pemain.
}
note-paused = rehat
column-place = Urutan
column-name = Nama
column-points = Poin
column-opponents = Poin lawan
column-opponents-short = Lwn.
column-seeds = Biji
column-board = Papan
column-of-round = { $column ->
    [opponent] Lawan
    [side] Sisi
    [points] Poin
   *[seeds] Biji
} babak { $round }

seat-code-give = Pindahkan ke perangkat lain
seat-code-about = { $name } mengetik ini sebagai ganti kode ruang. Berlaku sekali, dalam { $minutes } menit, walaupun pintu dikunci.
seat-code-show = Tampilkan kode saat murid tak melihat
seat-code-cancel = Batalkan kode itu
rename = Ganti nama
pause-player = Istirahatkan: tidak ikut babak baru
resume-player = Ikutkan lagi di babak baru
remove-player = Keluarkan dari ruang
remove-question = Keluarkan { $name }?
remove-about = Namanya dihapus dari semua papan dan daftar, dan kalau ia sedang main, lawannya menang. Browsernya tidak bisa masuk lagi, kecuali kamu menambahkannya.
remove-yes = Ya, keluarkan
end-question = Akhiri babak { $round } sekarang?
end-about = Ada { $games } permainan yang belum selesai. Pemain yang isi lumbungnya lebih banyak menang; kalau sama, seri.
end-absences = Ada pemain yang sedang pergi dari papan berikut. Kamu bisa menetapkan hasilnya dulu.
end-absent = Papan { $board }: { $name } sedang pergi
end-yes = Ya, akhiri babak
room-board-of = Babak { $round }, papan { $board }.
room-see-board = Lihat papan
correct-about = { $playing ->
    [true] Menetapkan hasil akan menghentikan permainan.
   *[false] Kalau itu salah, tetapkan hasil yang benar.
}
correct-to = { $winner ->
    [S] { $south } menang
    [N] { $north } menang
   *[draw] Seri
}
correct-undo = Pakai hasil asli permainan

settings-rounds = Babak berikutnya
pairing = Pembagian lawan
pairing-name = { $pairing ->
    [all] Semua bertemu
   *[swiss] Swiss
}
pairing-about = { $pairing ->
    [all] hingga { $most } pemain
   *[swiss] poin mirip bertemu
}
settings-level = Level CPU, untuk yang tak kebagian lawan
settings-save = Simpan
settings-add = Tambah pemain
settings-add-about = Ia mendapat kode sendiri, yang berlaku walaupun pintu dikunci.
settings-add-yes = Tambah
settings-code-about = Kode berlaku { $hours } jam. Kode baru menggantikan yang lama, dan yang sudah masuk tetap di dalam.
settings-role = Jadi panitia dari perangkat lain
settings-role-about = Tautan rahasia ini memindahkan peranmu ke browser mana pun yang membukanya, sekali saja. Simpan salinannya, kalau-kalau browser ini melupakanmu.
settings-role-show = Tampilkan tautan saat murid tak melihat
settings-role-label = Tautan panitia
role-question = Jadi panitia ruang ini di sini?
role-about = Browser ini akan menjadi panitia ruang, menggantikan browser yang sekarang. Setelah itu tautannya berubah.
role-yes = Jadi panitia di sini
room-retention = Ruang disimpan selama { $days } sejak perubahan terakhir, kecuali panitia menghapusnya lebih dulu.
delete-room = Hapus ruang
delete-question = Hapus ruang ini?
delete-about = Isinya { player-count } dan { round-count }. Semua nama, permainan, dan hasil akan hilang selamanya, jadi unduh dulu hasilnya kalau perlu.
delete-yes = Ya, hapus semua
deleted = Ruang sudah dihapus
deleted-about = Nama, permainan, dan hasilnya sudah tidak ada.

results-title = Hasil turnamen Mancala Kalah
results-download = Unduh CSV
results-about = Menang mendapat satu poin, seri setengah. Kalau poin sama, urutan ditentukan poin lawan, lalu jumlah biji. Bintang menandai hasil yang ditetapkan panitia.
results-hint = Tekan hasil untuk memperbaikinya. Halaman ini siap dicetak.
results-playing = masih main
results-outcome = { $winner ->
    [S] { $south } menang
    [N] { $north } menang
    [draw] Hasilnya seri
   *[none] Masih dimainkan
}{ $corrected ->
    [true] , sesuai keputusanmu
   *[false] {""}
}.

bad-code = Kode terdiri dari enam huruf dan angka, tanpa A, B, E, I, L, O, S, U, Z, 0, 1, 2, 5, 6, atau 8. Coba lihat lagi.
no-room = Tidak ada ruang di sini. Mungkin sudah dihapus atau kedaluwarsa.
bad-order = Ruang tidak memahami permintaan itu.
room-refused = { $code ->
    [wrong_code] Saat ini tidak ada ruang dengan kode itu. Lihat lagi, atau tanya panitia: mungkin sudah kedaluwarsa.
    [wrong_link] Tautan ini tidak cocok dengan ruangnya. Tautannya sudah dipakai, atau tidak tersalin utuh.
    [locked] Pintu dikunci. Minta panitia membukakannya.
    [removed] Panitia sudah mengeluarkan perangkat ini dari ruang. Minta panitia menambahkanmu lagi.
    [room_full] Ruang ini penuh: hanya muat { $players } pemain.
    [not_organiser] Hanya browser panitia ruang ini yang bisa melakukannya.
    [not_in_room] Perangkat ini tidak punya tempat di ruang ini. Mungkin sudah dikeluarkan, atau tempatnya dipindah ke perangkat lain.
    [no_player] Pemain itu tidak ada di ruang ini.
    [no_game] Permainan itu tidak ada di ruang ini.
    [no_players] Belum ada yang siap main. Tunggu sampai nama pertama muncul.
    [round_in_play] Masih ada babak yang berlangsung. Tunggu sampai selesai, atau akhiri.
    [too_many_rounds] Satu ruang paling banyak { $rounds } babak. Kalau perlu lebih, buka ruang baru.
   *[too_many_for_all_play_all] “Semua bertemu” hanya untuk paling banyak { $small } pemain. Pilih Swiss di Pengaturan.
}
