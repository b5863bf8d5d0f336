### The buttons and the panel around any board.

close = Schließen
cancel = Abbrechen
more = Mehr
other-games = Andere Spiele
fast-forward = Vorspulen
last-turn = Letzter Zug
review = Rückblick
resign = Aufgeben
undo = Rückgängig
try-again = Noch mal
resign-question = Dieses Spiel aufgeben?
resign-yes = Ja, aufgeben
resign-consequence = Dann gewinnt { $name }.

panel = Züge und Optionen
offline-ready = Du kannst jetzt offline spielen.
language = Sprache
options = Optionen
speed = Tempo
speed-name = { $speed ->
    [slow] Ruhig
    [fast] Flott
    [instant] Sofort
   *[normal] Normal
}
flip = Drehen
sound = Ton
shortcuts = Tastenkürzel
reading-aloud = Tasten und Vorlesen
read-row = { side }s Reihe vorlesen
read-score = Spielstand vorlesen
read-last-turn = Letzten Zug vorlesen
read-clocks = Uhren vorlesen
list-keys = Tasten auflisten
row = { side }s Mulden 1 bis 6: { $counts }. Gewinnmulde: { $store }.
no-one-moved = Noch hat niemand gezogen.

moves = Züge
no-moves = Noch keine Züge.
turn-with-capture = { $moves }, { $capture }

result-won = { $who ->
    [you] Du gewinnst!
   *[other] { $name } gewinnt
}
result-drawn = Unentschieden
show-the-board = Brett zeigen
