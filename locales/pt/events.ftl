### What has happened in a match.

game-begins = Os dois lugares estão ocupados. O jogo vai começar!
new-game-swapped = Novo jogo, com os lados trocados.
game-goes-on = O jogo continua.
taken-back = { $moves ->
    [one] Uma jogada foi desfeita.
   *[other] { $moves } jogadas foram desfeitas.
}

offered = { subject } propôs { $proposal ->
    [draw] um empate
   *[rematch] uma revanche
}.
asked-takeback = { subject } pediu para voltar { $count ->
    [one] uma jogada
   *[other] { $count } jogadas
}. Isso desfaz { $moves }, e { $who ->
    [you] a vez fica sendo sua
   *[other] a vez fica com { $name }
}.

proposal = { $proposal ->
    [draw] empate
    [takeback] voltar a jogada
   *[rematch] revanche
}
offer-accepted = { subject } aceitou a proposta de { proposal }.
offer-declined = { subject } recusou a proposta de { proposal }.
offer-withdrawn = { subject } retirou a proposta de { proposal }.
offer-matched = Os dois lados propuseram { proposal }.
offer-lapsed = { $who ->
    [you] A sua proposta de { proposal }
   *[other] A proposta de { proposal } feita por { $name }
} já não vale.
offer-crossed = As propostas se cruzaram, por isso { $who ->
    [you] a sua proposta de { proposal }
   *[other] a proposta de { proposal } feita por { $name }
} foi cancelada.
