### The board, and what is said of each move.

side = { $side ->
    [S] Sul
   *[N] Norte
}
subject = { $who ->
    [you] Você
   *[other] { $name }
}
seeds = { $seeds ->
    [0] { $seeds } sementes
    [one] { $seeds } semente
   *[other] { $seeds } sementes
}
pit = a casa { $number } do { side }
store = o depósito do { side }
sentences = { $first } { $second }
list = { $first }, { $second }
spoken = { $headline }.

board = Tabuleiro
place-label = { $place }, { seeds }
place-label-playable = { $label }, pode jogar, vai até { $landing }{ $effect ->
    [again] , jogada extra
    [none] {""}
   *[capture] , faz captura
}
place-label-badge = { $label }, { $badge }

capture = { $facing ->
    [0] guardou a última semente
   *[other] capturou { $facing } + 1
}
move-effect = { $effect ->
    [capture] {" "}e capturou { $facing } + 1
    [bank] {" "}e guardou a última semente
    [again] {" "}e ganhou uma jogada extra
   *[none] {""}
}
move-caption = { subject } semeou a casa { $number }{ $handfuls ->
    [1] {""}
   *[other] {" "}em { $handfuls } punhados
}{ move-effect }.
move-spoken = { subject } semeou { $handfuls ->
    [1] { seeds }, desde { $from } até { $to }
   *[other] { $handfuls } punhados, desde { $from } até { $to }, pôs { $banked } no depósito
}{ move-effect }.
swept = { subject } recolheu { seeds }.
score = Sul { $south }, Norte { $north }.
sowing = { subject } semeia { seeds }
sowing-on = { subject } continua: { $number } de { $handfuls }
bubble-extra-turn = jogada extra!
bubble-sweep = coleta final: { $seeds }

turn = { $who ->
    [you] Sua vez
   *[other] { $name } joga agora
}
won = { subject } venceu por { $most } a { $least }
drawn = Empate, { $each } para cada lado
draw-agreed = Empate por acordo
winner-won = { $winner_who ->
    [you] Você venceu
   *[other] { $winner } venceu
}
resigned = { subject } desistiu. { winner-won }
out-of-time = { subject } ficou sem tempo. { winner-won }
awarded = Jogo interrompido. { subject } venceu
awarded-draw = Jogo interrompido: empate
out-of-time-won = O tempo acabou, mas { $who ->
    [you] você
   *[other] { $name }
} venceu com { $most } sementes

stalled = Esperando a CPU
pick-a-pit = Escolha uma casa de borda dourada.
move-early = Não precisa esperar: faça a primeira jogada.
hint-pit = Tente a casa { $number }, marcada com uma estrela.
game-over = O jogo acabou.
not-your-turn-yet = Ainda não é a sua vez.
only-watching = Você está assistindo a este jogo.
pit-empty = Essa casa está vazia.
other-row = Essa é a outra fileira. Escolha uma casa de borda dourada.
