### "Your games", "Forget me", and what moves on the front page.

game-state = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
} · { $when }
just-now = gerade eben
minutes-ago = { $count ->
    [one] vor einer Minute
   *[other] vor { $count } Minuten
}
hours-ago = { $count ->
    [one] vor einer Stunde
   *[other] vor { $count } Stunden
}
days-ago = { $count ->
    [one] vor einem Tag
   *[other] vor { $count } Tagen
}
your-games = Deine Spiele
time-to-go = noch { $time }
offer-waits = { $proposal ->
    [draw] Remis angeboten
    [takeback] Um Rücknahme gebeten
   *[rematch] Revanche angeboten
}
tables-need-network = { $listed ->
    [true] Die Website ist nicht erreichbar. Bei Spielen mit Freunden kann sich etwas geändert haben.
   *[false] Spiele mit Freunden siehst du hier, sobald du online bist.
}
row-button = { $action ->
    [away] Weglegen
    [back] Zurückholen
   *[remove] Entfernen
}: { $title }. { $headline }, { $state }
not-put-away = Die Website war nicht erreichbar, darum bleibt das Spiel, wo es war.
table-put-away = Das Spiel ist weggelegt, bis sich dort etwas tut. Unter „Mehr zeigen“ findest du es noch.
game-removed = Das Spiel wurde entfernt.
put-back = Zurückholen
game-put-back = Das Spiel ist wieder da.
show-more = Mehr zeigen

forget-me = Vergiss mich
forget-question = Soll dieses Gerät dich vergessen?
forget-yes = Ja, vergiss mich
forget-losses = Plätze, die du verlieren würdest: { $known ->
    [unknown] keine, solange der Server nicht erreichbar ist
    [none] keine
   *[some] { $seats }
}. Gespeicherte Spiele, die dann weg wären: { $games }.
forget-unsent = Ein Zug oder eine Anfrage ist noch nicht gesendet und wäre dann weg.
forget-rooms = Dein Platz in { $count ->
    [one] einem Raum
   *[other] { $count } Räumen
} wäre dann weg. Leitest du einen Raum, kopiere vorher den privaten Link aus seinen Einstellungen.
forget-notices = Dieses Gerät würde dir nicht mehr sagen, wenn du dran bist.
forget-progress = Leiter, Wertung, Kurs und Übungen wären dann weg. Willst du sie behalten, sichere sie vorher unter „Lernen“ in einer Datei.
forget-streak = Deine Rätselserie und dein Rekord wären dann weg.
forget-settings = Deine Einstellungen wären dann weg: Tempo, Ton und alles andere, auch deine letzte Spielauswahl.
forget-advice = Willst du einen Platz behalten, sichere vorher seinen Weiterspiel-Link außerhalb dieses Geräts: Öffne den Tisch und dann „Links“.
forgotten = Dieser Browser hat dich vergessen.
forgotten-offline = Gespeicherte Spiele und Einstellungen sind gelöscht. Um auch deine Plätze zu löschen, versuch es online noch mal.

lesson-wrong = Die nicht: Sie endet in { $landing }. Versuch’s noch mal!
continue-game = Fortsetzen
your-room = Zurück in deinen Raum
continue-any = Deine Spiele
continue-your-turn = { $name } wartet auf dich
continue-awaited = { $count ->
    [one] Ein Spiel wartet auf dich
   *[other] { $count } Spiele warten auf dich
}
