### The buttons and the panel around any board.

close = Kapat
cancel = İptal
more = Diğer
other-games = Diğer oyunlar
fast-forward = İleri sar
last-turn = Son el
review = İncele
resign = Pes et
undo = Geri al
try-again = Yine dene
resign-question = Pes ediyor musun?
resign-yes = Evet, pes ediyorum
resign-consequence = { $name } kazanacak.

panel = Hamleler ve seçenekler
offline-ready = İnternetsiz oynamaya hazır.
language = Dil
options = Seçenekler
speed = Hız
speed-name = { $speed ->
    [slow] Yavaş
    [fast] Hızlı
    [instant] Anında
   *[normal] Normal
}
flip = Çevir
sound = Ses
shortcuts = Kısayollar
reading-aloud = Tuşlar ve sesli okuma
read-row = { side }’in bölgesini oku
read-score = Skoru oku
read-last-turn = Son eli oku
read-clocks = Saatleri oku
list-keys = Tuşları listele
row = { side }’in kuyuları, 1’den 6’ya: { $counts }. Hazine: { $store }.
no-one-moved = Henüz kimse oynamadı.

moves = Hamleler
no-moves = Henüz hamle yok.
turn-with-capture = { $moves }, { $capture }

result-won = { $who ->
    [you] Kazandın!
   *[other] { $name } kazandı
}
result-drawn = Berabere
show-the-board = Tahtayı göster
