### The CPU's worker, and notation that cannot be read.

engine-not-downloaded = CPU belum terunduh. Periksa koneksimu.
engine-cannot-start = CPU gagal dijalankan di browser ini. Sedang dicoba lagi.
engine-stopped = CPU berhenti, mungkin kekurangan memori. Sedang dijalankan lagi.

bad-link = Ada yang salah di tautan ini: { $reason }.
bad-side = sisi harus S (Selatan) atau N (Utara)
bad-capture = aturan tembak harus standard, empty, atau off
bad-sowing = cara sebar harus single atau avalanche
bad-deal = susunan awal harus usual, random, atau fair
bad-head = biji bonus harus ditulis dengan sisi dan 1 sampai 6 biji, misalnya S3
avalanche-captures = sebar sambung tidak mengenal tembakan, jadi tidak memakai aturan tembak
no-fair-start = awal adil baru terbukti untuk 3 atau 4 biji, dengan tembakan standar atau sebar sambung
already-started = “{ $parameter }” menyiapkan permainan baru, jadi tidak bisa dipakai pada permainan yang sudah disiapkan
bad-clock = jam harus berupa detik dan tambahannya, misalnya 180+2 (10 sampai 10800, tambahan hingga 600), atau 1 sampai 14 hari, misalnya 3d
bad-seeds = biji per lubang harus 3, 4, 5, atau 6
bad-level = level harus dari 400 sampai 2400, kelipatan 100
bad-grade = tingkat kesulitan harus easy, medium, atau hard
bad-theme = tema harus capture, chain, rescue, trap, tempo, atau sweep
bad-number = “{ $parameter }” harus bilangan bulat

position-shape = posisi terdiri dari baris Selatan, baris Utara, dan sisi yang jalan, misalnya 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S
position-row = baris { side } harus terdiri dari enam lubang dan satu lumbung, misalnya 4,4,4,4,4,4:0
position-count = jumlah biji di { $place } harus bilangan bulat
position-turn = sisi yang jalan harus S atau N, atau - untuk permainan yang sudah selesai
position-too-many = satu posisi memuat paling banyak { $most } biji, atau { $all } dengan biji bonus di lumbung
position-empty-row = baris { side } kosong, jadi permainan selesai dan tak ada yang bisa jalan
position-not-swept = pada permainan yang selesai (berakhiran /-), semua biji harus ada di lumbung

bad-move = langkah { $number } tidak bisa dimainkan, sebab { $reason }
move-control-code = karakter kontrol bukan langkah
move-stray = “{ $character }” bukan langkah; tulis langkah seperti S3 S6 N2
move-maybe-number = ini bisa berarti langkah atau nomor langkah; tulis langkah seperti S3 S6 N2
move-maybe-score = ini bisa berarti langkah atau skor; tulis langkah seperti S3 S6 N2, tanpa skor
move-no-number = { $letter } perlu nomor lubang dari 1 sampai 6
move-no-such-pit = tidak ada lubang { $number }; nomor lubang hanya 1 sampai 6
illegal-game-over = permainan sudah selesai
illegal-empty = { $pit } kosong
illegal-out-of-turn = { $pit } itu { $side ->
    [S] lubang Selatan, padahal sekarang giliran Utara
   *[N] lubang Utara, padahal sekarang giliran Selatan
}
