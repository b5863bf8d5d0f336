### Games on this device.

hint = Dica
new-game = Novo jogo
new-game-spoken = Novo jogo.
play-again = Mais uma
setting-out = Arrumando as sementes…
game-cannot-open = Este jogo não abre
game-not-here = Ele foi guardado em outro navegador, ou foi apagado deste.
not-saved = Este jogo não está sendo guardado: o armazenamento do navegador está bloqueado ou cheio.
analyse-game = Analisar
rating-now = Sua pontuação: { $rating } ({ $change })
not-rated = { $again ->
    [true] Só o primeiro resultado de um jogo vale pontos
   *[false] Não vale pontos, pois você teve ajuda
}
next-opponent = { $harder ->
    [true] A seguir: { $name }, { $level }
   *[false] Tente { $name }, { $level }
}
