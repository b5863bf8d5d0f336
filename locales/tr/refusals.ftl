### Why the server said no.

refused-illegal = Bu hamle yapılamaz: { $reason }.
refused-late = Yetişmedi: bu arada masada durum değişti.
refused-not-your-turn = Sıra sende değil.
refused-not-started = Bunun için önce karşına biri oturmalı.
refused-game-over = Bu oyun bitti.
refused-out-of-time = Süre bitti.
refused-still-playing = Rövanştan önce bu oyunu bitir.
refused-nothing-to-take-back = Geri alabileceğin bir hamle yok.
refused-cpu-plays-on = Bilgisayar beraberlik teklifi kabul etmez.
refused-offer-gone = Bu teklif artık geçerli değil.
refused-own-offer = Teklifini yalnızca rakibin kabul edebilir.
refused-seat-taken = Bu yere başkası oturmuş.
refused-not-your-seat = Masadaki o yer bu tarayıcıya ait değil.
refused-wrong-link = Bu bağlantı masasına uymuyor. İptal edilmiş ya da eksik kopyalanmış.

refused-in-room = Oda oyunlarında geri alma, rövanş ve gizli bağlantı yoktur. Oyunlar tur aralarında incelenir.
name-empty = Lütfen bir ad yaz ki arkadaşın seni tanısın.
name-too-long = Bu ad çok uzun. En fazla { $most } harf olabilir.
bad-subscription = Bu, bir tarayıcının bildirim aboneliği değil.
unknown-push-service = Bu site, tarayıcının bildirim hizmeti üzerinden bildirim göndermiyor.
no-table = Bu adreste bir masa yok. Süresi dolmuş olabilir.
no-game = Bu masada o numarayla bitmiş bir oyun yok.
bad-option = Bu oyun kurulamıyor: { $reason }.
spent-link = Bu bağlantı burada “Beni unut” düğmesine basılmadan önce açılmış, bu yüzden masadaki yeri artık bu tarayıcıya vermiyor. Başka tarayıcılarda hâlâ çalışır.
request-unclear = Site bu isteği anlayamadı.
no-cookie = Masadaki yerin bir çerezle tutulur ama bu tarayıcı çerez göndermedi. Çerezlere izin verip yeniden dene.
foreign-origin = Bu istek başka bir siteden geldiği için reddedildi. Site, adresini değiştiren bir vekil sunucunun arkasındaysa işletmecisi --public-url seçeneğini ayarlamalı.
too-large = Bu istek çok büyük. Sınır { $bytes } bayt.
too-many = Bağlandığın ağdan çok fazla { $limit ->
    [tables] yeni masa açıldı
    [sockets] masaya girildi
    [messages] mesaj geldi
    [rooms] yeni oda açıldı
    [guesses] yanlış kod girildi
   *[requests] istek geldi
}. Lütfen biraz bekle.
server-full = Sunucu dolu. Lütfen birazdan yeniden dene.
gallery-full = İzleyici yerleri dolu. Biri çıkınca içeri alınacaksın.
table-damaged = Bu masanın kaydı bozuk, açılamıyor. Sitenin işletmecisi hangi masa olduğunu görebilir.
storage-failed = Sunucu şu an oyunları kaydedemiyor. Hiçbir şey kaybolmadı; lütfen yeniden dene.
