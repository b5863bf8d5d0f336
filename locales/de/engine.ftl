### The CPU's worker, and notation that cannot be read.

engine-not-downloaded = Der Computer ist noch nicht geladen. Prüf deine Verbindung.
engine-cannot-start = Der Computer konnte in diesem Browser nicht starten. Wir versuchen es noch mal.
engine-stopped = Der Computer hat angehalten, vielleicht fehlt Speicher. Er startet neu.

bad-link = In diesem Link steckt ein Fehler: { $reason }.
bad-side = Die Seite muss S (Süd) oder N (Nord) sein
bad-capture = Die Fangregel muss standard, empty oder off sein
bad-sowing = Die Aussaat muss single oder avalanche sein
bad-deal = Der Start muss usual, random oder fair sein
bad-head = Ein Vorsprung besteht aus einer Seite und 1 bis 6 Bohnen, etwa S3
avalanche-captures = Bei der Lawine wird nichts gefangen, also passt keine Fangregel dazu
no-fair-start = Ein fairer Start ist nur für 3 oder 4 Bohnen bewiesen, mit Standard-Fangregel oder Lawine
already-started = „{ $parameter }“ baut ein neues Spiel auf und passt nicht zu einem, das schon aufgebaut ist
bad-clock = Die Uhr braucht Sekunden und eine Zugabe, etwa 180+2 (10 bis 10800, dazu bis zu 600), oder 1 bis 14 Tage, etwa 3d
bad-seeds = Pro Mulde müssen es 3, 4, 5 oder 6 Bohnen sein
bad-level = Die Stufe muss zwischen 400 und 2400 liegen, in 100er-Schritten
bad-grade = Die Schwierigkeit muss easy, medium oder hard sein
bad-theme = Das Thema muss capture, chain, rescue, trap, tempo oder sweep sein
bad-number = „{ $parameter }“ muss eine ganze Zahl sein

position-shape = Eine Stellung besteht aus Süds Reihe, Nords Reihe und der Seite am Zug, etwa 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S
position-row = { side }s Reihe braucht sechs Mulden und eine Gewinnmulde, etwa 4,4,4,4,4,4:0
position-count = In { $place } muss eine ganze Zahl von Bohnen liegen
position-turn = Die Seite am Zug muss S oder N sein, oder - bei einem beendeten Spiel
position-too-many = Eine Stellung hat höchstens { $most } Bohnen, oder { $all } mit Vorsprung in einer Gewinnmulde
position-empty-row = { side }s Reihe ist leer, also ist das Spiel aus und niemand kann ziehen
position-not-swept = Bei einem beendeten Spiel (mit /- am Ende) liegen alle Bohnen in den Gewinnmulden

bad-move = Zug { $number } geht nicht. { $reason }
move-control-code = Ein Steuerzeichen ist kein Zug
move-stray = „{ $character }“ ist kein Zug; schreib Züge wie S3 S6 N2
move-maybe-number = Das kann ein Zug oder eine Zugnummer sein; schreib Züge wie S3 S6 N2
move-maybe-score = Das können Züge sein oder ein Spielstand; schreib Züge wie S3 S6 N2, ohne Spielstand
move-no-number = Nach { $letter } fehlt eine Muldennummer von 1 bis 6
move-no-such-pit = Mulde { $number } gibt es nicht, nur die Mulden 1 bis 6
illegal-game-over = Das Spiel ist aus
illegal-empty = { $pit } ist leer
illegal-out-of-turn = { $pit } gehört { $side ->
    [S] Süd, aber Nord ist dran
   *[N] Nord, aber Süd ist dran
}
