### The CPU's worker, and notation that cannot be read.

engine-not-downloaded = A CPU ainda não carregou. Verifique a sua conexão.
engine-cannot-start = A CPU não conseguiu iniciar neste navegador. Tentando de novo.
engine-stopped = A CPU parou, talvez por falta de memória. Iniciando de novo.

bad-link = Este link tem um erro: { $reason }.
bad-side = o lado deve ser S (Sul) ou N (Norte)
bad-capture = a regra de captura deve ser standard, empty ou off
bad-sowing = o modo de semear deve ser single ou avalanche
bad-deal = o início deve ser usual, random ou fair
bad-head = a vantagem deve ter um lado e de 1 a 6 sementes, como S3
avalanche-captures = na avalanche não há capturas, por isso ela não aceita regra de captura
no-fair-start = só há início justo provado para 3 ou 4 sementes, com captura padrão ou avalanche
already-started = “{ $parameter }” prepara um jogo novo, por isso não serve para um jogo já preparado
bad-clock = o relógio deve ter segundos e um acréscimo, como 180+2 (de 10 a 10800, e até 600), ou de 1 a 14 dias, como 3d
bad-seeds = cada casa deve ter 3, 4, 5 ou 6 sementes
bad-level = o nível deve ir de 400 a 2400, de 100 em 100
bad-grade = a dificuldade deve ser easy, medium ou hard
bad-theme = o tema deve ser capture, chain, rescue, trap, tempo ou sweep
bad-number = “{ $parameter }” deve ser um número inteiro

position-shape = uma posição tem a fileira do Sul, a do Norte e o lado que joga, como 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S
position-row = a fileira do { side } deve ter seis casas e um depósito, como 4,4,4,4,4,4:0
position-count = { $place } deve ter um número inteiro de sementes
position-turn = o lado que joga deve ser S ou N, ou - se o jogo acabou
position-too-many = uma posição tem no máximo { $most } sementes, ou { $all } com vantagem num depósito
position-empty-row = a fileira do { side } está vazia, por isso o jogo acabou e ninguém pode jogar
position-not-swept = um jogo terminado (com /- no fim) tem todas as sementes nos depósitos

bad-move = a jogada { $number } não é possível: { $reason }
move-control-code = um caractere de controle não é uma jogada
move-stray = “{ $character }” não é uma jogada; escreva jogadas como S3 S6 N2
move-maybe-number = isto pode ser uma jogada ou o número de uma jogada; escreva jogadas como S3 S6 N2
move-maybe-score = isto pode indicar jogadas ou um resultado; escreva jogadas como S3 S6 N2, sem o resultado
move-no-number = { $letter } precisa de um número de casa, de 1 a 6
move-no-such-pit = não existe casa { $number }; as casas vão de 1 a 6
illegal-game-over = o jogo acabou
illegal-empty = a casa { $pit } está vazia
illegal-out-of-turn = { $pit } é { $side ->
    [S] uma casa do Sul, e a vez é do Norte
   *[N] uma casa do Norte, e a vez é do Sul
}
