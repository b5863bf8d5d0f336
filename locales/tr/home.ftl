### "Your games", "Forget me", and what moves on the front page.

game-state = { $moves } hamle · { $when }
just-now = az önce
minutes-ago = { $count } dakika önce
hours-ago = { $count } saat önce
days-ago = { $count } gün önce
your-games = Oyunların
time-to-go = { $time } kaldı
offer-waits = { $proposal ->
    [draw] Beraberlik teklifi var
    [takeback] Geri alma isteği var
   *[rematch] Rövanş teklifi var
}
tables-need-network = { $listed ->
    [true] Siteye ulaşılamıyor, arkadaşlarınla oyunların değişmiş olabilir.
   *[false] Arkadaşlarınla oyunların, internete bağlanınca görünecek.
}
row-button = { $action ->
    [away] Rafa kaldır
    [back] Geri getir
   *[remove] Sil
}: { $title }. { $headline }, { $state }
not-put-away = Siteye ulaşılamadı, oyun yerinde kaldı.
table-put-away = Oyun, yeni bir şey olana kadar rafa kaldırıldı. “Daha fazla göster” ile yine bulabilirsin.
game-removed = Oyun silindi.
put-back = Geri getir
game-put-back = Oyun geri geldi.
show-more = Daha fazla göster

forget-me = Beni unut
forget-question = Bu cihaz seni unutsun mu?
forget-yes = Evet, beni unut
forget-losses = Masalarda bırakacağın yerler: { $known ->
    [unknown] sunucuya ulaşılana kadar yok
    [none] yok
   *[some] { $seats }
}. Silinecek kayıtlı oyunlar: { $games }.
forget-unsent = Henüz gönderilmemiş bir hamle ya da istek silinecek.
forget-rooms = { $count } odadaki yerin silinecek. Yönettiğin bir oda varsa önce “Ayarlar” bölümünden gizli bağlantısını kopyala.
forget-notices = Sıran gelince bu cihaza artık haber verilmeyecek.
forget-progress = Merdivenin, güç puanın, derslerin ve alıştırmaların silinecek. Saklamak istersen önce “Öğren” sayfasında dosyaya kaydet.
forget-streak = Bulmaca serin ve seri rekorun silinecek.
forget-settings = Ayarların silinecek: hız, ses, diğerleri ve son oyun seçimlerin.
forget-advice = Bir masadaki yerini korumak için önce devam bağlantısını bu cihazın dışında bir yere kopyala: masayı, sonra “Bağlantılar” bölümünü aç.
forgotten = Bu tarayıcı seni unuttu.
forgotten-offline = Kayıtlı oyunlar ve ayarlar silindi. Masalardaki yerlerini de silmek için internete bağlanıp yeniden dene.

lesson-wrong = O değil: son taşın düştüğü yer { $landing }. Bir daha dene!
continue-game = Devam et
your-room = Odana dön
continue-any = Oyunların
continue-your-turn = Seni bekliyor: { $name }
continue-awaited = { $count } oyun seni bekliyor
