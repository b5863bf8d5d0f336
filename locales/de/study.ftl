### Review and the analysis board.

back = Zurück
next = Weiter
another-try = Neuer Versuch
play-on = Spiel weiter
best-line = Beste Variante
branches = Varianten
the-game = Das Spiel
delete-branch = Variante { $moves } löschen
branch-deleted = Die Variante ist gelöscht. „Rückgängig“ holt sie zurück.
too-many-branches = Ein Spiel kann { $most } Varianten haben. Lösch eine, um Platz zu schaffen.
opened-in-part = { $fault } Du siehst, was sich lesen ließ.
branch-cut-short = Variante { $number } bricht ab. { $fault }
branches-left-out = Dieser Link hat mehr als { $most } Varianten, darum fehlen die letzten.
to-move = { side } ist dran
thinking = Ich überlege…
hidden-while-trying = Verdeckt, solange du probierst.
certainty = { $certainty ->
    [exact] exakt
   *[estimate] geschätzt
}
line-with-certainty = { $moves } ({ certainty })

table-game = Spiel { $number }: { $south } und { $north }. { $result }.
back-to-table = Zurück zum Tisch
back-to-game = Zum Spiel

outlook = { $certainty ->
    [exact] { $by ->
        [0] Unentschieden bei bestem Spiel
       *[other] { side } gewinnt bei bestem Spiel mit { $by } Vorsprung
    }
   *[estimate] { $by ->
        [0] Etwa ausgeglichen
       *[other] { side } liegt um etwa { $by } vorn
    }
} ({ certainty })
about = { $certainty ->
    [exact] {""}
   *[estimate] etwa{" "}
}
brings = { $result ->
    [win] gewinnt mit { about }{ $by } Vorsprung
    [loss] verliert mit { about }{ $by } Rückstand
   *[draw] { $certainty ->
        [exact] führt zum Unentschieden
       *[estimate] sieht ausgeglichen aus
    }
}
pit-value = { $certainty ->
    [exact] exakter
   *[estimate] geschätzter
} Wert { $value }{ $rank ->
    [best] , bester Zug
   *[less] {""}
}
value = { about }{ $value }
grade = { $grade ->
    [best] bester Zug
    [good] guter Zug
    [slip] Ausrutscher
    [mistake] Fehler
   *[blunder] Patzer
}
graded = { grade }, { $value }
graded-error = { grade }, { $value }. Mit { $best }: { $best_value }

review-blank = Spiel für beide Seiten. Jede Mulde zeigt, zu welchem Abstand sie führt.
review-progress = Rückblick: { $done } von { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}…
review-flawless = { $who ->
    [both] Niemand hat etwas verschenkt
    [you] Du hast nichts verschenkt
   *[other] { $name } hat nichts verschenkt
}{ $certainty ->
    [exact] {""}
   *[estimate] , soweit der Computer sieht
}.
review-lead = { $turned ->
    [true] In Zug { $number } ist das Spiel gekippt
   *[false] Am meisten gekostet hat Zug { $number }
}: Ein anderer Zug { $best_brings }. { subject-has } aber { $pit } gespielt, und das { $brings } ({ certainty }).
review-brief = { $turned ->
    [true] Das Spiel kippte in Zug { $number }, { $pit }.
   *[false] Am meisten kostete Zug { $number }, { $pit }.
}
resigned-too-soon = { subject-has } zu früh aufgegeben: Die beste Fortsetzung { $brings }.
error-verdict = { $pit } war ein { grade }: Das { $brings }.
percent = { $percent } %
accuracy = { $who ->
    [you] Deine Genauigkeit
   *[other] Genauigkeit von { $name }
}
note-accuracy = { $percent } % genau
error-count = { $count } { $grade ->
    [blunder] Patzer
    [mistake] Fehler
   *[slip] Ausrutscher
}
all-moves = Alle Züge
show-why = Warum?
next-error = Nächster Fehler
retry-verdict = { $right ->
    [true] Ja! { $pit } { $brings }.
   *[false] Nicht { $pit }: Das { $brings }.
}
try-that-move-again = Zug neu probieren
find-better = Finde einen besseren Zug als { $pit }.

graph = Diagramm: Abstand am Spielende, Zug für Zug
graph-legend = Balken nach oben oder links: Süd liegt vorn. Hohle Balken und ≈ sind Schätzungen. Punkte sind Fehler.
graph-move = Zug { $number }
graph-verdict = Zug { $number }, { $pit }, { grade }. { $outlook }

paste = Spiel einfügen
paste-field = Züge, eine Stellung oder ein Link
paste-open = Öffnen
paste-empty = Hier steht kein Spiel. Füge Züge, eine Stellung oder einen Link ein.
paste-too-long = Das ist zu lang für ein Spiel. Es darf höchstens eine Million Zeichen haben.
paste-repeat = In Zeile { $line } beginnt ein zweites Spiel. Füge immer nur eins ein.
paste-unclear = „{ $word }“ in Zeile { $line } gehört vielleicht zum Spiel. Korrigiere es oder lass nur die Züge stehen.
paste-move-fault = Prüf Zug { $number } (Zeile { $line }, Spalte { $column }): { $reason }.
paste-fault = Das ist kein Spiel: { $reason }.
paste-not-a-game = In diesem Link steckt kein Spiel. Öffne ihn und drück am Ende auf „Rückblick“.

edit = Ändern
edit-title = Stellung ändern
edit-apply = Stellung aufbauen
editor-rules = Regeln
editor-turn = Am Zug
editor-keypad = Bohnen in der gewählten Mulde
editor-clear = Leeren
editor-add-ten = +10
editor-prompt = Wie viele in { $place }? Gesamt: { $total }.
editor-complete = Gesamt: { $total }. Tipp zum Ändern auf eine Mulde.
editor-odd-total = Das { $total ->
    [one] ist { $total } Bohne
   *[other] sind { $total } Bohnen
} statt { $usual }. Prüf die Mulden und beide Gewinnmulden.
editor-insist = Stimmt so
editor-fault = Noch nicht: { $reason }. Gesamt mit Gewinnmulden: { $total }.
variant-name = { $variant ->
    [avalanche] Lawine
    [off] Ohne Fangen
    [empty] Fangregel „Leer“
   *[standard] Fangen
}

solve = Lösen
copy-your-board = Übertrag dein Brett
edit-board = Brett ändern
play-turn = Zugfolge spielen
best-turn = Beste Zugfolge
analyse-board = Analyse
board-cannot-open = Brett lässt sich nicht öffnen
play-moves = { $side ->
    [S] Zieh
   *[N] Am besten für Nord:
} { $moves }{ $more ->
    [0] {""}
   *[other] {" "}+ noch { $more }
}
tap-reply = Gib { side }s Antwort ein
turn-steps = beste Zugfolge: Zug { $numbers }
best-turn-spoken = { side }s beste Zugfolge ist { $moves }. { $outlook }.
proving = { $millions ->
    [0] Beweis läuft…
   *[other] Beweis läuft: { $millions } Mio. Stellungen…
}
outlook-proving = { $outlook }. { proving }
outlook-out-of-reach = { $outlook }. Zu viele Bohnen für einen Beweis.

share-title = Dieses Spiel teilen
share-link = Als Link
share-text = Als Text
