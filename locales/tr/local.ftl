### Games on this device.

hint = İpucu
new-game = Yeni oyun
new-game-spoken = Yeni oyun.
play-again = Yine oyna
setting-out = Taşlar diziliyor…
game-cannot-open = Bu oyun açılamıyor
game-not-here = Başka bir tarayıcıda kaydedilmiş ya da bu tarayıcıdan silinmiş.
not-saved = Bu oyun kaydedilmiyor: tarayıcının depolama alanı engellenmiş ya da dolu.
analyse-game = Analiz et
rating-now = Güç puanın: { $rating } ({ $change })
not-rated = { $again ->
    [true] Oyunun yalnızca ilk sonucu puanlanır
   *[false] Yardım aldığın için puanlanmadı
}
next-opponent = { $harder ->
    [true] Sıradaki: { $name }, { $level }
   *[false] Bunu dene: { $name }, { $level }
}
