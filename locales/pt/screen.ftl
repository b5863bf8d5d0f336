### The buttons and the panel around any board.

close = Fechar
cancel = Cancelar
more = Mais
other-games = Outros jogos
fast-forward = Acelerar
last-turn = Último lance
review = Rever
resign = Desistir
undo = Desfazer
try-again = De novo
resign-question = Desistir deste jogo?
resign-yes = Sim, desistir
resign-consequence = { $name } vai vencer.

panel = Jogadas e opções
offline-ready = Já pode jogar sem internet.
language = Idioma
options = Opções
speed = Velocidade
speed-name = { $speed ->
    [slow] Lenta
    [fast] Rápida
    [instant] Máxima
   *[normal] Normal
}
flip = Virar
sound = Som
shortcuts = Atalhos
reading-aloud = Teclas e leitura em voz alta
read-row = Ler a fileira do { side }
read-score = Ler o resultado
read-last-turn = Ler o último lance
read-clocks = Ler os relógios
list-keys = Listar as teclas
row = Casas 1 a 6 do { side }: { $counts }. Depósito: { $store }.
no-one-moved = Ninguém jogou ainda.

moves = Jogadas
no-moves = Ainda não há jogadas.
turn-with-capture = { $moves }, { $capture }

result-won = { $who ->
    [you] Você venceu!
   *[other] { $name } venceu
}
result-drawn = Empate
show-the-board = Mostrar o tabuleiro
