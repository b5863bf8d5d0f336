### Puzzles.

puzzles = Teka-teki
puzzle-kinds = Jenis teka-teki
puzzle-themes = Tema
puzzle-kind = { $kind ->
    [easy] Mudah
    [medium] Sedang
    [hard] Sulit
    [capture] Tembakan
    [chain] Berantai
    [rescue] Selamatkan
    [trap] Jebakan
    [tempo] Tempo
   *[sweep] Sapuan
}
puzzle-note = { $kind } · { $streak } beruntun
daily-note = hari ini{ $days ->
    [0] {""}
   *[other] {" "}· { $days } hari
}
daily-streak = Hari berturut-turut: { $days }. Rekor: { $best }.
daily-done = { $solved ->
    [true] Ini sudah kamu pecahkan
   *[false] Jawabannya sudah kamu lihat
}
share-result = Bagikan hasilmu
daily-shared = Teka-teki Mancala Kalah, { $date }: terjawab { $tries ->
    [1] sekali coba
   *[other] setelah { $tries } kali coba
}.{ $days ->
    [0] {""}
    [1] {""}
   *[other] {" "}{ $days } hari berturut-turut!
}
plays-perfectly = main sempurna
streak = Benar beruntun: { $now }. Rekormu: { $best }.
analyse-puzzle = Analisis teka-teki ini
show-answer = Jawaban
to-the-end = Ke akhir
next-puzzle = Teka-teki lain

finding-puzzle = Mencari teka-teki…
puzzle-cannot-open = Teka-teki tak bisa dibuka
puzzle-goal = { side } jalan dan { $goal ->
    [win] menang
   *[draw] seri
}
only-one-move = Hanya satu langkah yang tepat.
best-play = Langkah terbaik dari sini…
puzzle-answer = Jawabannya { $pit }, yang { $brings }.
puzzle-right = Benar! { $pit } { $brings }.
puzzle-wrong = Bukan { $pit }: langkah itu { $brings }.

avalanche-puzzles = Sambung
turn-goal = { side } menang dalam 1 giliran
only-one-turn = Isi lumbungmu sampai { $seeds } biji sebelum giliran berganti.
turn-won = Langsung menang
turn-passed = Giliran sudah berganti
turn-right = Benar! { $seeds } dari { $total } biji jadi milikmu.
turn-answer = Jawabannya { $moves }, yang mendapat { $seeds } dari { $total } biji.
turn-wrong = Lumbungmu baru berisi { $seeds } biji, padahal perlu { $needed }.
