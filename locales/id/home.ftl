### "Your games", "Forget me", and what moves on the front page.

game-state = { $moves } langkah · { $when }
just-now = baru saja
minutes-ago = { $count } menit lalu
hours-ago = { $count } jam lalu
days-ago = { $count } hari lalu
your-games = Permainanmu
time-to-go = sisa { $time }
offer-waits = { $proposal ->
    [draw] Ada tawaran seri
    [takeback] Ada permintaan ralat
   *[rematch] Ada ajakan tanding ulang
}
tables-need-network = { $listed ->
    [true] Situs tak bisa dihubungi, jadi permainan dengan teman mungkin sudah berubah.
   *[false] Permainan dengan teman akan muncul saat kamu tersambung ke internet.
}
row-button = { $action ->
    [away] Sembunyikan
    [back] Kembalikan
   *[remove] Hapus
}: { $title }. { $headline }, { $state }
not-put-away = Situs tak bisa dihubungi, jadi permainan itu tetap di tempatnya.
table-put-away = Permainan disembunyikan sampai ada perubahan. Tekan Lihat lainnya untuk menemukannya.
game-removed = Permainan sudah dihapus.
put-back = Kembalikan
game-put-back = Permainan sudah dikembalikan.
show-more = Lihat lainnya

forget-me = Lupakan aku
forget-question = Lupakan aku di perangkat ini?
forget-yes = Ya, lupakan aku
forget-losses = Kursi yang akan hilang: { $known ->
    [unknown] tidak ada, sampai server bisa dihubungi
    [none] tidak ada
   *[some] { $seats }
}. Permainan tersimpan yang akan hilang: { $games }.
forget-unsent = Langkah atau permintaan yang belum terkirim akan hilang.
forget-rooms = Tempatmu di { $count } ruang akan hilang. Kalau kamu panitianya, salin dulu tautan rahasia dari Pengaturan ruang itu.
forget-notices = Perangkat ini tidak akan dikabari lagi saat giliranmu.
forget-progress = Tangga, rating, pelajaran, dan latihanmu akan hilang. Kalau masih perlu, simpan dulu ke berkas di halaman Belajar.
forget-streak = Catatan teka-teki beruntun dan rekormu akan hilang.
forget-settings = Pengaturanmu akan hilang: kecepatan, suara, dan lainnya, juga pilihan permainan terakhirmu.
forget-advice = Supaya kursi tidak hilang, salin dulu tautan lanjutnya ke luar perangkat ini: buka mejanya, lalu Tautan.
forgotten = Browser ini sudah melupakanmu.
forgotten-offline = Permainan tersimpan dan pengaturan sudah dihapus. Untuk menghapus kursimu juga, coba lagi saat ada internet.

lesson-wrong = Bukan yang itu: bijinya habis di { $landing }. Coba lagi!
continue-game = Lanjutkan
your-room = Kembali ke ruangmu
continue-any = Permainanmu
continue-your-turn = Menunggumu: { $name }
continue-awaited = { $count } permainan menunggumu
