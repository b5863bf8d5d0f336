### Names that /learn shares with the boards that it leads to.

course = Pelajaran
practice = Latihan
todays-puzzle = Teka-teki harian
chapter = { $chapter ->
    [counting] Hitung jarak
    [captures] Menembak
    [chains] Jalan berantai
    [defence] Jaga bijimu
    [laps] Keliling papan
    [traps] Jebakan
    [hoarding] Menimbun
    [starving] Kuras lawan
   *[opening] Pembukaan
}
