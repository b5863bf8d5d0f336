### The CPU's worker, and notation that cannot be read.

engine-not-downloaded = Bilgisayar rakip henüz indirilmedi. Bağlantını kontrol et.
engine-cannot-start = Bilgisayar rakip bu tarayıcıda başlatılamadı. Yeniden deneniyor.
engine-stopped = Bilgisayar rakip durdu, belki bellek yetmedi. Yeniden başlatılıyor.

bad-link = Bu bağlantıda bir hata var: { $reason }.
bad-side = taraf S (Güney) ya da N (Kuzey) olmalı
bad-capture = taş alma kuralı standard, empty ya da off olmalı
bad-sowing = dağıtma kuralı single ya da avalanche olmalı
bad-deal = başlangıç usual, random ya da fair olmalı
bad-head = avans için bir taraf ve 1 ile 6 arasında taş sayısı yazılmalı, örneğin S3
avalanche-captures = çığ oyununda taş alınmaz, bu yüzden taş alma kuralı seçilemez
no-fair-start = adil başlangıç yalnızca 3 ya da 4 taşla, standart taş alma ya da çığ için kanıtlandı
already-started = “{ $parameter }” yeni bir oyun kurar, bu yüzden kurulmuş bir oyunla kullanılamaz
bad-clock = saat ya 180+2 gibi saniye ve ek süre (10–10800 ve en çok 600) ya da 3d gibi 1–14 gün olmalı
bad-seeds = her kuyuda 3, 4, 5 ya da 6 taş olmalı
bad-level = seviye 400 ile 2400 arasında ve 100’ün katı olmalı
bad-grade = zorluk easy, medium ya da hard olmalı
bad-theme = konu capture, chain, rescue, trap, tempo ya da sweep olmalı
bad-number = “{ $parameter }” bir tam sayı olmalı

position-shape = konum, Güney’in bölgesi, Kuzey’in bölgesi ve oynayacak taraftan oluşur, örneğin 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S
position-row = { side }’in bölgesi altı kuyu ve bir hazineyle yazılmalı, örneğin 4,4,4,4,4,4:0
position-count = { $place } için taş sayısı tam sayı olmalı
position-turn = oynayacak taraf S ya da N, bitmiş oyunda ise - olmalı
position-too-many = bir konumda en çok { $most } taş, hazinede avans varsa { $all } taş olabilir
position-empty-row = { side }’in bölgesi boş, yani oyun bitmiş ve kimse oynayamaz
position-not-swept = bitmiş bir oyunda (sonu /- olan) bütün taşlar hazinelerde olmalı

bad-move = { $number }. hamle oynanamıyor, çünkü { $reason }
move-control-code = kontrol karakteri bir hamle değil
move-stray = “{ $character }” bir hamle değil; hamleleri S3 S6 N2 gibi yaz
move-maybe-number = bu, hamle de olabilir hamle numarası da; hamleleri S3 S6 N2 gibi yaz
move-maybe-score = bu, hamle de olabilir skor da; hamleleri skor eklemeden S3 S6 N2 gibi yaz
move-no-number = { $letter } harfinden sonra 1 ile 6 arasında bir kuyu numarası gelmeli
move-no-such-pit = { $number } numaralı bir kuyu yok; kuyular 1’den 6’ya kadar
illegal-game-over = oyun bitti
illegal-empty = { $pit } boş
illegal-out-of-turn = { $pit } { $side ->
    [S] Güney’in kuyusu ama sıra Kuzey’de
   *[N] Kuzey’in kuyusu ama sıra Güney’de
}
