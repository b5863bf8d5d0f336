### A table shared through the server.

invite-link = Einladen
seat-a-cpu = Computer holen
take-back = Zug zurück
offer-draw = Remis anbieten
rematch = Revanche
accept = Annehmen
decline = Ablehnen
withdraw = Doch nicht
links = Links
back-to-room = Zurück zum Raum
seat-cpu-question = An diesem Tisch gegen den Computer spielen?
seat-cpu-yes = Computer holen
finished-games = Rückblick auf ein Spiel

tab-title = { $turn ->
    [yours] Du bist dran ·{" "}
   *[theirs] {""}
}{ $players } · Kalaha
note-here = da
note-away = weg
note-score = { $points } Pkt.
player-here = { $name } ist da.
player-away = { $name } ist gerade weg.
you-are-watching = Du schaust zu.
watching = { $count ->
    [one] { $count } schaut zu.
   *[other] { $count } schauen zu.
}
send-new-invite = Schick deinem Gegenüber den neuen Einladungslink.
ask-for-invite = Dieser Link ist zum Zuschauen. Willst du den freien Platz, bitte { $name } um den Einladungslink.

sending = { $held ->
    [true] { $waiting ->
        [resignation] Aufgeben ist vorgemerkt
       *[move] Dein Zug wartet
    }
   *[false] { $waiting ->
        [resignation] Aufgeben wird gesendet…
       *[move] Dein Zug wird gesendet…
    }
}
move-overtaken = Dein Zug wurde zurückgenommen: Das Spiel hatte sich schon geändert.
move-refused = Dein Zug wurde zurückgenommen. { $reason }
command-overtaken = Am Tisch hat sich gerade etwas geändert, darum wurde das nicht gesendet.
caught-up = Am Tisch hat sich inzwischen etwas getan.

connection-lost = Die Verbindung ist weg. { $waiting ->
    [move] Dein Zug wird gesendet, sobald sie wieder da ist.
    [resignation] Dass du aufgibst, wird gesendet, sobald sie wieder da ist.
    [request] Deine Anfrage wird gesendet, sobald sie wieder da ist.
   *[nothing] Wir verbinden neu…
}
unreachable = Der Server ist nicht erreichbar. Wir versuchen es weiter…
connection-back = Die Verbindung ist wieder da.
connected = Du bist jetzt verbunden.

confirm-my-moves = Meine Züge bestätigen
confirm-move = Bestätigen
confirm-pit = Mulde { $number } aussäen? Drück noch mal darauf oder auf „Bestätigen“.
move-cancelled = Es wurde nichts gesät.

tell-me = Sag Bescheid
notices-title = Sag mir, wenn ich dran bin
notices-turn-on = Einschalten
notices-turn-off = Ausschalten
notices-off = Dieses Gerät kann dir sagen, wenn jemand dazukommt, zieht oder etwas anbietet und wie ein Spiel ausgeht. Das ist gerade ausgeschaltet.
notices-asking = Einen Moment…
notices-on = Eingeschaltet. Dieses Gerät sagt dir, was an deinen Tischen passiert, wenn du gerade nicht hinschaust.
notices-cannot = { $why ->
    [iphone] Auf dem iPhone oder iPad muss diese Seite erst auf den Home-Bildschirm: Drück auf „Teilen“, dann auf „Zum Home-Bildschirm“, und öffne sie von dort.
    [http] Diese Website läuft über einfaches http. Dort erlauben Browser keine Mitteilungen.
    [browser] Dieser Browser kann keine Mitteilungen zeigen. Browser in Chat-Apps können das selten.
    [site] Diese Website schickt keine Mitteilungen.
    [blocked] Dein Browser hat Mitteilungen nicht erlaubt. Du kannst sie in seinen Einstellungen für diese Website erlauben.
    [service] Dein Browser konnte Mitteilungen nicht einrichten. Vielleicht sind sie für diese Website oder im privaten Fenster gesperrt.
   *[unreached] Die Website war nicht erreichbar, darum hat sich nichts geändert. Bitte versuch es noch mal.
}
nudge-label = Ihr könnt euch auch anstupsen: Schick diesen Link in euren Chat
nudge = Anstupsen
nudge-text = Unsere Partie Kalaha wartet auf dich.
