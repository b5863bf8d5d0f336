### Pages that the server renders.

site-name = Mancala Kalah
site-description = Main Mancala Kalah, saudara congklak, dengan teman atau CPU.
site-navigation = Situs
nav-rules = Aturan
nav-learn = Belajar
nav-analysis = Analisis
nav-faq = Tanya jawab
footer = Gratis. Tanpa akun, tanpa iklan, tanpa pelacakan.
start-download = Permainan belum terunduh. Periksa koneksimu; halaman ini akan terus mencoba.
start-browser = Browser ini tidak bisa menjalankan permainan karena perlu WebAssembly. Perbarui dulu, atau coba browser lain.
play = Main

learn-tile = Makin jago
learn-title = Makin jago main Mancala Kalah: tangga, pelajaran, dan latihan
learn-description = Naiki tangga berisi 21 lawan, ikuti pelajaran singkat Mancala Kalah, dan berlatih dari kesalahanmu sendiri. Gratis, bisa tanpa internet.
learn-heading = Makin jago
course-title = Pelajaran Mancala Kalah
practice-title = Latihan Mancala Kalah dari kesalahanmu

play-title = Main Mancala Kalah
play-description = Mulai main Mancala Kalah dengan teman lewat tautan, dengan CPU, atau dengan orang di sebelahmu.
play-heading = Mau main dengan siapa?
young-player = Pemain cilik
young-player-about = Tiga biji, tanpa tembak, sebar pelan, dan CPU yang baik hati.
ladder-link-about = Taklukkan 21 lawan, dari anak ayam sampai naga.
a-friend = Teman
a-friend-about = Buka meja, lalu kirim tautannya.
open-table = Buka meja
the-cpu = CPU
the-cpu-about = Selalu siap, walau tanpa jaringan.
play-the-cpu = Lawan CPU
beside-you = Orang di sebelahmu
beside-you-about = Bergantian di perangkat ini.
play-on-this-device = Main di perangkat ini

your-name = Namamu
your-side = Sisimu
goes-first = jalan dulu
goes-second = jalan kedua
random = Acak
toss-a-coin = lempar koin
as-north = sebagai Utara
random-side = sisi acak
strength = Kekuatan
level = Level
any-level = Level bebas
level-easy = Mudah
level-normal = Normal
level-hard = Sulit
level-named = { $level } ({ $name })
details = Rincian
capture-rule = Tembak
capture-name = { $capture ->
    [off] Tanpa
    [empty] Kosong
   *[standard] Standar
}
sowing-rule = Cara sebar
sowing-name = { $sowing ->
    [avalanche] Sambung
   *[single] Sekali
}
sowing-about = { $sowing ->
    [avalanche] sebar terus
   *[single] segenggam
}
start = Awal
deal-name = { $deal ->
    [random] Acak
    [fair] Adil
   *[usual] Biasa
}
deal-about = { $deal ->
    [random] isi tak rata
    [fair] terbukti seri
   *[usual] isi rata
}
clock = Jam
no-clock = Tanpa jam
usual-game = Kembali ke permainan biasa
head-start = Biji bonus
no-head-start = Tidak ada
seeds-per-pit = Biji per lubang
capture-about = { $capture ->
    [off] lebih mudah
    [empty] selalu masuk
   *[standard] aturan biasa
}

name-moods = Jago, Ceria, Lucu, Cerdik, Imut, Riang, Baik, Mujur, Jeli, Gesit
name-animals = Kancil, Elang, Paus, Nuri, Koala, Tupai, Rusa, Panda, Merak, Zebra
suggested-name = { $animal } { $mood }

local-description = Main Mancala Kalah di browsermu. Gratis dan bisa tanpa internet.
cpu-title = Lawan CPU di Mancala Kalah
one-device-title = Main Mancala Kalah berdua di satu perangkat
analysis-title = Papan analisis Mancala Kalah
analysis-description = Ulas permainan Mancala Kalah atau jelajahi posisi apa pun, dengan nilai yang dibuktikan pemecah papan.
play-from-here = Main dari posisi ini
solve-heading = Pecahkan papan
solve-title = Pemecah papan: giliran terbaik di papan Mancala Kalah mana pun
solve-description = Salin papan dengan aturan tembak atau sambung dalam beberapa ketukan, dan dapatkan giliran yang terbukti terbaik. Gratis, di ponselmu.
puzzles-title = Teka-teki Mancala Kalah
puzzles-description = Satu teka-teki Mancala Kalah tiap hari, dan boleh tambah sesukamu. Masing-masing punya satu jawaban yang terbukti.
table-title = Permainan Mancala Kalah
table-description = Tonton langsung permainan Mancala Kalah ini.
needs-scripts = Biji hanya bisa bergerak dengan JavaScript. Nyalakan dulu, ya.

keys = Tombol
key-enter = Enter
key-space = Spasi
keys-arrows = Pindah antarlubang
keys-sow = Sebar isi lubang ini
keys-digits = Sebar isi salah satu lubangmu
keys-rows = Bacakan baris Selatan atau Utara
keys-read = Bacakan skor atau giliran tadi
keys-replay = Lihat lagi giliran tadi
keys-undo-hint = Urungkan, petunjuk
keys-flip-mute = Putar, bisukan
keys-step = Mundur atau maju, saat analisis

invite-a-friend = Undang teman
invite-label = Yang pertama menekan Gabung mendapat kursinya
watch-label = Tautan tonton: untuk siapa saja yang mau menonton
resume-label = Tautan lanjut: kursimu di perangkat lain. Rahasiakan, ya
cancel-links = Batalkan tautan lanjut lama
cancel-links-question = Batalkan tautan lanjut lamamu?
cancel-links-about = Tautan yang pernah kamu salin tidak akan berlaku lagi, dan perangkatmu yang lain kehilangan kursi ini.
    Browser ini tetap memegangnya dan mendapat tautan baru.
cancel-links-invite = Undanganmu ikut berubah, jadi kirimlah lagi.
cancel-links-yes = Ya, batalkan
links-cancelled = Tautan lama sudah dibatalkan
links-cancelled-about = Sekarang hanya browser ini yang memegang kursimu. Tautan lanjut yang baru ada di meja, di bagian Tautan.
carry-on = Teman tak bisa masuk?
carry-on-question = Lanjutkan di meja baru?
carry-on-about = Kalau { $name } bergabung di satu browser lalu pindah ke browser lain, kursinya tidak bisa ikut. Di meja baru, permainan dan langkahnya tetap sama, dan ada undangan baru untuk kamu kirim.
carry-on-old-table = Meja ini tidak berubah, dan { $name } tetap punya kursi di sini. Meja ini disembunyikan sampai ada yang jalan.{ $timed ->
    [true] {" "}Jam di meja baru menunggu sampai kalian berdua sudah melangkah.
   *[false] {""}
}
carry-on-yes = Buka meja baru
carry-on-needless-title = Tak ada yang perlu dilanjutkan
carry-on-needless = { $reason ->
    [not_started] Kursi lawan masih kosong, jadi tautan undanganmu masih berlaku.
    [in_room] Di dalam ruang, panitia bisa memindahkan pemain ke perangkat lain.
    [seat_taken] Kursi lawan diduduki CPU.
   *[game_over] Permainan ini sudah selesai. Untuk main lagi, buka meja baru dari halaman Main.
}
qr-code = Tautan yang sama dalam kode QR
loopback-html = <b class="alert">Tautan ini hanya berfungsi di komputer ini.</b> Agar bisa dibuka dari perangkat lain, jalankan
    server dengan <code>--listen 0.0.0.0:3000</code> dan buka lewat alamat jaringan komputer ini, atau atur
    <code>--public-url</code>.

card-description = Mancala Kalah adalah permainan singkat menyebar biji, mirip congklak. Gratis, tanpa memasang apa pun.
invited = { $name } mengajakmu main Mancala Kalah
join = Gabung
own-invite = Ini undanganmu sendiri
take-other-seat = Ambil kursi lawan di tab ini
back-to-my-seat = Kembali ke kursiku
terms = Kamu akan jadi { side }{ $order ->
    [first] {" "}dan jalan lebih dulu
    [second] {" "}dan jalan kedua
    [yours] . Permainan sudah berjalan { moves-made }, dan sekarang giliranmu
   *[theirs] . Permainan sudah berjalan { moves-made }, dan giliranmu sesudah ini
}.
moves-made = { $moves } langkah
terms-usual = Aturannya seperti biasa.
terms-options = Permainan ini: { $options }.
new-to-kalah = Baru kenal Mancala Kalah?
read-the-rules = Baca aturannya, cukup dua menit.
back-to-invite = Kembali ke undanganmu

seat-taken = Kursi ini sudah terisi
seat-taken-by-person = Sudah ada yang bergabung di meja ini, tapi kamu boleh menonton. Apakah itu kamu sendiri, lewat aplikasi obrolan atau browser lain?
    Kalau ya, ketuk lagi tautan di obrolan itu. Atau minta { $name } membuka Lainnya, Tautan, lalu “Teman tak bisa masuk?”, supaya kamu dapat undangan baru ke permainan yang sama.
seat-taken-by-cpu = { $name } sedang melawan CPU di meja ini. Kamu boleh menonton, atau minta undangan baru.
watch-the-game = Tonton permainan
start-your-own = Mulai permainanmu

resume-title = Lanjutkan permainanmu
resume-about = Tautan ini membawa kursi { $name } ke browser ini.
resume-my-seat = Duduki lagi kursiku

start-a-game = Mulai main
table-not-here = Meja ini tidak ada
table-not-here-about = Mejanya sudah kedaluwarsa, atau tautannya tidak tersalin utuh. { $retention }
did-not-work = Belum berhasil
not-found = Lubang kosong
not-found-about = Tidak ada halaman di alamat ini.
no-connection = Tidak ada koneksi
no-connection-about = Situs tak bisa dihubungi, padahal halaman ini memerlukannya. Permainan di perangkat ini tetap bisa dimainkan.

days = { $days ->
    [1] sehari
    [365] setahun
   *[other] { $days } hari
}
retention = Meja yang tidak kedatangan lawan disimpan selama { $unjoined }, dan meja lainnya selama { $joined } sejak langkah terakhir.
