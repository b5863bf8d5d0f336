### The engine's reasons.

extra-turns = { $count ->
    [one] bir ek hamle
   *[other] art arda { $count } ek hamle
}
why-good = { $which ->
    [another] Başka bir hamle
   *[this] Bu hamle
} { $motif ->
    [capture] { $moves ->
        [1] { $pit } kuyusundan { $count } taş alıyor
       *[other] devamında { $pit } kuyusundan { $count } taş alıyor
    }
    [trap] { $pit } kuyusundan { $count } taş almak için tuzak kuruyor
    [chain] { extra-turns } kazandırıyor
    [tempo] { extra-turns } hazırlıyor
    [rescue] { $pit } kuyusundaki { $count } taşı kurtarıyor
   *[sweep] son toplama için { $count } taş saklıyor
}.
why-allowed = { $motif ->
    [capture] Böylece { side }, { $pit } kuyusundan { $count } taş alabiliyor.
    [trap] Böylece { side }, { $pit } kuyusundan { $count } taş almak için tuzak kurabiliyor.
    [chain] Böylece { side } { extra-turns } kazanıyor.
    [tempo] Böylece { side } { extra-turns } hazırlayabiliyor.
   *[sweep] Bölge çok erken boşalıyor, { side } de { $count } taş topluyor.
}
why-line = Devamı şöyle: { $moves }.
