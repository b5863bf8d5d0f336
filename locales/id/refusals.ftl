### Why the server said no.

refused-illegal = Langkah itu tidak boleh: { $reason }.
refused-late = Sudah terlambat: keadaan meja sudah berubah.
refused-not-your-turn = Sekarang bukan giliranmu.
refused-not-started = Tunggu dulu sampai kursi lawan terisi.
refused-game-over = Permainan ini sudah selesai.
refused-out-of-time = Waktunya sudah habis.
refused-still-playing = Selesaikan permainan ini sebelum tanding ulang.
refused-nothing-to-take-back = Belum ada langkahmu yang bisa diralat.
refused-cpu-plays-on = CPU tidak menerima tawaran seri.
refused-offer-gone = Tawaran itu sudah tidak berlaku.
refused-own-offer = Hanya lawan yang bisa menerima tawaranmu.
refused-seat-taken = Kursi ini sudah diambil orang lain.
refused-not-your-seat = Browser ini tidak memegang kursi itu.
refused-wrong-link = Tautan ini tidak cocok dengan mejanya. Tautannya sudah dibatalkan, atau tidak tersalin utuh.

refused-in-room = Permainan di dalam ruang tidak punya ralat, tanding ulang, atau tautan rahasia, dan diulas di sela babak.
name-empty = Ketik namamu dulu, supaya temanmu tahu ini kamu.
name-too-long = Nama itu terlalu panjang. Paling banyak { $most } huruf.
bad-subscription = Itu bukan langganan push dari browser.
unknown-push-service = Situs ini tidak mengirim notifikasi lewat layanan push browsermu.
no-table = Tidak ada meja di alamat ini. Mungkin sudah kedaluwarsa.
no-game = Di meja ini tidak ada permainan selesai dengan nomor itu.
bad-option = Permainan itu tidak bisa disiapkan: { $reason }.
spent-link = Tautan ini pernah dibuka di sini sebelum “Lupakan aku” ditekan, jadi tidak lagi memberikan kursi ke browser ini.
    Di browser lain masih bisa dipakai.
request-unclear = Situs tidak memahami permintaan itu.
no-cookie = Kursi diingat dengan cookie, tapi browser ini tidak mengirimnya. Izinkan cookie, lalu coba lagi.
foreign-origin = Permintaan ini datang dari situs lain, jadi ditolak. Kalau situs ini berada di balik proksi yang mengubah
    alamatnya, pengelola harus mengatur --public-url.
too-large = Permintaan ini terlalu besar. Batasnya { $bytes } byte.
too-many = Terlalu banyak { $limit ->
    [tables] meja baru
    [sockets] meja terbuka
    [messages] pesan
    [rooms] ruang baru
    [guesses] kode salah
   *[requests] permintaan
} dari jaringanmu. Tunggu sebentar, ya.
server-full = Server sedang penuh. Coba lagi nanti, ya.
gallery-full = Bangku penonton penuh. Kamu bisa masuk begitu ada yang keluar.
table-damaged = Catatan meja ini rusak, jadi tidak bisa dibuka. Pengelola situs bisa melihat meja yang mana.
storage-failed = Server sedang tidak bisa menyimpan permainan. Tidak ada yang hilang; coba lagi, ya.
