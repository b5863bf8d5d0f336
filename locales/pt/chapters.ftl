### Names that /learn shares with the boards that it leads to.

course = O curso
practice = Treino
todays-puzzle = Enigma do dia
chapter = { $chapter ->
    [counting] Conte até o depósito
    [captures] Capturas
    [chains] Em cadeia
    [defence] Proteja-se
    [laps] Dando a volta
    [traps] Armadilhas
    [hoarding] Poupar
    [starving] Deixar sem nada
   *[opening] A abertura
}
