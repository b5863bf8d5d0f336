### The ladder, the rating, and saving progress.

play-vs-cpu = Gegen Computer
next-up = Als Nächstes
play-opponent = Spiel gegen { $name }
your-rating = Deine Wertung
rating-about = { $games ->
    [0] Es zählen Spiele ohne „Rückgängig“ und „Tipp“.
    [one] Nach { $games } gewerteten Spiel.
   *[other] Nach { $games } gewerteten Spielen. Rekord: { $best }.
}
rating-graph = { $games ->
    [0] Noch keine gewerteten Spiele
    [one] Deine Wertung ging in einem Spiel von { $first } auf { $last }
   *[other] Deine Wertung ging in den letzten { $games } Spielen von { $first } auf { $last }
}
ladder = Die Leiter
ladder-about = Für jeden Gegner, den du besiegst, gibt es einen Stern. Ohne Hilfe ist er golden.
opponent-label = { $name } { $level }{ $standing ->
    [beaten] , besiegt
    [helped] , mit Hilfe besiegt
   *[unbeaten] {""}
}
course-progress = { $solved } von { $all } gelöst
practice-due = { $count ->
    [one] Ein Fehler zum Üben
   *[other] { $count } Fehler zum Üben
}
practice-next = { $days ->
    [1] Morgen geht’s weiter
   *[other] Weiter in { $days } Tagen
}
practice-none = Lerne aus deinen Spielen
daily-state = { $solved ->
    [true] Gelöst
   *[false] Noch nicht gelöst
}{ $days ->
    [0] {""}
    [one] {" "}· { $days } Tag
   *[other] {" "}· { $days } Tage
}

keep-progress = Sichere deinen Fortschritt
keep-progress-about = Alles liegt in diesem Browser, { $promised ->
    [true] und er hat zugesagt, es zu behalten.
   *[false] und er kann es löschen: Safari tut das nach einer Woche Pause.
} In einer Datei ist es sicher und kann mit auf ein anderes Gerät.
keep-progress-blocked = Der Speicher dieses Browsers ist gesperrt, darum wird kein Fortschritt gespeichert.
save-to-file = In Datei sichern
load-from-file = Aus Datei laden
file-offered = Du findest „{ $file }“ in deinen Downloads.
file-foreign = „{ $file }“ enthält keinen Kalaha-Fortschritt, darum wurde nichts geladen.
file-newer = „{ $file }“ stammt von einer neueren Version dieser Website, darum wurde nichts geladen. Geh online, lade die Seite neu und versuch es noch mal.
file-unreadable = „{ $file }“ ließ sich nicht lesen, darum wurde nichts geladen.
file-no-room = „{ $file }“ ließ sich nicht ganz speichern: Der Browserspeicher ist gesperrt oder voll. Heb die Datei auf.
file-loaded = „{ $file }“ wurde mit deinem bisherigen Stand zusammengeführt.{ $games ->
    [0] {""}
    [one] {" "}Ein Spiel kam dazu.
   *[other] {" "}{ $games } Spiele kamen dazu.
}{ $damaged ->
    [true] {" "}Ein Teil war beschädigt und wurde ausgelassen.
   *[false] {""}
}
