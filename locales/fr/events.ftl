### What has happened in a match.

game-begins = Les deux places sont prises. La partie commence !
new-game-swapped = Nouvelle partie : on change de camp.
game-goes-on = La partie continue.
taken-back = { $moves ->
    [one] Un coup a été repris.
   *[other] { $moves } coups ont été repris.
}

offered = { subject-has } proposé { $proposal ->
    [draw] le match nul
   *[rematch] une revanche
}.
asked-takeback = { subject-has } demandé à reprendre { $count ->
    [one] un coup
   *[other] { $count } coups
}. On effacerait { $moves }, et ce serait à { $who ->
    [you] toi
   *[other] { $name }
} de jouer.

proposal = { $proposal ->
    [draw] match nul
    [takeback] reprise de coup
   *[rematch] revanche
}
the-proposal = { $proposal ->
    [draw] le match nul
    [takeback] la reprise de coup
   *[rematch] la revanche
}
offer-accepted = { subject-has } accepté { the-proposal }.
offer-declined = { subject-has } refusé { the-proposal }.
offer-withdrawn = { $who ->
    [you] Tu as retiré ta
   *[other] { $name } a retiré sa
} proposition de { proposal }.
offer-matched = Les deux camps ont proposé { the-proposal }.
offer-lapsed = { $who ->
    [you] Ta proposition de { proposal }
   *[other] La proposition de { proposal } faite par { $name }
} a expiré.
offer-crossed = Les propositions se sont croisées : { $who ->
    [you] ta proposition de { proposal }
   *[other] la proposition de { proposal } faite par { $name }
} est annulée.
