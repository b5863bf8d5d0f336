### The course and practice.

chapter-task = { $chapter ->
    [counting] Son taş hazinene düşsün
    [captures] En çok taşı al
    [chains] Bir daha, bir daha oyna
    [defence] Taşlarını kurtar
    [laps] Tahtayı dolaşıp taş al
    [traps] Tuzak kur
    [hoarding] Taşlarını bölgende tut
    [starving] Kuzey’i taşsız bırak
   *[opening] En iyi açılışı bul
}
chapter-advice = { $chapter ->
    [counting] Her kuyudan adımları say. Hangisinin taşları tam yetiyor?
    [captures] Son taşını, karşısı dolu olan boş bir kuyuna düşür.
    [chains] Sıralama önemli. Her hamle, geçtiği kuyuları değiştirir.
    [defence] Kuzey hangi boş kuyuda durabilir? Karşısında ne var?
    [laps] Çok taş, dolaşıp bölgene döner. Son taş nereye düşer?
    [traps] Kuzey’in kolay kolay kaçamayacağı bir tuzak hazırla.
    [hoarding] Bölgende kalan taşlar oyun sonunda senin olur.
    [starving] Kuzey’e hiç taş verme, bölgesi çabucak boşalsın.
   *[opening] Ek hamle çoğu zaman en iyisidir. Taşlarını korumak da öyle.
}
chapter-about = { $chapter ->
    [counting] 6. kuyu hazinene bir adım, 5. kuyu iki adım uzaktadır; böyle devam eder. Kuyuda adım sayısı kadar taş varsa son taş hazinene düşer ve bir daha oynarsın.
    [captures] Son taşın kendi bölgendeki boş bir kuyuya düşerse karşısındaki taşları alırsın. Önce boş kuyularına bak, sonra geriye doğru say.
    [chains] Bıraktığın her taş bir kuyuyu değiştirir, bu yüzden bir ek hamle yenisini getirebilir. Hazinene en yakın kuyudan başlamak çoğu zaman işe yarar.
    [defence] Oynamadan önce kendini Kuzey’in yerine koy. Dolu bir kuyundaki taşları alabilecekse o kuyuyu dağıt ya da Kuzey’in kuyularını değiştirip planını boz.
    [laps] Sekiz ya da daha çok taş, Kuzey’in bölgesini geçip seninkine dönebilir. Tam on üç taş varsa son taş, az önce boşalttığın kuyuya düşer.
    [traps] Sessiz bir hamleyle bir kuyuyu boşaltabilir ya da ondan öncekini doldurabilirsin. Kuzey, taş almanı ancak daha çok kaybederek önleyebiliyorsa tuzak hazırdır.
    [hoarding] Bölgelerden biri boşalınca senin bölgende kalan taşlar senin olur. Kalabalık kuyulara dokunma, bölgenden çıkmayan küçük hamleler yap.
    [starving] Kuzey, bölgesi boşalacak olsa bile oynamak zorundadır. Onun bölgesine taş geçirmezsen oyun, senin bölgen doluyken biter.
   *[opening] En iyi açılış, 3. kuyuyla ek hamle kazanıp ardından 6. kuyuyu oynamaktır. İkinci oynuyorsan çoğu zaman sen de bir ek hamleyle karşılık verebilirsin.
}
exercises = Konumlar
exercise-note = { $name } · { $step }/{ $steps }
exercise-label = Konum { $step }{ $solved ->
    [true] , çözüldü
   *[false] {""}
}
exercise-right = En iyisi { $moves }.
exercise-wrong = { $pit } oynanınca son taşın düştüğü yer { $landing }.
no-such-exercise = Derslerde böyle bir bölüm ya da konum yok.
keep-going = Güzel! Devam et
well-done = Aferin
course-end = Bütün dersler bu kadar
progress-not-saved = İlerlemen kaydedilmiyor: tarayıcının depolama alanı engellenmiş ya da dolu.
not-quite = Tam olmadı
the-answer = Cevap
checking = Hamlene bakılıyor…
back-to-learn = Öğren sayfasına dön

practice-about = Bunlar kendi oyunlarından konumlar. Tahta, sen Güney olacak şekilde çevrildi. Doğrusunu bulduğun konum 1, 3, 7, 16 ve 35 gün sonra yine gelir.
practice-note = { $count ->
    [0] bugünlük bitti
   *[other] { $count } kaldı
}
find-best-move = En iyi hamleyi bul
you-once-played = Oyunda { $number }. kuyuyu dağıtmıştın. Daha iyisi var.
looking-for-mistakes = Son oyununa bakılıyor…
nothing-to-practise = Şimdilik alıştırma yok
practice-empty = Bir oyun oyna. Hata yaparsan burada yeniden deneyebilirsin.
practice-back-in = { $days ->
    [1] Sıradaki hata yarın karşına çıkacak.
   *[other] Sıradaki hata { $days } gün sonra karşına çıkacak.
}
