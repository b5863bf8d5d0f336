### A table shared through the server.

invite-link = Davet et
seat-a-cpu = Bilgisayar gelsin
take-back = Geri iste
offer-draw = Beraberlik iste
rematch = Rövanş
accept = Kabul et
decline = Reddet
withdraw = Vazgeç
links = Bağlantılar
back-to-room = Odaya dön
seat-cpu-question = Bu masada bilgisayarla oynamak ister misin?
seat-cpu-yes = Bilgisayar gelsin
finished-games = Bir oyunu incele

tab-title = { $turn ->
    [yours] Sıra sende ·{" "}
   *[theirs] {""}
}{ $players } · Kalah
note-here = burada
note-away = yok
note-score = { $points } puan
player-here = { $name } burada.
player-away = { $name } şu an masada değil.
you-are-watching = İzliyorsun.
watching = { $count } kişi izliyor.
send-new-invite = Arkadaşına yeni davet bağlantısını gönder.
ask-for-invite = Bu bağlantı izlemek için. Masaya oturmak istersen { $name } sana davet bağlantısını göndersin.

sending = { $held ->
    [true] { $waiting ->
        [resignation] Pes etme kararın bekliyor
       *[move] Hamlen bekliyor
    }
   *[false] { $waiting ->
        [resignation] Pes ettiğin bildiriliyor…
       *[move] Hamlen gönderiliyor…
    }
}
move-overtaken = Hamlen geri alındı: bu arada oyun değişmişti.
move-refused = Hamlen geri alındı. { $reason }
command-overtaken = Tam o sırada masada bir şey değişti, bu yüzden isteğin gönderilmedi.
caught-up = Son baktığından beri masada değişiklik oldu.

connection-lost = Bağlantı koptu. { $waiting ->
    [move] Bağlantı gelince hamlen gönderilecek.
    [resignation] Bağlantı gelince pes ettiğin bildirilecek.
    [request] Bağlantı gelince isteğin gönderilecek.
   *[nothing] Yeniden bağlanılıyor…
}
unreachable = Sunucuya ulaşılamıyor. Hâlâ deneniyor…
connection-back = Bağlantı geri geldi.
connected = Artık bağlısın.

confirm-my-moves = Hamlelerimde onay iste
confirm-move = Onayla
confirm-pit = { $number }. kuyu dağıtılsın mı? Yine dokun ya da “Onayla” düğmesine bas.
move-cancelled = Hiçbir taş dağıtılmadı.

tell-me = Haber ver
notices-title = Sıram gelince haber ver
notices-turn-on = Aç
notices-turn-off = Kapat
notices-off = Arkadaşın katılınca, oynayınca ya da bir teklif yapınca bu cihaz sana haber verebilir, oyunun sonucunu da söyler. Şu an kapalı.
notices-asking = Bir saniye…
notices-on = Açık. Sen masalarına bakmıyorken bu cihaz olanları haber verecek.
notices-cannot = { $why ->
    [iphone] iPhone ya da iPad’de önce bu sayfayı Ana Ekran’a ekle: “Paylaş”, sonra “Ana Ekrana Ekle” düğmesine bas ve sayfayı oradan aç.
    [http] Bu site şifresiz http kullanıyor; tarayıcılar böyle sitelerde bildirime izin vermez.
    [browser] Bu tarayıcıda bildirim yok. Sohbet uygulamalarının kendi tarayıcılarında pek olmaz.
    [site] Bu site bildirim göndermez.
    [blocked] Tarayıcın bildirimlere izin vermedi. Tarayıcının bu siteyle ilgili ayarlarından izin verebilirsin.
    [service] Tarayıcın bildirimleri kuramadı. Bu site için ya da gizli pencerede engellenmiş olabilirler.
   *[unreached] Siteye ulaşılamadı, hiçbir şey değişmedi. Lütfen yeniden dene.
}
nudge-label = Birbirinize de hatırlatabilirsiniz: bu bağlantıyı sohbetten gönder
nudge = Hatırlat
nudge-text = Kalah oyunumuz seni bekliyor.
