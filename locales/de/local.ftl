### Games on this device.

hint = Tipp
new-game = Neues Spiel
new-game-spoken = Neues Spiel.
play-again = Noch mal
setting-out = Die Bohnen werden verteilt…
game-cannot-open = Spiel lässt sich nicht öffnen
game-not-here = Es wurde in einem anderen Browser gespeichert oder aus diesem gelöscht.
not-saved = Dieses Spiel wird nicht gespeichert: Der Browserspeicher ist gesperrt oder voll.
analyse-game = Analysieren
rating-now = Deine Wertung: { $rating } ({ $change })
not-rated = { $again ->
    [true] Nur das erste Ergebnis eines Spiels zählt
   *[false] Nicht gewertet, weil du Hilfe hattest
}
next-opponent = { $harder ->
    [true] Weiter: { $name }, { $level }
   *[false] Probier { $name }, { $level }
}
