### The course and practice.

chapter-task = { $chapter ->
    [counting] Berhenti di lumbungmu
    [captures] Cari tembakan terbaik
    [chains] Jalan lagi, dan lagi
    [defence] Selamatkan bijimu
    [laps] Keliling, lalu tembak
    [traps] Pasang jebakan
    [hoarding] Tahan biji di barismu
    [starving] Buat Utara kehabisan biji
   *[opening] Cari awal terbaik
}
chapter-advice = { $chapter ->
    [counting] Hitung jarak dari tiap lubang. Mana yang bijinya pas?
    [captures] Berhentilah di lubang kosongmu yang seberangnya berisi.
    [chains] Urutan itu penting. Tiap langkah mengubah lubang yang dilewati.
    [defence] Utara bisa berhenti di lubang kosong mana? Apa isi seberangnya?
    [laps] Biji yang banyak bisa kembali ke barismu. Di mana habisnya?
    [traps] Siapkan tembakan yang sulit dihindari Utara.
    [hoarding] Sisa biji di barismu nanti jadi milikmu.
    [starving] Jangan beri Utara biji, maka barisnya cepat kosong.
   *[opening] Sering kali yang terbaik adalah jalan lagi, atau menjaga bijimu.
}
chapter-about = { $chapter ->
    [counting] Jarak lubang 6 ke lumbungmu satu, jarak lubang 5 dua, dan seterusnya. Kalau jumlah biji sama dengan jaraknya, biji terakhir masuk lumbung dan kamu jalan lagi.
    [captures] Kalau biji terakhirmu jatuh di lubang kosong di barismu, biji di seberangnya kena tembak. Cari dulu lubang kosongmu, lalu hitung mundur.
    [chains] Jalan lagi bisa terjadi berkali-kali, sebab tiap biji yang jatuh mengubah isi lubang. Biasanya lebih baik mulai dari lubang yang paling dekat dengan lumbungmu.
    [defence] Sebelum jalan, bayangkan langkah Utara. Kalau lubangmu yang penuh bisa ditembak, sebar isinya, atau gagalkan tembakan itu dengan mengubah isi lubang Utara.
    [laps] Delapan biji atau lebih bisa melewati baris Utara dan habis di barismu sendiri. Kalau tepat tiga belas, biji terakhir jatuh di lubang asalnya, yang sudah kosong.
    [traps] Langkah kecil bisa mengosongkan lubang, atau mengisi lubang sebelumnya. Kalau Utara tak bisa mencegah tembakan tanpa lebih rugi, jebakanmu sudah siap.
    [hoarding] Saat salah satu baris kosong, sisa biji di barismu jadi milikmu. Biarkan lubang yang penuh, dan pilih langkah pendek yang tidak keluar dari barismu.
    [starving] Utara harus jalan, walaupun barisnya jadi kosong. Pilih langkah yang tidak sampai ke sana, maka permainan selesai saat barismu masih penuh.
   *[opening] Awal terbaik adalah lubang 3 supaya jalan lagi, lalu lubang 6. Kalau dapat giliran kedua, kamu sering bisa membalas dengan jalan lagi juga.
}
exercises = Posisi
exercise-note = { $name } · { $step }/{ $steps }
exercise-label = Posisi { $step }{ $solved ->
    [true] , terjawab
   *[false] {""}
}
exercise-right = { $moves } yang terbaik.
exercise-wrong = { $pit } berakhir di { $landing }.
no-such-exercise = Bab atau posisi itu tidak ada dalam pelajaran.
keep-going = Bagus! Teruskan
well-done = Hebat
course-end = Semua pelajaran selesai
progress-not-saved = Ini tidak tersimpan: penyimpanan browser diblokir atau penuh.
not-quite = Belum tepat
the-answer = Jawabannya
checking = Memeriksa langkah itu…
back-to-learn = Kembali ke Belajar

practice-about = Posisi-posisi ini berasal dari permainanmu sendiri, diputar supaya kamu jadi Selatan. Yang sudah kamu perbaiki muncul lagi setelah 1, 3, 7, 16, dan 35 hari.
practice-note = { $count ->
    [0] hari ini selesai
   *[other] { $count } lagi
}
find-best-move = Cari langkah terbaik
you-once-played = Waktu itu kamu memilih lubang { $number }. Ada yang lebih baik.
looking-for-mistakes = Memeriksa permainan terakhirmu…
nothing-to-practise = Belum ada latihan
practice-empty = Main dulu, yuk. Kalau ada kesalahan, nanti muncul di sini.
practice-back-in = { $days ->
    [1] Latihan berikutnya muncul besok.
   *[other] Latihan berikutnya muncul { $days } hari lagi.
}
