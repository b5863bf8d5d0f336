### Rooms: a class or a club.

rooms-title = Sınıflar ve kulüpler için Kalah
rooms-description = Sınıfın ya da kulübün için Kalah (mangala) turnuvası düzenle: tek kod, eşleştirmeler, canlı tahtalar ve puan durumu. Ücretsiz, üyeliksiz.
rooms-heading = Odalar
rooms-link = Sınıf ya da kulüp
rooms-link-about = Oda kodunu yaz ya da bir oda açıp turnuva yap.
rooms-join = Kodum var
rooms-code = Oda kodu
rooms-go-in = Gir
rooms-enter-code = Kod yaz
rooms-run = Yönetici benim
rooms-run-about = Herkesin göreceği bir yere yazman için sana bir kod verilir. Herkes kodu girer, sen “Turu başlat” düğmesine basarsın; tahtalar ve puan durumu kendiliğinden görünür.
open-room = Oda aç
rooms-yours = Odaların
rooms-you-organise = Yönetici sensin
rooms-you-play = { $name } adıyla oynuyorsun
player-count = { $players } oyuncu
round-count = { $rounds } tur
rooms-about-one = { player-count } · { round-count } · { $age } önce açıldı

room-title = Kalah odası
room-door-title = Hoş geldin!
room-door-about = Adını yaz ya da bu adı kullan.
room-seat-title = { $name }, sen misin?
room-seat-replaces = { $name } artık bu cihazdan oynamayacak.
room-closed-title = Bu oda sana açık değil

waiting-first = Odadasın! Tur başlayınca oyunun burada açılacak.
waiting-starting = { $round }. tur başlıyor…
waiting-paused = Şimdilik moladasın. Yeniden oynamak isteyince yöneticiye söyle.
waiting-others = { $played ->
    [true] Ötekiler hâlâ oynuyor. Sıradaki oyunun burada açılacak.
   *[false] { $round }. tur oynanıyor. Sen bir sonrakinde oynayacaksın.
}
waiting-next = { $round }. tur bitti. Yeni bir tur olursa burada açılacak.
waiting-result = { $halves ->
    [2] { $name } ile oynadığın oyunu kazandın!
    [1] { $name } ile berabere kaldın.
   *[0] Bu oyunu { $name } kazandı.
}
waiting-place = { $players } oyuncu arasında { $points } puanla { $place }. sıradasın.
waiting-go = Oyunuma git
waiting-review = O oyunu incele
waiting-puzzle = Beklerken bir bulmaca çöz

room-lobby = Haydi Kalah oynayalım
room-go-to = Şu adrese git:
room-is-locked = Kapı kilitli
room-code-expired = Kodun süresi doldu.
room-new-code = Yeni kod al
room-players = { player-count }{ $away ->
    [0] {""}
   *[other] , { $away } kişi şu an yok
}
room-round = { $round }. tur
room-round-over = { $round }. tur bitti
room-games-finished = { $finished }/{ $games } oyun bitti
room-all-met = Herkes herkesle oynadı.
room-next-round = Sıradaki: { $options }
room-usual-game = klasik oyun
start-round = Turu başlat
end-round = Turu bitir
room-lock = { $locked ->
    [true] Kapıyı aç
   *[false] Kapıyı kilitle
}
room-settings = Ayarlar
room-results = Sonuçlar
cpu = Bilgisayar
room-boards = Tahtalar
room-standings = Puan durumu
room-who-is-in = Gelenler
room-names-hint = { $players ->
    [0] Gelenlerin adları burada görünecek.
   *[other] Adını değiştirmek, molaya almak ya da çıkarmak için bir oyuncuya bas.
}
note-paused = molada
column-place = Sıra
column-name = Ad
column-points = Puan
column-opponents = Rakiplerin puanı
column-opponents-short = Rak.
column-seeds = Taş
column-board = Tahta
column-of-round = { $round }. tur { $column ->
    [opponent] rakibi
    [side] tarafı
    [points] puanı
   *[seeds] taşları
}

seat-code-give = Başka cihaza taşı
seat-code-about = { $name } oda kodu yerine bunu yazsın. Kapı kilitli olsa bile { $minutes } dakika içinde bir kez kullanılabilir.
seat-code-show = Sınıf görmüyorsa kodu göster
seat-code-cancel = Bu kodu iptal et
rename = Adını değiştir
pause-player = Mola: yeni turlara katılmasın
resume-player = Yeni turlara yine katılsın
remove-player = Odadan çıkar
remove-question = { $name } çıkarılsın mı?
remove-about = Adı bütün tahtalardan ve listelerden silinir, süren oyununu rakibi kazanır. Sen eklemedikçe aynı tarayıcıdan yeniden giremez.
remove-yes = Evet, çıkar
end-question = { $round }. tur şimdi bitirilsin mi?
end-about = { $games ->
    [one] Bir oyun henüz bitmedi. Bu oyunu
   *[other] { $games } oyun henüz bitmedi. Her birini
} hazinesinde daha çok taş olan kazanır; taşlar eşitse oyun berabere biter.
end-absences = Bu oyunlarda bir oyuncu şu an yok. İstersen önce sonuçlarını sen gir.
end-absent = { $board }. tahta: { $name } şu an yok
end-yes = Evet, turu bitir
room-board-of = { $round }. tur, { $board }. tahta.
room-see-board = Tahtayı gör
correct-about = { $playing ->
    [true] Sonuç girersen oyun durur.
   *[false] Yanlışsa doğru sonucu gir.
}
correct-to = { $winner ->
    [S] { $south } kazandı
    [N] { $north } kazandı
   *[draw] Berabere
}
correct-undo = Oyunun kendi sonucunu kullan

settings-rounds = Sonraki turlar
pairing = Eşleştirme
pairing-name = { $pairing ->
    [all] Lig usulü
   *[swiss] İsviçre
}
pairing-about = { $pairing ->
    [all] en çok { $most } oyuncu
   *[swiss] yakın puanlılar
}
settings-level = Rakipsiz kalanla oynayacak bilgisayarın seviyesi
settings-save = Kaydet
settings-add = Oyuncu ekle
settings-add-about = Ona, kapı kilitliyken de çalışan özel bir kod verilir.
settings-add-yes = Ekle
settings-code-about = Bir kod { $hours } saat geçerlidir. Yeni kod eskisini iptal eder, içeridekiler içeride kalır.
settings-role = Başka cihazdan yönet
settings-role-about = Bu tek kullanımlık gizli bağlantı, yöneticiliğini onu açan tarayıcıya taşır. Bu tarayıcı seni unutursa diye bir kopyasını sakla.
settings-role-show = Sınıf görmüyorsa bağlantıyı göster
settings-role-label = Yönetici bağlantısı
role-question = Oda buradan yönetilsin mi?
role-about = Odanın yöneticisi bu tarayıcı olur, öncekinin yöneticiliği biter. Ardından bağlantı değişir.
role-yes = Buradan yönet
room-retention = Bir oda, yöneticisi daha önce silmezse son değişiklikten sonra { $days } saklanır.
delete-room = Odayı sil
delete-question = Bu oda silinsin mi?
delete-about = Odada { player-count } ve { round-count } var. Bütün adlar, oyunlar ve sonuçlar kalıcı olarak silinecek. Sonuçları istiyorsan önce indir.
delete-yes = Evet, hepsini sil
deleted = Oda silindi
deleted-about = Odadaki adlar, oyunlar ve sonuçlar silindi.

results-title = Kalah sonuçları
results-download = CSV indir
results-about = Galibiyet bir, beraberlik yarım puandır. Eşitlikte önce rakiplerin puanına, sonra taşlara bakılır. Yıldızlı sonuçları yönetici girmiştir.
results-hint = Düzeltmek istediğin sonuca bas. Bu sayfa yazdırmaya uygundur.
results-playing = sürüyor
results-outcome = { $winner ->
    [S] { $south } kazandı
    [N] { $north } kazandı
    [draw] Berabere bitti
   *[none] Oyun sürüyor
}{ $corrected ->
    [true] {" "}(senin kararınla)
   *[false] {""}
}.

bad-code = Kod, harf ve rakamlardan oluşur, altı hanelidir. İçinde A, B, E, I, L, O, S, U, Z, 0, 1, 2, 5, 6 ve 8 hiç bulunmaz. Lütfen bir daha bak.
no-room = Burada bir oda yok. Silinmiş ya da süresi dolmuş olabilir.
bad-order = Oda bu isteği anlayamadı.
room-refused = { $code ->
    [wrong_code] Şu an bu kodla bir oda yok. Bir daha bak ya da yöneticiye sor: süresi dolmuş olabilir.
    [wrong_link] Bu bağlantı odasına uymuyor. Daha önce kullanılmış ya da eksik kopyalanmış.
    [locked] Kapı kilitli. Yöneticiden seni içeri almasını iste.
    [removed] Yönetici bu cihazı odadan çıkardı. Seni yeniden eklemesini iste.
    [room_full] Bu oda dolu: en çok { $players } oyuncu alıyor.
    [not_organiser] Bunu yalnızca odayı yöneten tarayıcı yapabilir.
    [not_in_room] Bu cihazın bu odada yeri yok. Çıkarılmış ya da yeri başka cihaza taşınmış olabilir.
    [no_player] Bu oyuncu odada değil.
    [no_game] Odada böyle bir oyun yok.
    [no_players] Henüz oynamaya hazır kimse yok. İlk adın görünmesini bekle.
    [round_in_play] Tur hâlâ sürüyor. Bekle ya da turu bitir.
    [too_many_rounds] Bir odada en çok { $rounds } tur oynanır. Daha fazlası için yeni oda aç.
   *[too_many_for_all_play_all] Lig usulü en çok { $small } oyuncuyla oynanır. “Ayarlar” bölümünden “İsviçre” seçeneğine geç.
}
