### The course and practice.

chapter-task = { $chapter ->
    [counting] Triff deine Gewinnmulde
    [captures] Finde den besten Fang
    [chains] Noch mal und noch mal
    [defence] Rette deine Bohnen
    [laps] Erst rundherum, dann fangen
    [traps] Stell eine Falle
    [hoarding] Behalte deine Bohnen
    [starving] Lass Nords Reihe leer werden
   *[opening] Finde den besten Anfang
}
chapter-advice = { $chapter ->
    [counting] Zähl die Schritte. Welche Mulde hat genau genug Bohnen?
    [captures] Lande in deiner leeren Mulde, gegenüber von einer vollen.
    [chains] Achte auf die Reihenfolge. Jeder Zug verändert die Mulden.
    [defence] Welche leere Mulde kann Nord treffen? Was liegt gegenüber?
    [laps] Eine große Handvoll kommt zu dir zurück. Wo endet sie?
    [traps] Bereite einen Fang vor, dem Nord kaum entkommt.
    [hoarding] Was in deiner Reihe bleibt, gehört am Ende dir.
    [starving] Gib keine Bohnen ab, dann ist Nords Reihe bald leer.
   *[opening] Oft ist ein Extrazug am besten. Und schütze deine Bohnen.
}
chapter-about = { $chapter ->
    [counting] Von Mulde 6 ist es ein Schritt bis zu deiner Gewinnmulde, von Mulde 5 sind es zwei und so weiter. Sind es genauso viele Bohnen wie Schritte, triffst du sie und bist noch mal dran.
    [captures] Landet deine letzte Bohne in einer leeren Mulde deiner Reihe, fängt sie die Bohnen gegenüber. Such zuerst deine leeren Mulden und zähl dann rückwärts.
    [chains] Ein Extrazug kann den nächsten bringen, denn jede gesäte Bohne verändert eine Mulde. Oft lohnt es sich, ganz nah an deiner Gewinnmulde anzufangen.
    [defence] Überleg vor deinem Zug, was Nord tun könnte. Ist eine volle Mulde von dir in Gefahr? Dann sä sie aus. Oder verändere Nords Mulden so, dass der Fang nicht mehr klappt.
    [laps] Acht oder mehr Bohnen können durch Nords Reihe wandern und wieder bei dir ankommen. Bei genau dreizehn landet die letzte dort, wo sie herkam, und diese Mulde ist leer.
    [traps] Ein unauffälliger Zug kann eine Mulde leeren oder die davor füllen. Kann Nord den Fang nicht verhindern, ohne noch mehr zu verlieren, steht die Falle.
    [hoarding] Sobald eine Reihe leer ist, behältst du alles, was noch in deiner liegt. Lass volle Mulden in Ruhe und mach kleine Züge, die auf deiner Seite bleiben.
    [starving] Nord muss ziehen, auch wenn die Reihe dabei leer wird. Sä nicht bis zu Nord hinüber, dann ist deine Reihe am Ende noch voll.
   *[opening] Am besten beginnst du mit Mulde 3, holst dir den Extrazug und nimmst dann Mulde 6. Beginnt dein Gegenüber, kannst du oft selbst mit einem Extrazug antworten.
}
exercises = Stellungen
exercise-note = { $name } · { $step }/{ $steps }
exercise-label = Stellung { $step }{ $solved ->
    [true] , gelöst
   *[false] {""}
}
exercise-right = Am besten ist { $moves }.
exercise-wrong = { $pit } endet in { $landing }.
no-such-exercise = Dieses Kapitel oder diese Stellung gibt es im Kurs nicht.
keep-going = Gut! Weiter so
well-done = Gut gemacht
course-end = Das war der ganze Kurs
progress-not-saved = Das wird nicht gespeichert: Der Browserspeicher ist gesperrt oder voll.
not-quite = Nicht ganz
the-answer = Die Lösung
checking = Der Zug wird geprüft…
back-to-learn = Zurück zum Lernen

practice-about = Diese Stellungen stammen aus deinen Spielen und sind so gedreht, dass du Süd bist. Was du richtig löst, kommt nach 1, 3, 7, 16 und 35 Tagen wieder.
practice-note = { $count ->
    [0] fertig für heute
   *[other] noch { $count }
}
find-best-move = Finde den besten Zug
you-once-played = Im Spiel hast du Mulde { $number } ausgesät. Das geht besser.
looking-for-mistakes = Dein letztes Spiel wird geprüft…
nothing-to-practise = Gerade nichts zu üben
practice-empty = Spiel eine Partie. Deine Fehler kannst du dann hier üben.
practice-back-in = { $days ->
    [1] Der nächste Fehler ist morgen wieder dran.
   *[other] Der nächste Fehler ist in { $days } Tagen wieder dran.
}
