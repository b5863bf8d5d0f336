### The front page.

rules-title = Mancala Kalah, saudara congklak: pelajari aturannya dan main gratis
rules-description = Pelajari Mancala Kalah, permainan mirip congklak, dalam dua menit. Lalu main dengan teman lewat tautan, atau lawan CPU walau
    tanpa internet. Gratis, tanpa akun.
rules-heading = Mancala Kalah, permainan sebar biji
rules-lede = Ambil segenggam biji, lalu jatuhkan satu per satu keliling papan. Yang mengumpulkan lebih banyak menang.
    Asal bisa berhitung, kamu bisa main.
rules-opening-caption = Siap dimulai: empat biji di tiap lubang, dan Selatan jalan dulu.
rules-facts-html = <li><b>2</b> pemain</li> <li><b>5–10</b> menit</li> <li><b>5+</b> tahun</li>
    <li><b>12</b> lubang</li> <li><b>2</b> lumbung</li> <li><b>48</b> biji</li>
rules-changed-html = Aturan ini terakhir diubah pada <time datetime="2027-01-05">5 Januari 2027</time>.

rules-family = Dari keluarga yang sangat tua
rules-family-text = Mancala bukan satu permainan, melainkan ratusan: keluarga kuno permainan sebar biji dari Afrika,
    Timur Tengah, dan Asia, termasuk congklak atau dakon. Yang ini anggotanya yang modern, dan namanya “Kalah”. Itu cuma nama, kok,
    bukan lawan kata “menang”! Kotak bertuliskan “mancala” sering berisi permainan ini.

rules-how = Cara main
rules-how-html = Kedua pemain disebut Selatan dan Utara. Masing-masing punya sebaris enam <b>lubang</b> kecil, dan satu
    <b>lumbung</b> besar di ujung baris itu. Kumpulkan biji di lumbungmu lebih banyak daripada di lumbung
    lawan. Selatan selalu jalan dulu, dan sesudah itu tidak boleh bertukar sisi.

rules-sow = Sebar
rules-sow-text = Pilih lubang yang berisi di barismu, lalu ambil semua bijinya. Ikuti panah,
    berlawanan arah jarum jam, dan jatuhkan satu biji di tiap tempat yang kamu lewati. Lumbungmu ikut diisi. Lumbung
    lawan dilompati. Kalau bijinya banyak sekali, kamu bisa keliling papan dan mengisi lubang asalnya juga.
rules-sow-caption = Selatan menyebar dari lubang S5. Keempat bijinya masuk ke S6, lumbung Selatan, N1, dan N2.

rules-again = Jalan lagi
rules-again-text = Kalau biji terakhirmu jatuh di lumbungmu, kamu jalan lagi, kecuali langkah itu mengakhiri permainan.
    Ini boleh terjadi berkali-kali.
rules-again-task = Coba: lubang mana yang berakhir di lumbungmu?
rules-again-praise = Betul! Kamu boleh jalan lagi.

rules-capture = Tembak
rules-capture-text = Kalau biji terakhirmu jatuh di lubang kosong di barismu sendiri, lihat lubang di seberangnya. Ada
    bijinya? Tembak! Semuanya masuk ke lumbungmu, bersama biji terakhirmu tadi. Kalau lubang seberang kosong,
    tidak ada yang ditembak. Kena atau tidak, giliranmu selesai.
rules-capture-task = Coba: berhentilah di lubang kosongmu.
rules-capture-praise = Betul! Enam biji masuk lumbungmu.

rules-sweep = Sapu dan hitung
rules-sweep-text = Permainan selesai begitu salah satu baris kosong, siapa pun yang mengosongkannya. Sisa biji di baris
    satunya disapu ke lumbung pemilik baris itu. Yang isi lumbungnya lebih banyak menang; kalau sama, seri. Walaupun ada yang sudah
    mendapat lebih dari separuh biji, permainan tetap berlanjut.
rules-sweep-task = Coba: sebar biji terakhirmu.
rules-sweep-praise = Utara menyapu, tapi kamu menang 26 lawan 22!

rules-options = Variasi permainan
rules-options-text = Semua ini ada di Rincian saat kamu menyiapkan permainan.
rules-seeds-text = Mulai dengan 3, 4, 5, atau 6 biji. Biasanya empat. Makin banyak biji, makin lama dan menantang permainannya.
rules-captures-html = <li><b>Standar</b> adalah aturan nomor 3 di atas.</li>
    <li><b>Tanpa</b> berarti tidak ada tembakan sama sekali. Ini lebih mudah untuk anak kecil.</li>
    <li><b>Kosong</b> memasukkan biji terakhirmu ke lumbung walaupun lubang seberang kosong. Aturan ini dipakai para peneliti
    Mancala Kalah.</li>
rules-empty-caption = Dengan aturan Kosong: biji terakhir Selatan jatuh di S6, seberangnya kosong, tapi biji itu tetap masuk lumbung.

rules-avalanche-text = Mirip congklak: kalau biji terakhirmu jatuh di lubang yang sudah berisi, di baris mana pun, ambil semua isinya
    dan terus sebar. Kalau berhenti di lubang kosong, giliranmu selesai. Kalau berhenti di lumbungmu, kamu jalan lagi.
    Tidak ada tembakan. Baris kosong baru diperiksa setelah kamu berhenti.
rules-avalanche-task = Coba: sambung terus sampai lumbungmu.
rules-avalanche-praise = Betul! Dua genggam, dan kamu boleh jalan lagi.
rules-starts-html = <li><b>Biasa</b> berarti isi semua lubang sama. Dengan langkah terbaik, Selatan menang dengan selisih 8, atau 42
    dalam sebar sambung.</li>
    <li><b>Acak</b> membagi biji yang sama secara tidak rata, tanpa lubang kosong.</li>
    <li><b>Adil</b> adalah awal acak yang sudah dibuktikan seri oleh pemecah papan, jadi tak ada sisi yang diuntungkan.
    Tersedia untuk 3 atau 4 biji, dengan tembakan standar atau sebar sambung.</li>
rules-clock-text = Tidak ada jam, kecuali kamu memilihnya: 3, 5, atau 10 menit per pemain ditambah beberapa detik tiap giliran, atau 1, 3, atau 7 hari per giliran.
    Jam mulai berdetak setelah kedua pemain melangkah, dan berhenti selama biji disebar. Kalau waktumu habis, lawan menang, kecuali lumbungmu sudah berisi
    lebih dari separuh biji.
rules-head-text = Satu pemain mulai dengan paling banyak enam biji bonus di lumbungnya, supaya anak bisa menang melawan orang dewasa
    yang main sungguh-sungguh. Saat tanding ulang, biji bonus tetap untuk pemain yang sama.

rules-reading = Membaca papan
rules-reading-html = <li>Selatan ada di bawah. Di ponsel, papannya tegak dan Selatan ada di kiri. Tekan Putar
    untuk membaliknya.</li>
    <li>Angka besar di samping tiap lubang dan lumbung adalah jumlah bijinya.</li>
    <li>Cincin emas berarti lubang itu bisa kamu mainkan. Garis putus-putus menandai tempat jatuhnya biji terakhir.</li>
    <li>Tunjuk sebuah lubang, atau tahan jarimu di atasnya, untuk melihat di mana biji terakhirnya akan jatuh. Geser ke luar kalau
    tidak jadi.</li>
    <li>Ketuk papan saat biji bergerak supaya lebih cepat.</li>
rules-keyboard = Dengan papan ketik atau pembaca layar
rules-keyboard-text = Setiap langkah dibacakan, dan tiap lubang menyebutkan pemilik serta jumlah bijinya.

rules-cpu = Seberapa jago CPU-nya?
rules-cpu-text = Ada 21 level, dari 400 sampai 2400, masing-masing punya nama dan wajah. Level 400 cukup ramah untuk anak lima tahun yang baru pertama
    main. Mudah itu 700, Normal 1200, dan Sulit 1800. Level 2400 main sebaik yang ia bisa, dan sering kali
    sempurna. Angka ini skala kami sendiri, bukan rating catur.
rules-solve-html = Sedang main di papan kayu atau aplikasi lain? <a href="/solve">Salin papannya di sini</a> untuk melihat
    giliran terbaik, dengan aturan tembak atau sambung.
rules-more-html = Masih ada pertanyaan? <a href="/faq">Baca Tanya jawab</a>.
