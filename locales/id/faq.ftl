### Questions and answers.

faq-title = Pertanyaan tentang Mancala Kalah
faq-description = Siapa yang bisa main Mancala Kalah, berapa biayanya, cara mengundang teman, main tanpa internet, dan apa yang disimpan situs ini.
faq-heading = Tanya jawab

faq-players = Berapa orang yang bisa main?
faq-players-answer = Dua. Main dengan teman lewat tautan, bergantian di satu perangkat, atau lawan CPU. Selain itu, sampai { $spectators } orang bisa menonton di satu meja.

faq-age = Mulai umur berapa boleh main?
faq-age-answer = Sekitar lima tahun, atau asal sudah bisa menghitung biji. Itu hanya saran: kami tidak pernah menanyakan atau memeriksanya. Tidak ada
    obrolan, dan tak ada yang bisa masuk ke mejamu tanpa tautannya.

faq-cost = Berapa biayanya?
faq-cost-answer = Gratis. Tanpa iklan dan tanpa akun pula.

faq-length = Berapa lama sekali main?
faq-length-answer = Lima sampai sepuluh menit. Kalau tidak memakai jam, kamu boleh berhenti dan melanjutkan beberapa hari kemudian. Lawan tidak jadi menang hanya karena kamu pergi.

faq-clock = Bisakah main pakai jam, atau sehari selangkah?
faq-clock-answer = Bisa. Tekan Main, buka Rincian, lalu pilih jam: beberapa menit per pemain, atau beberapa hari per giliran. Kalau waktumu habis,
    lawan menang, kecuali lumbungmu sudah berisi lebih dari separuh biji. Kalau situs ini sempat mati, waktu yang hilang dikembalikan.

faq-notices = Bisakah aku dikabari saat giliranku?
faq-notices-answer = { $sends ->
    [true] Bisa. Di meja, buka Lainnya lalu tekan “Kabari aku saat giliranku”. Di iPhone, tambahkan dulu situs ini ke Layar Utama.
   *[false] Situs ini tidak mengirim notifikasi.
} Halaman depan dan halaman Main selalu menunjukkan permainan yang menunggumu. Kalau browser tidak bisa mengabarimu, ada tombol Colek untuk membagikan tautannya di obrolan kalian.

faq-class = Bisakah satu kelas atau klub main bersama?
faq-class-answer = Bisa, sampai { $players } pemain sekaligus. Tekan Main, “Kelas atau klub”, lalu Buka ruang, dan tayangkan halaman itu di depan kelas. Semua
    mengetik kodenya. Situs ini memasangkan pemain tiap babak, menampilkan semua papan, dan mencatat klasemen.

faq-phone = Bisakah main di ponsel?
faq-phone-answer = Bisa, lewat browser, tanpa memasang apa pun. Kalau mau, pilih “Tambahkan ke Layar Utama” di menu
    browser supaya terbuka seperti aplikasi.

faq-invite = Bagaimana cara mengundang teman?
faq-invite-answer = Tekan Main, Buka meja, lalu Undang. Kirim tautannya, atau minta temanmu memindai
    kodenya. Yang pertama menekan Gabung mendapat kursinya.

faq-device = Bisakah aku melanjutkan di perangkat lain?
faq-device-answer = Untuk permainan di meja, bisa: buka Tautan, lalu kirim tautan lanjut ke dirimu sendiri. Rahasiakan, sebab siapa pun yang memegangnya
    bisa memakai kursimu; kalau bocor, batalkan di sana. Permainan melawan CPU tetap di browser tempat kamu memulainya.

faq-locked-out = Temanku bergabung lewat aplikasi obrolan, dan sekarang tak bisa masuk lagi. Bagaimana, ya?
faq-locked-out-answer = Kursi melekat pada browser yang mengambilnya, jadi coba ketuk tautan di obrolan yang sama. Kalau belum bisa,
    buka Lainnya, Tautan, lalu “Teman tak bisa masuk?”. Kamu akan mendapat meja baru dengan langkah yang sama, dan undangan baru untuk dikirim.

faq-offline = Bisakah main tanpa internet?
faq-offline-answer = Bisa. Setelah sekali berkunjung, aturan, CPU, permainan di satu perangkat, ulasan, pemecah papan, pelajaran, dan teka-teki bisa dipakai
    tanpa jaringan. Hanya meja bersama teman yang perlu koneksi.

faq-avalanche = Bisakah main sebar sambung, atau di papan acak?
faq-avalanche-answer = Bisa. Tekan Main, lalu buka Rincian. Di sana ada sebar sambung seperti di congklak, awal acak,
    awal adil yang terbukti seri, dan biji bonus untuk pemain yang lebih kecil.
faq-solve = Bisakah aku tahu langkah terbaik di papanku sendiri?
faq-solve-answer = Bisa. Buka “Pecahkan papan”, lalu salin isi lubang dari papan kayu atau aplikasi lain, dengan aturan tembak atau
    sambung. Seluruh langkah untuk giliran terbaik langsung muncul, dan biasanya terbukti dalam beberapa detik.
faq-better = Bagaimana supaya makin jago?
faq-better-answer = Buka Belajar. Ada tangga berisi 21 lawan, pelajaran singkat, dan latihan dari kesalahanmu sendiri. Sehabis
    main, tekan Ulas untuk melihat kapan keadaan berbalik, dan kenapa.
faq-progress = Apakah kemajuanku disimpan?
faq-progress-answer = Kemajuanmu ada di browser, dan kami meminta browser menjaganya. Safari menghapus data situs yang seminggu tidak dikunjungi,
    kecuali situsnya ada di Layar Utama. Supaya aman, atau untuk pindah perangkat, buka Belajar lalu tekan “Simpan ke berkas”.
faq-languages = Apakah ada bahasaku?
faq-languages-answer = Tekan bola dunia di atas, atau Lainnya lalu Bahasa. Tiap pemain di meja melihat bahasanya sendiri. Terjemahannya
    ditulis oleh model bahasa dan belum diperiksa penutur asli.
faq-stored = Apa yang disimpan, dan berapa lama?
faq-stored-answer = Untuk tiap meja, server menyimpan nama yang kalian ketik dan langkah dari semua permainan di
    sana. { $retention } Cookie mengingat kursi dan bahasamu. Permainan lain dan pengaturanmu tetap di
    browsermu sendiri. Tidak ada yang dikirim ke pihak lain, kecuali kamu menyalakan notifikasi.

faq-children = Data anak apa yang disimpan sebuah ruang?
faq-children-answer = Nama yang diketik atau diberikan kepada tiap anak, langkahnya, dan hasilnya. Nama depan atau nama karangan sudah cukup. Satu cookie
    menjaga tempatnya, dan ruang menyimpan bentuk tersamar dari beberapa alamat jaringan pertama yang memakainya, supaya sekolah tidak pernah terhalang masuk.
    Hanya panitia yang melihat daftar nama; pemain melihat nama lawannya. Ruang tidak pernah masuk daftar umum atau diindeks. { $retention }

faq-sent = Apa isi notifikasi, dan lewat siapa dikirimnya?
faq-sent-answer = Nama lawan, apa yang terjadi, tautan meja, dan jumlah permainan yang menunggumu. Notifikasi dikirim lewat
    layanan push browsermu, yang dikelola Google, Apple, Mozilla, atau Microsoft. Isinya dienkripsi, jadi layanan itu hanya tahu bahwa situs ini mengirim
    sesuatu ke perangkatmu, dan kapan. Kami menyimpan alamat push perangkatmu sampai kamu mematikan notifikasi atau menekan Lupakan aku.

faq-clear = Bagaimana menghapus dataku dari perangkat bersama?
faq-clear-answer = Tekan Main, lalu Lupakan aku. Kamu bisa melihat dulu apa saja yang akan hilang sebelum dihapus.
