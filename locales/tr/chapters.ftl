### Names that /learn shares with the boards that it leads to.

course = Dersler
practice = Alıştırma
todays-puzzle = Günün bulmacası
chapter = { $chapter ->
    [counting] Adım sayma
    [captures] Taş alma
    [chains] Zincirler
    [defence] Savunma
    [laps] Tahtayı dolaş
    [traps] Tuzaklar
    [hoarding] Biriktirme
    [starving] Taşsız bırakma
   *[opening] Açılış
}
