### The ladder, the rating, and saving progress.

play-vs-cpu = Lawan CPU
next-up = Berikutnya
play-opponent = Lawan { $name }
your-rating = Ratingmu
rating-about = { $games ->
    [0] Dihitung dari permainanmu yang tanpa Urungkan atau Petunjuk.
    [1] Setelah { $games } permainan yang dinilai.
   *[other] Setelah { $games } permainan yang dinilai. Rekor: { $best }.
}
rating-graph = { $games ->
    [0] Belum ada permainan yang dinilai
   *[other] Ratingmu berubah dari { $first } menjadi { $last } dalam { $games } permainan terakhir
}
ladder = Tangga
ladder-about = Menang dapat bintang. Kalau tanpa bantuan, bintangnya emas.
opponent-label = { $name } { $level }{ $standing ->
    [beaten] , sudah ditaklukkan
    [helped] , ditaklukkan dengan bantuan
   *[unbeaten] {""}
}
course-progress = { $solved } dari { $all } terjawab
practice-due = { $count } kesalahan untuk diperbaiki
practice-next = { $days ->
    [1] Besok ada lagi
   *[other] Lanjut { $days } hari lagi
}
practice-none = Dari permainanmu
daily-state = { $solved ->
    [true] Terjawab
   *[false] Belum terjawab
}{ $days ->
    [0] {""}
   *[other] {" "}· { $days } hari
}

keep-progress = Simpan kemajuanmu
keep-progress-about = Semuanya ada di browser ini, { $promised ->
    [true] yang sudah setuju untuk menjaganya.
   *[false] dan bisa saja terhapus: Safari menghapusnya kalau kamu seminggu tidak datang.
} Dengan berkas, kemajuanmu aman dan bisa dibawa ke perangkat lain.
keep-progress-blocked = Penyimpanan browser ini diblokir, jadi kemajuanmu tidak tersimpan.
save-to-file = Simpan ke berkas
load-from-file = Muat dari berkas
file-offered = Cari “{ $file }” di folder unduhanmu.
file-foreign = “{ $file }” bukan berkas kemajuan Mancala Kalah, jadi tidak ada yang dimuat.
file-newer = “{ $file }” berasal dari versi situs yang lebih baru, jadi tidak ada yang dimuat. Sambungkan internet, muat ulang halaman ini, lalu coba lagi.
file-unreadable = “{ $file }” tidak terbaca, jadi tidak ada yang dimuat.
file-no-room = Tidak semua isi “{ $file }” bisa disimpan: penyimpanan browser diblokir atau penuh. Jangan hapus berkasnya.
file-loaded = “{ $file }” sudah digabung dengan data di sini{ $games ->
    [0] {""}
   *[other] , dan menambah { $games } permainan
}.{ $damaged ->
    [true] {" "}Sebagian isinya rusak, jadi dilewati.
   *[false] {""}
}
