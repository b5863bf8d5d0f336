### Pages that the server renders.

site-name = Kalah
site-description = Arkadaşınla ya da bilgisayarla Kalah (bir mangala oyunu) oyna.
site-navigation = Site
nav-rules = Kurallar
nav-learn = Öğren
nav-analysis = Analiz
nav-faq = SSS
footer = Oynamak ücretsiz. Üyelik yok, reklam yok, takip yok.
start-download = Oyun henüz indirilmedi. Bağlantını kontrol et; sayfa denemeye devam ediyor.
start-browser = Bu tarayıcı oyunu çalıştıramıyor: WebAssembly gerekiyor. Lütfen tarayıcını güncelle ya da başka birini dene.
play = Oyna

learn-tile = Ustalaş
learn-title = Kalah’ta ustalaş: merdiven, dersler ve alıştırmalar
learn-description = 21 rakipli merdiveni tırman, kısa Kalah (mangala) derslerini bitir, kendi hataların üzerinde çalış. Ücretsiz, internetsiz de çalışır.
learn-heading = Ustalaş
course-title = Kalah dersleri
practice-title = Kalah hataların üzerinde çalış

play-title = Kalah oyna
play-description = Bağlantı gönderdiğin bir arkadaşınla, bilgisayarla ya da yanındaki biriyle Kalah oyna.
play-heading = Kiminle oynayacaksın?
young-player = Minik oyuncu
young-player-about = Üç taş, yavaş dağıtma ve uysal bir bilgisayar. Taş alma yok.
ladder-link-about = Civcivden ejderhaya, 21 rakip seni bekliyor.
a-friend = Bir arkadaş
a-friend-about = Masa aç, bağlantıyı arkadaşına gönder.
open-table = Masa aç
the-cpu = Bilgisayar
the-cpu-about = İnternet olmasa da hep hazır.
play-the-cpu = Bilgisayarla oyna
beside-you = Yanındaki biri
beside-you-about = Bu cihazda sırayla oynayın.
play-on-this-device = Bu cihazda oyna

your-name = Adın
your-side = Tarafın
goes-first = önce oynar
goes-second = sonra oynar
random = Rastgele
toss-a-coin = yazı tura
as-north = Kuzey olarak
random-side = rastgele taraf
strength = Zorluk
level = Seviye
any-level = Tüm seviyeler
level-easy = Kolay
level-normal = Normal
level-hard = Zor
level-named = { $level } ({ $name })
details = Ayrıntılar
capture-rule = Taş alma
capture-name = { $capture ->
    [off] Kapalı
    [empty] Boşken de
   *[standard] Standart
}
sowing-rule = Dağıtma
sowing-name = { $sowing ->
    [avalanche] Çığ
   *[single] Tek
}
sowing-about = { $sowing ->
    [avalanche] art arda
   *[single] bir avuç
}
start = Başlangıç
deal-name = { $deal ->
    [random] Rastgele
    [fair] Adil
   *[usual] Klasik
}
deal-about = { $deal ->
    [random] taşlar karışık
    [fair] şanslar eşit
   *[usual] taşlar eşit
}
clock = Saat
no-clock = Saat yok
usual-game = Klasik oyuna dön
head-start = Avans
no-head-start = Yok
seeds-per-pit = Kuyu başına taş
capture-about = { $capture ->
    [off] daha kolay
    [empty] hep hazineye
   *[standard] klasik kural
}

name-moods = Cesur, Akıllı, Sakin, Becerikli, Nazik, Mutlu, Sevimli, Şanslı, Neşeli, Çevik
name-animals = Sincap, Şahin, Kirpi, Leylek, Koala, Yunus, Kunduz, Panda, Serçe, Zebra
suggested-name = { $mood } { $animal }

local-description = Tarayıcında Kalah (bir mangala oyunu) oyna. Ücretsiz, internetsiz de çalışır.
cpu-title = Bilgisayara karşı Kalah
one-device-title = Tek cihazda iki kişilik Kalah
analysis-title = Kalah analiz tahtası
analysis-description = Bir Kalah oyununu incele ya da istediğin konumu, çözücünün kanıtladığı değerlerle keşfet.
play-from-here = Bu konumdan oyna
solve-heading = Tahta çöz
solve-title = Mankala çözücü: her Kalah tahtasında en iyi el
solve-description = Taş alma ya da çığ kuralıyla oynadığın tahtayı birkaç dokunuşla gir, kanıtlanmış en iyi eli gör. Ücretsiz, telefonunda.
puzzles-title = Kalah bulmacaları
puzzles-description = Her gün bir Kalah bulmacası, üstüne dilediğin kadar daha. Her birinin kanıtlanmış tek bir cevabı var.
table-title = Bir Kalah oyunu
table-description = Bu Kalah (mangala) oyununu canlı izle.
needs-scripts = Taşları oynatmak için JavaScript gerekiyor. Lütfen etkinleştir.

keys = Tuşlar
key-enter = Enter
key-space = Boşluk
keys-arrows = Kuyular arasında gez
keys-sow = Bu kuyuyu dağıt
keys-digits = Kuyularından birini dağıt
keys-rows = Güney’in ya da Kuzey’in bölgesini oku
keys-read = Skoru ya da son eli oku
keys-replay = Son eli yeniden izle
keys-undo-hint = Geri al, ipucu
keys-flip-mute = Çevir, sesi kapat
keys-step = Analizde geri ya da ileri git

invite-a-friend = Arkadaşını davet et
invite-label = “Katıl” düğmesine ilk basan masaya oturur
watch-label = İzleme bağlantısı: izlemek isteyen herkes için
resume-label = Devam bağlantısı: başka cihazda yerine oturmak için. Kimseyle paylaşma
cancel-links = Eski devam bağlantılarını iptal et
cancel-links-question = Eski devam bağlantıların iptal edilsin mi?
cancel-links-about = Kopyaladığın bağlantılar artık çalışmayacak, öteki cihazların da masadaki bu yeri kaybedecek. Yerin bu tarayıcıda kalacak ve yeni bir bağlantın olacak.
cancel-links-invite = Davetin de değişecek, onu yeniden gönder.
cancel-links-yes = Evet, iptal et
links-cancelled = Eski bağlantılar iptal edildi
links-cancelled-about = Yerin artık yalnızca bu tarayıcıda. Yeni devam bağlantın masada, “Bağlantılar” bölümünde.
carry-on = Arkadaşın giremiyor mu?
carry-on-question = Yeni masada devam edilsin mi?
carry-on-about = { $name } bir tarayıcıdan katılıp şimdi başkasına geçtiyse yeri onunla birlikte taşınmaz. Yeni masada aynı oyun, bütün hamleleriyle sürer. Sen de ona yeni daveti gönderirsin.
carry-on-old-table = Bu masa olduğu gibi kalır, { $name } buradaki yerini korur. Masa, biri hamle yapana kadar rafa kaldırılır.{ $timed ->
    [true] {" "}Yeni masanın saatleri, ikiniz de yeniden hamle yapana kadar bekler.
   *[false] {""}
}
carry-on-yes = Yeni masayı aç
carry-on-needless-title = Devam edilecek oyun yok
carry-on-needless = { $reason ->
    [not_started] Karşındaki yer hâlâ boş, davet bağlantın çalışıyor.
    [in_room] Odalarda yönetici, bir oyuncuyu başka cihaza taşıyabilir.
    [seat_taken] Karşında bilgisayar oturuyor.
   *[game_over] Bu oyun bitti. Yenisi için “Oyna” sayfasından bir masa aç.
}
qr-code = Aynı bağlantının karekodu
loopback-html = <b class="alert">Bu bağlantı yalnızca bu bilgisayarda çalışır.</b> Başka cihazlardan ulaşmak için sunucuyu <code>--listen 0.0.0.0:3000</code> ile başlatıp bu bilgisayarın ağ adresinden aç ya da <code>--public-url</code> seçeneğini ayarla.

card-description = Kalah, taş dağıtarak oynanan kısa bir oyun. Ücretsiz, kurulum da gerekmez.
invited = { $name } seni Kalah oynamaya çağırıyor
join = Katıl
own-invite = Bu senin kendi davetin
take-other-seat = Bu sekmede karşı tarafa otur
back-to-my-seat = Yerime dön
terms = { side } olacaksın{ $order ->
    [first] {" "}ve önce sen oynayacaksın
    [second] {" "}ve önce rakibin oynayacak
    [yours] . Şimdiye kadar { moves-made } yapıldı, sıra sende
   *[theirs] . Şimdiye kadar { moves-made } yapıldı, rakibinden sonra sıra sende
}.
moves-made = { $moves } hamle
terms-usual = Klasik kurallar geçerli.
terms-options = Bu oyunda: { $options }.
new-to-kalah = Kalah’ta yeni misin?
read-the-rules = Kuralları iki dakikada öğren.
back-to-invite = Davetine dön

seat-taken = Bu yer dolu
seat-taken-by-person = Bu masaya biri katılmış ama izleyebilirsin. Yoksa bir sohbet uygulamasından ya da başka bir tarayıcıdan sen mi katılmıştın? Öyleyse sohbetteki bağlantıya yeniden dokun. Ya da { $name } sırayla “Diğer”, “Bağlantılar” ve “Arkadaşın giremiyor mu?” düğmelerine bassın, sana aynı oyun için yeni bir davet göndersin.
seat-taken-by-cpu = { $name } şimdi bu masada bilgisayarla oynuyor. İzleyebilir ya da yeni bir davet isteyebilirsin.
watch-the-game = Oyunu izle
start-your-own = Kendi oyununu başlat

resume-title = Oyununa devam et
resume-about = Bu bağlantı, { $name } adlı oyuncunun yerini bu tarayıcıya getirir.
resume-my-seat = Yerime otur

start-a-game = Oyun başlat
table-not-here = Bu masa bulunamadı
table-not-here-about = Süresi dolmuş ya da bağlantısı eksik kopyalanmış. { $retention }
did-not-work = Bu olmadı
not-found = Bu kuyu boş
not-found-about = Bu adreste bir sayfa yok.
no-connection = Bağlantı yok
no-connection-about = Siteye ulaşılamıyor, bu sayfa da bağlantısız açılmıyor. Bu cihazdaki oyunlar yine de çalışır.

days = { $days ->
    [1] bir gün
    [365] bir yıl
   *[other] { $days } gün
}
retention = Kimsenin katılmadığı masalar { $unjoined }, ötekiler ise son hamleden sonra { $joined } saklanır.
