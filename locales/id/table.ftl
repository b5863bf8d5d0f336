### A table shared through the server.

invite-link = Undang
seat-a-cpu = Ajak CPU
take-back = Ralat
offer-draw = Ajak seri
rematch = Tanding ulang
accept = Terima
decline = Tolak
withdraw = Tak jadi
links = Tautan
back-to-room = Kembali ke ruang
seat-cpu-question = Lawan CPU di meja ini?
seat-cpu-yes = Ajak CPU
finished-games = Ulas permainan

tab-title = { $turn ->
    [yours] Giliranmu ·{" "}
   *[theirs] {""}
}{ $players } · Mancala Kalah
note-here = ada
note-away = pergi
note-score = skor { $points }
player-here = { $name } ada di sini.
player-away = { $name } sedang pergi.
you-are-watching = Kamu sedang menonton.
watching = { $count } penonton.
send-new-invite = Kirim tautan undangan yang baru ke temanmu.
ask-for-invite = Tautan ini untuk menonton. Untuk mengisi kursi kosong, minta tautan undangan dari { $name }.

sending = { $held ->
    [true] { $waiting ->
        [resignation] Pesan menyerah belum terkirim
       *[move] Langkahmu belum terkirim
    }
   *[false] { $waiting ->
        [resignation] Mengirim pesan menyerah…
       *[move] Mengirim langkahmu…
    }
}
move-overtaken = Langkahmu dibatalkan: permainan sudah berubah.
move-refused = Langkahmu dibatalkan. { $reason }
command-overtaken = Keadaan meja keburu berubah, jadi itu tidak dikirim.
caught-up = Meja sudah berubah sejak terakhir kamu lihat.

connection-lost = Koneksi putus. { $waiting ->
    [move] Langkahmu dikirim begitu tersambung lagi.
    [resignation] Pesan menyerahmu dikirim begitu tersambung lagi.
    [request] Permintaanmu dikirim begitu tersambung lagi.
   *[nothing] Menyambung lagi…
}
unreachable = Server tak bisa dihubungi. Masih mencoba…
connection-back = Sudah tersambung lagi.
connected = Sekarang kamu tersambung.

confirm-my-moves = Pastikan dulu langkahku
confirm-move = Pastikan
confirm-pit = Sebar dari lubang { $number }? Tekan sekali lagi, atau tekan Pastikan.
move-cancelled = Tidak jadi menyebar.

tell-me = Kabari aku
notices-title = Kabari aku saat giliranku
notices-turn-on = Nyalakan
notices-turn-off = Matikan
notices-off = Perangkat ini bisa mengabarimu saat teman bergabung, jalan, atau memberi tawaran, juga hasil permainannya. Sekarang notifikasi mati.
notices-asking = Sebentar…
notices-on = Sudah menyala. Perangkat ini akan mengabarimu tentang meja-mejamu saat kamu tidak sedang melihatnya.
notices-cannot = { $why ->
    [iphone] Di iPhone atau iPad, tambahkan dulu halaman ini ke Layar Utama: tekan Bagikan, lalu Tambahkan ke Layar Utama, dan buka dari sana.
    [http] Situs ini memakai http biasa, jadi browser tidak mengizinkan notifikasi.
    [browser] Browser ini tidak punya notifikasi. Browser bawaan aplikasi obrolan memang jarang punya.
    [site] Situs ini tidak mengirim notifikasi.
    [blocked] Browsermu tidak mengizinkan notifikasi. Kamu bisa mengizinkannya di pengaturan browser untuk situs ini.
    [service] Browsermu gagal menyiapkan notifikasi. Mungkin diblokir untuk situs ini, atau di jendela penyamaran.
   *[unreached] Situs tak bisa dihubungi, jadi tidak ada yang berubah. Coba lagi, ya.
}
nudge-label = Kalian juga bisa saling colek: kirim tautan ini di obrolan kalian
nudge = Colek
nudge-text = Ayo lanjut main Mancala Kalah! Kamu ditunggu.
