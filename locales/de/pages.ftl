### Pages that the server renders.

site-name = Kalaha
site-description = Spiel Kalaha (Mancala) mit Freunden oder gegen den Computer.
site-navigation = Website
nav-rules = Regeln
nav-learn = Lernen
nav-analysis = Analyse
nav-faq = Fragen
footer = Kostenlos. Ohne Konto, ohne Werbung, ohne Tracking.
start-download = Das Spiel ist noch nicht geladen. Prüf deine Verbindung; die Seite versucht es weiter.
start-browser = In diesem Browser läuft das Spiel nicht: Es braucht WebAssembly. Bitte aktualisiere ihn oder nimm einen anderen.
play = Spielen

learn-tile = Besser werden
learn-title = Besser in Kalaha werden: Leiter, Kurs und Übungen
learn-description = Erklimm eine Leiter mit 21 Gegnern, mach einen kurzen Kurs in Kalaha (Mancala) und lerne aus deinen Fehlern. Kostenlos und auch offline.
learn-heading = Besser werden
course-title = Ein Kalaha-Kurs
practice-title = Lerne aus deinen Kalaha-Fehlern

play-title = Kalaha spielen
play-description = Starte eine Partie Kalaha: per Link mit Freunden, gegen den Computer oder mit jemandem neben dir.
play-heading = Mit wem spielst du?
young-player = Für die Kleinen
young-player-about = Drei Bohnen, kein Fangen, langsames Säen und ein lieber Computer.
ladder-link-about = Besiege 21 Gegner, vom Küken bis zum Drachen.
a-friend = Mit Freunden
a-friend-about = Öffne einen Tisch und verschick den Link.
open-table = Tisch öffnen
the-cpu = Mit dem Computer
the-cpu-about = Immer bereit, auch ohne Netz.
play-the-cpu = Gegen Computer spielen
beside-you = Mit jemandem neben dir
beside-you-about = Wechselt euch an diesem Gerät ab.
play-on-this-device = An diesem Gerät spielen

your-name = Dein Name
your-side = Deine Seite
goes-first = fängt an
goes-second = zieht danach
random = Zufall
toss-a-coin = Münzwurf
as-north = als Nord
random-side = zufällige Seite
strength = Stärke
level = Stufe
any-level = Freie Wahl
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-named = { $level } ({ $name })
details = Details
capture-rule = Fangen
capture-name = { $capture ->
    [off] Aus
    [empty] Leer
   *[standard] Standard
}
sowing-rule = Aussaat
sowing-name = { $sowing ->
    [avalanche] Lawine
   *[single] Einfach
}
sowing-about = { $sowing ->
    [avalanche] weitersäen
   *[single] eine Handvoll
}
start = Start
deal-name = { $deal ->
    [random] Zufall
    [fair] Fair
   *[usual] Normal
}
deal-about = { $deal ->
    [random] ungleich voll
    [fair] ausgeglichen
   *[usual] gleich voll
}
clock = Uhr
no-clock = Ohne Uhr
usual-game = Zurück zum normalen Spiel
head-start = Vorsprung
no-head-start = Keiner
seeds-per-pit = Bohnen pro Mulde
capture-about = { $capture ->
    [off] leichter
    [empty] sichert immer
   *[standard] wie üblich
}

name-moods = Mutiger, Fixer, Ruhiger, Kluger, Sanfter, Froher, Lieber, Netter, Wacher, Flinker
name-animals = Dachs, Falke, Gecko, Biber, Koala, Igel, Otter, Panda, Spatz, Luchs
suggested-name = { $mood } { $animal }

local-description = Spiel Kalaha (Mancala) in deinem Browser. Es ist kostenlos und geht auch offline.
cpu-title = Kalaha gegen den Computer
one-device-title = Kalaha zu zweit an einem Gerät
analysis-title = Kalaha-Analysebrett
analysis-description = Geh eine Partie Kalaha noch mal durch oder erkunde jede Stellung, mit Werten, die ein Löser bewiesen hat.
play-from-here = Ab dieser Stellung spielen
solve-heading = Brett lösen
solve-title = Mancala-Löser: die beste Zugfolge für jedes Kalaha-Brett
solve-description = Übertrag im Nu ein Brett mit Fangen oder Lawine und sieh die beste Zugfolge, mit Beweis. Kostenlos auf deinem Handy.
puzzles-title = Kalaha-Rätsel
puzzles-description = Jeden Tag ein Kalaha-Rätsel und dazu so viele, wie du magst. Jedes hat genau eine bewiesene Lösung.
table-title = Eine Partie Kalaha
table-description = Schau bei dieser Partie Kalaha (Mancala) live zu.
needs-scripts = Damit sich die Bohnen bewegen, braucht es JavaScript. Bitte schalte es ein.

keys = Tasten
key-enter = Eingabe
key-space = Leertaste
keys-arrows = Von Mulde zu Mulde gehen
keys-sow = Diese Mulde aussäen
keys-digits = Eine deiner Mulden aussäen
keys-rows = Süds oder Nords Reihe vorlesen
keys-read = Spielstand oder letzten Zug vorlesen
keys-replay = Letzten Zug noch mal ansehen
keys-undo-hint = Rückgängig, Tipp
keys-flip-mute = Drehen, Ton aus
keys-step = In der Analyse zurück oder weiter

invite-a-friend = Lade jemanden ein
invite-label = Wer zuerst auf „Mitspielen“ drückt, bekommt den Platz
watch-label = Zuschau-Link: für alle, die zusehen möchten
resume-label = Weiterspiel-Link: dein Platz auf einem anderen Gerät. Halte ihn geheim
cancel-links = Alte Weiterspiel-Links sperren
cancel-links-question = Deine alten Weiterspiel-Links sperren?
cancel-links-about = Kopierte Links gehen dann nicht mehr, und deine anderen Geräte verlieren diesen Platz. Dieser Browser behält ihn und bekommt einen neuen Link.
cancel-links-invite = Auch deine Einladung ändert sich. Verschick sie also noch mal.
cancel-links-yes = Ja, sperren
links-cancelled = Die alten Links sind gesperrt
links-cancelled-about = Dein Platz gehört jetzt nur noch zu diesem Browser. Den neuen Weiterspiel-Link findest du am Tisch unter „Links“.
carry-on = Jemand ausgesperrt?
carry-on-question = An einem neuen Tisch weiterspielen?
carry-on-about = Wenn { $name } den Browser gewechselt hat, kann der Platz nicht mitkommen. An einem neuen Tisch gibt es dasselbe Spiel mit allen Zügen und eine neue Einladung zum Verschicken.
carry-on-old-table = Dieser Tisch bleibt, wie er ist, und { $name } behält dort den Platz. Er wird weggelegt, bis dort jemand zieht.{ $timed ->
    [true] {" "}Die Uhren am neuen Tisch warten, bis ihr beide wieder gezogen habt.
   *[false] {""}
}
carry-on-yes = Neuen Tisch öffnen
carry-on-needless-title = Hier ist kein Spiel fortzusetzen
carry-on-needless = { $reason ->
    [not_started] Der andere Platz ist noch frei, dein Einladungslink gilt also noch.
    [in_room] In einem Raum kann die Spielleitung jemanden auf ein anderes Gerät umsetzen.
    [seat_taken] Auf dem anderen Platz sitzt der Computer.
   *[game_over] Dieses Spiel ist aus. Für ein neues öffnest du unter „Spielen“ einen Tisch.
}
qr-code = Derselbe Link als QR-Code
loopback-html = <b class="alert">Dieser Link geht nur auf diesem Rechner.</b> Für andere Geräte starte den Server mit <code>--listen 0.0.0.0:3000</code> und öffne ihn über die Netzwerkadresse dieses Rechners, oder setze <code>--public-url</code>.

card-description = Kalaha ist ein flottes Spiel, bei dem du Bohnen säst. Kostenlos und ohne Installation.
invited = { $name } lädt dich zu Kalaha ein
join = Mitspielen
own-invite = Das ist deine eigene Einladung
take-other-seat = In diesem Tab den anderen Platz nehmen
back-to-my-seat = Zurück an meinen Platz
terms = Du spielst { side }{ $order ->
    [first] {" "}und fängst an
    [second] , und dein Gegenüber fängt an
    [yours] . Das Spiel läuft seit { moves-made }, und du bist dran
   *[theirs] . Das Spiel läuft seit { moves-made }, und du bist als Nächstes dran
}.
moves-made = { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}
terms-usual = Es gelten die normalen Regeln.
terms-options = Dieses Spiel: { $options }.
new-to-kalah = Noch nie Kalaha gespielt?
read-the-rules = Die Regeln lernst du in zwei Minuten.
back-to-invite = Zurück zu deiner Einladung

seat-taken = Dieser Platz ist besetzt
seat-taken-by-person = An diesem Tisch spielt schon jemand mit, aber du kannst zuschauen. Warst du das, in einer Chat-App oder einem anderen Browser? Dann tipp noch mal auf den Link im Chat. Oder bitte { $name }, „Mehr“, „Links“ und „Jemand ausgesperrt?“ zu öffnen. So bekommst du eine neue Einladung zum selben Spiel.
seat-taken-by-cpu = { $name } spielt an diesem Tisch jetzt gegen den Computer. Du kannst zuschauen oder um eine neue Einladung bitten.
watch-the-game = Zuschauen
start-your-own = Eigenes Spiel starten

resume-title = Spiel deine Partie weiter
resume-about = Dieser Link holt den Platz von { $name } in diesen Browser.
resume-my-seat = Meinen Platz einnehmen

start-a-game = Spiel starten
table-not-here = Diesen Tisch gibt es nicht
table-not-here-about = Er ist abgelaufen, oder der Link wurde nicht ganz kopiert. { $retention }
did-not-work = Das hat nicht geklappt
not-found = Eine leere Mulde
not-found-about = Unter dieser Adresse gibt es keine Seite.
no-connection = Keine Verbindung
no-connection-about = Die Website ist nicht erreichbar, und diese Seite geht nur online. Spiele an diesem Gerät gehen auch so.

days = { $days ->
    [1] einen Tag
    [365] ein Jahr
   *[other] { $days } Tage
}
retention = Ein Tisch, an dem niemand mitspielt, bleibt { $unjoined } gespeichert, jeder andere { $joined } ab dem letzten Zug.
