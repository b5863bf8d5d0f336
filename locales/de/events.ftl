### What has happened in a match.

game-begins = Beide Plätze sind besetzt. Los geht’s!
new-game-swapped = Ein neues Spiel, mit getauschten Seiten.
game-goes-on = Das Spiel geht weiter.
taken-back = { $moves ->
    [one] Ein Zug wurde zurückgenommen.
   *[other] { $moves } Züge wurden zurückgenommen.
}

offered = { subject-has } { $proposal ->
    [draw] ein Remis
   *[rematch] eine Revanche
} angeboten.
asked-takeback = { $who ->
    [you] Du möchtest
   *[other] { $name } möchte
} { $count ->
    [one] einen Zug
   *[other] { $count } Züge
} zurücknehmen: { $moves }. Dann { $who ->
    [you] wärst du
   *[other] wäre { $name }
} dran.

proposal = { $proposal ->
    [draw] das Remis
    [takeback] die Rücknahme
   *[rematch] die Revanche
}
proposal-offer = { $proposal ->
    [draw] das Remis-Angebot
    [takeback] die Bitte um Rücknahme
   *[rematch] das Revanche-Angebot
}
your-offer = { $proposal ->
    [draw] Dein Remis-Angebot
    [takeback] Deine Bitte um Rücknahme
   *[rematch] Dein Revanche-Angebot
}
their-offer = { $proposal ->
    [draw] Das Remis-Angebot von { $name }
    [takeback] Die Bitte von { $name } um Rücknahme
   *[rematch] Das Revanche-Angebot von { $name }
}
offer-accepted = { subject-has } { proposal } angenommen.
offer-declined = { subject-has } { proposal } abgelehnt.
offer-withdrawn = { subject-has } { proposal-offer } zurückgezogen.
offer-matched = Beide haben { proposal } angeboten.
offer-lapsed = { $who ->
    [you] { your-offer }
   *[other] { their-offer }
} gilt nicht mehr.
offer-crossed = Die Angebote haben sich überschnitten. { $who ->
    [you] { your-offer }
   *[other] { their-offer }
} gilt nicht mehr.
