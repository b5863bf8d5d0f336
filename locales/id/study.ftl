### Review and the analysis board.

back = Mundur
next = Lanjut
another-try = Coba lagi
play-on = Main terus
best-line = Jalur terbaik
branches = Cabang
the-game = Permainan asli
delete-branch = Hapus cabang { $moves }
branch-deleted = Cabang dihapus. Tekan Urungkan untuk mengembalikannya.
too-many-branches = Satu permainan paling banyak punya { $most } cabang. Hapus satu dulu.
opened-in-part = { $fault } Yang ditampilkan hanya bagian yang terbaca.
branch-cut-short = Cabang { $number } terpotong. { $fault }
branches-left-out = Tautan ini punya lebih dari { $most } cabang, jadi sisanya dilewati.
to-move = Giliran { side }
thinking = Berpikir…
hidden-while-trying = Disembunyikan selagi kamu mencoba.
certainty = { $certainty ->
    [exact] pasti
   *[estimate] perkiraan
}
line-with-certainty = { $moves } ({ certainty })

table-game = Permainan { $number }: { $south } dan { $north }. { $result }.
back-to-table = Kembali ke meja
back-to-game = Ke permainan

outlook = { $certainty ->
    [exact] { $by ->
        [0] Seri dengan langkah terbaik
       *[other] Dengan langkah terbaik, { side } menang dengan selisih { $by }
    }
   *[estimate] { $by ->
        [0] Kira-kira imbang
       *[other] { side } unggul sekitar { $by } biji
    }
} ({ certainty })
about = { $certainty ->
    [exact] {""}
   *[estimate] sekitar{" "}
}
brings = { $result ->
    [win] berujung unggul { about }{ $by } biji
    [loss] berujung tertinggal { about }{ $by } biji
   *[draw] { $certainty ->
        [exact] berujung seri
       *[estimate] tampak imbang
    }
}
pit-value = nilai { $certainty ->
    [exact] pasti
   *[estimate] perkiraan
} { $value }{ $rank ->
    [best] , terbaik
   *[less] {""}
}
value = { about }{ $value }
grade = { $grade ->
    [best] terbaik
    [good] bagus
    [slip] kekeliruan
    [mistake] kesalahan
   *[blunder] blunder
}
graded = { grade }, { $value }
graded-error = { grade }, { $value }. { $best } bernilai { $best_value }

review-blank = Mainkan kedua sisi. Tiap lubang menunjukkan selisih akhir kalau dipilih.
review-progress = Mengulas: { $done } dari { $moves } langkah…
review-flawless = { $who ->
    [both] Tak ada yang salah langkah
    [you] Kamu tak pernah salah langkah
   *[other] { $name } tak pernah salah langkah
}{ $certainty ->
    [exact] {""}
   *[estimate] , sejauh yang bisa dilihat CPU
}.
review-lead = { $turned ->
    [true] Keadaan berbalik di langkah { $number }
   *[false] Yang paling merugikan adalah langkah { $number }
}: langkah lain { $best_brings }, tetapi { $who ->
    [you] kamu
   *[other] { $name }
} memilih { $pit }, yang { $brings } ({ certainty }).
review-brief = { $turned ->
    [true] Keadaan berbalik di langkah { $number }, { $pit }.
   *[false] Paling merugikan: langkah { $number }, { $pit }.
}
resigned-too-soon = { subject } terlalu cepat menyerah: langkah terbaik dari situ { $brings }.
error-verdict = { $pit } itu { grade }: { $brings }.
percent = { $percent }%
accuracy = { $who ->
    [you] Akurasimu
   *[other] Akurasi { $name }
}
note-accuracy = akurasi { $percent }%
error-count = { $count } { $grade ->
    [blunder] blunder
    [mistake] kesalahan
   *[slip] kekeliruan
}
all-moves = Semua langkah
show-why = Kenapa?
next-error = Kesalahan lain
retry-verdict = { $right ->
    [true] Betul! { $pit } { $brings }.
   *[false] Bukan { $pit }: langkah itu { $brings }.
}
try-that-move-again = Ulangi langkah
find-better = Cari langkah yang lebih baik daripada { $pit }.

graph = Grafik selisih akhir, per langkah
graph-legend = Batang ke atas atau ke kiri: Selatan unggul. Batang kosong dan ≈ berarti perkiraan. Titik berarti kesalahan.
graph-move = Langkah { $number }
graph-verdict = Langkah { $number }, { $pit }, { grade }. { $outlook }

paste = Tempel permainan
paste-field = Langkah, posisi, atau tautan
paste-open = Buka
paste-empty = Belum ada permainan di sini. Tempel langkah, posisi, atau tautan.
paste-too-long = Itu terlalu panjang untuk satu permainan. Batasnya sejuta karakter.
paste-repeat = Baris { $line } memulai permainan kedua. Tempel satu permainan saja.
paste-unclear = “{ $word }” di baris { $line } mungkin bagian dari permainan. Perbaiki, atau sisakan langkahnya saja.
paste-move-fault = Periksa langkah { $number } (baris { $line }, kolom { $column }): { $reason }.
paste-fault = Itu bukan permainan: { $reason }.
paste-not-a-game = Tautan itu tidak memuat permainan. Buka tautannya, lalu tekan Ulas setelah permainan selesai.

edit = Ubah
edit-title = Ubah posisi
edit-apply = Pakai posisi ini
editor-rules = Aturan
editor-turn = Giliran
editor-keypad = Biji di tempat yang dipilih
editor-clear = Hapus
editor-add-ten = +10
editor-prompt = Berapa biji di { $place }? Total: { $total }.
editor-complete = Total: { $total }. Ketuk tempat mana pun untuk mengubahnya.
editor-odd-total = Jumlahnya { $total } biji, bukan { $usual }. Periksa lubang dan kedua lumbung.
editor-insist = Sudah benar
editor-fault = Belum bisa: { $reason }. Total, termasuk lumbung: { $total }.
variant-name = { $variant ->
    [avalanche] Sambung
    [off] Tanpa tembak
    [empty] Tembak “kosong”
   *[standard] Tembak
}

solve = Pecahkan
copy-your-board = Salin papanmu
edit-board = Ubah papan
play-turn = Mainkan giliran
best-turn = Giliran terbaik
analyse-board = Analisis
board-cannot-open = Papan tak bisa dibuka
play-moves = { $side ->
    [S] Mainkan
   *[N] Terbaik bagi Utara:
} { $moves }{ $more ->
    [0] {""}
   *[other] {" "}+ { $more } lagi
}
tap-reply = Ketuk balasan { side }
turn-steps = giliran terbaik: langkah { $numbers }
best-turn-spoken = Giliran terbaik { side } adalah { $moves }. { $outlook }.
proving = { $millions ->
    [0] Membuktikan…
   *[other] Membuktikan: { $millions } juta posisi…
}
outlook-proving = { $outlook }. { proving }
outlook-out-of-reach = { $outlook }. Bijinya terlalu banyak untuk dibuktikan.

share-title = Bagikan permainan ini
share-link = Sebagai tautan
share-text = Sebagai teks
