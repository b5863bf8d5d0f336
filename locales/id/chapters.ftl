### Names that /learn shares with the boards that it leads to.

course = Pelajaran
practice = Latihan
todays-puzzle = Teka-teki hari ini
chapter = { $chapter ->
    [counting] Hitung ke lumbung
    [captures] Menembak
    [chains] Jalan berantai
    [defence] Jaga bijimu
    [laps] Keliling papan
    [traps] Jebakan
    [hoarding] Menimbun
    [starving] Bikin paceklik
   *[opening] Pembukaan
}
