### What has happened in a match.

game-begins = Los dos asientos están ocupados. ¡Empieza la partida!
new-game-swapped = Nueva partida, con los lados cambiados.
game-goes-on = La partida sigue.
taken-back = { $moves ->
    [one] La partida retrocedió una jugada.
   *[other] La partida retrocedió { $moves } jugadas.
}

offered = { $who ->
    [you] Ofreciste
   *[other] { $name } ofreció
} { $proposal ->
    [draw] un empate
   *[rematch] la revancha
}.
asked-takeback = { $who ->
    [you] Pediste
   *[other] { $name } pidió
} retroceder { $count ->
    [one] una jugada. Se borraría
   *[other] { $count } jugadas. Se borrarían
} { $moves } y { $who ->
    [you] te tocaría a ti
   *[other] le tocaría a { $name }
}.

proposal = { $proposal ->
    [draw] empate
    [takeback] retroceder
   *[rematch] revancha
}
offer-accepted = { $who ->
    [you] Aceptaste
   *[other] { $name } aceptó
} la propuesta de { proposal }.
offer-declined = { $who ->
    [you] Rechazaste
   *[other] { $name } rechazó
} la propuesta de { proposal }.
offer-withdrawn = { $who ->
    [you] Retiraste tu
   *[other] { $name } retiró su
} propuesta de { proposal }.
offer-matched = Los dos lados propusieron { proposal }.
offer-lapsed = { $who ->
    [you] Tu propuesta de { proposal }
   *[other] La propuesta de { proposal } que hizo { $name }
} ya no vale.
offer-crossed = Las propuestas se cruzaron, así que se anula { $who ->
    [you] tu propuesta de { proposal }
   *[other] la de { proposal } que hizo { $name }
}.
