### Names that /learn shares with the boards that it leads to.

course = O curso
practice = Treino
todays-puzzle = Enigma do dia
chapter = { $chapter ->
    [counting] Contar passos
    [captures] Capturas
    [chains] Em cadeia
    [defence] Proteja-se
    [laps] Dando a volta
    [traps] Armadilhas
    [hoarding] Poupar
    [starving] Não dar nada
   *[opening] A abertura
}
