### The ladder, the rating, and saving progress.

play-vs-cpu = Bilgisayarla
next-up = Sıradaki
play-opponent = { $name } ile oyna
your-rating = Güç puanın
rating-about = { $games ->
    [0] “Geri al” ve “İpucu” kullanmadığın oyunlara göre değişir.
    [one] Puanlanan { $games } oyuna göre.
   *[other] Puanlanan { $games } oyuna göre. Rekorun: { $best }.
}
rating-graph = { $games ->
    [0] Henüz puanlanan oyun yok
    [one] Güç puanın { $first } idi, bir oyunda { $last } oldu
   *[other] Güç puanın { $first } idi, son { $games } oyunda { $last } oldu
}
ladder = Merdiven
ladder-about = Yendiğin her rakip bir yıldız. Yardımsız yenersen altın yıldız!
opponent-label = { $name } { $level }{ $standing ->
    [beaten] , yendin
    [helped] , yardımla yendin
   *[unbeaten] {""}
}
course-progress = { $solved }/{ $all } çözüldü
practice-due = Düzeltilecek { $count } hata
practice-next = { $days ->
    [1] Devamı yarın
   *[other] Devamı { $days } gün sonra
}
practice-none = Oyunlarından öğren
daily-state = { $solved ->
    [true] Çözüldü
   *[false] Henüz çözülmedi
}{ $days ->
    [0] {""}
   *[other] {" "}· { $days } gün
}

keep-progress = İlerlemeni sakla
keep-progress-about = Hepsi bu tarayıcıda duruyor. { $promised ->
    [true] Tarayıcı saklamayı kabul etti.
   *[false] Tarayıcı bunları silebilir: Safari, bir hafta uğramazsan siler.
} Dosyaya kaydedersen hem güvende olur hem de başka bir cihaza taşıyabilirsin.
keep-progress-blocked = Bu tarayıcının depolama alanı engellenmiş, bu yüzden ilerlemen saklanmıyor.
save-to-file = Dosyaya kaydet
load-from-file = Dosyadan yükle
file-offered = İndirilenler arasında “{ $file }” dosyasını ara.
file-foreign = “{ $file }” bir Kalah ilerleme dosyası değil, hiçbir şey yüklenmedi.
file-newer = “{ $file }” bu sitenin daha yeni bir sürümüne ait, hiçbir şey yüklenmedi. İnternete bağlan, sayfayı yenile ve bir daha dene.
file-unreadable = “{ $file }” okunamadı, hiçbir şey yüklenmedi.
file-no-room = “{ $file }” dosyasının tamamı saklanamadı: tarayıcının depolama alanı engellenmiş ya da dolu. Dosyayı silme.
file-loaded = “{ $file }” buradakilerle birleştirildi{ $games ->
    [0] {""}
   *[other] , { $games } oyun daha eklendi
}.{ $damaged ->
    [true] {" "}Bir bölümü bozuk olduğu için atlandı.
   *[false] {""}
}
