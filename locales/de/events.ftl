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
    [draw] Remis-Angebot
    [takeback] Rücknahme-Angebot
   *[rematch] Revanche-Angebot
}
offer-accepted = { subject-has } { proposal } angenommen.
offer-declined = { subject-has } { proposal } abgelehnt.
offer-withdrawn = { subject-has } das { proposal-offer } zurückgezogen.
offer-matched = Beide haben { proposal } angeboten.
offer-lapsed = { $who ->
    [you] Dein { proposal-offer }
   *[other] Das { proposal-offer } von { $name }
} ist verfallen.
offer-crossed = Die Angebote haben sich überschnitten. { $who ->
    [you] Dein { proposal-offer }
   *[other] Das { proposal-offer } von { $name }
} gilt nicht mehr.
