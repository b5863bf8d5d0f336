### Puzzles.

puzzles = Bulmaca
puzzle-kinds = Bulmaca türü
puzzle-themes = Konular
puzzle-kind = { $kind ->
    [easy] Kolay
    [medium] Orta
    [hard] Zor
    [capture] Taş alma
    [chain] Zincir
    [rescue] Kurtarma
    [trap] Tuzak
    [tempo] Zamanlama
   *[sweep] Toplama
}
puzzle-note = { $kind } · seri { $streak }
daily-note = bugün{ $days ->
    [0] {""}
   *[other] {" "}· { $days } gün
}
daily-streak = Üst üste { $days } gün. Rekor: { $best }.
daily-done = { $solved ->
    [true] Bunu çözmüştün
   *[false] Bunun cevabını gördün
}
share-result = Sonucunu paylaş
daily-shared = Kalah bulmacası, { $date }: { $tries ->
    [1] ilk denemede
   *[other] { $tries } denemede
} çözdüm.{ $days ->
    [0] {""}
    [1] {""}
   *[other] {" "}Üst üste { $days } gün!
}
plays-perfectly = kusursuz oynar
streak = Seri: { $now }. Rekorun: { $best }.
analyse-puzzle = Bu bulmacayı analiz et
show-answer = Cevabı gör
to-the-end = Sonuna kadar
next-puzzle = Yeni bulmaca

finding-puzzle = Bulmaca aranıyor…
puzzle-cannot-open = Bu bulmaca açılamıyor
puzzle-goal = { side } oynar, { $goal ->
    [win] kazanır
   *[draw] berabere kalır
}
only-one-move = Tek bir doğru hamle var.
best-play = Buradan sonra en iyi oyun…
puzzle-answer = Cevap { $pit }: bu hamle { $brings }.
puzzle-right = Doğru! { $pit } hamlesi { $brings }.
puzzle-wrong = { $pit } değil: o hamle { $brings }.

avalanche-puzzles = Çığ
turn-goal = { side } tek elde kazanır
only-one-turn = Sıra geçmeden hazineni { $seeds } taşa çıkar.
turn-won = Tek elde kazandın
turn-passed = Sıra rakibe geçti
turn-right = Doğru! { $total } taştan { $seeds } tanesi senin.
turn-answer = Cevap: { $moves }. Böylece { $total } taştan { $seeds } tanesi senin olur.
turn-wrong = Böyle hazinende { $seeds } taş olur ama { $needed } taş gerekiyor.
