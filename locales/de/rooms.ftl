### Rooms: a class or a club.

rooms-title = Kalaha für Klasse oder Verein
rooms-description = Veranstalte ein Turnier in Kalaha (Mancala) für Klasse oder Verein: ein Code, Paarungen, Live-Bretter und Tabelle. Kostenlos und ohne Konten.
rooms-heading = Räume
rooms-link = Klasse oder Verein
rooms-link-about = Gib einen Raumcode ein oder öffne einen Raum und spielt in Runden.
rooms-join = Ich habe einen Code
rooms-code = Raumcode
rooms-go-in = Eintreten
rooms-enter-code = Code eingeben
rooms-run = Ich leite das Turnier
rooms-run-about = Du bekommst einen Code für die Tafel. Alle tippen ihn ein, du drückst auf „Runde starten“, und Bretter und Tabelle erscheinen von selbst.
open-room = Raum öffnen
rooms-yours = Deine Räume
rooms-you-organise = Du bist die Spielleitung
rooms-you-play = Du spielst als { $name }
player-count = { $players ->
    [one] { $players } Person
   *[other] { $players } Personen
}
round-count = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}
rooms-about-one = { player-count } · { round-count } · { $age } alt

room-title = Kalaha-Raum
room-door-title = Komm herein!
room-door-about = Gib deinen Vornamen ein oder behalte diesen Namen.
room-seat-title = Bist du das, { $name }?
room-seat-replaces = An diesem Gerät spielt dann nicht mehr { $name }.
room-closed-title = Hier kannst du nicht hinein

waiting-first = Du bist dabei! Dein Spiel öffnet sich hier, wenn die Runde beginnt.
waiting-starting = Runde { $round } beginnt…
waiting-paused = Du setzt gerade aus. Sag der Spielleitung, wenn du wieder mitspielen willst.
waiting-others = { $played ->
    [true] Die anderen spielen noch. Dein nächstes Spiel öffnet sich hier.
   *[false] Runde { $round } läuft gerade. In der nächsten spielst du mit.
}
waiting-next = Runde { $round } ist vorbei. Gibt es noch eine, öffnet sie sich hier.
waiting-result = { $halves ->
    [2] Du hast gegen { $name } gewonnen!
    [1] Du hast gegen { $name } unentschieden gespielt.
   *[0] Diesmal hat { $name } gewonnen.
}
waiting-place = Du bist auf Rang { $place } von { $players }, mit { $points } { $halves ->
    [1] Punkt
    [2] Punkt
   *[other] Punkten
}.
waiting-go = Zu meinem Spiel
waiting-review = Rückblick aufs Spiel
waiting-puzzle = Löse inzwischen ein Rätsel

room-lobby = Spiel mit uns Kalaha
room-go-to = Geh auf
room-is-locked = Die Tür ist abgeschlossen
room-code-expired = Der Code ist abgelaufen.
room-new-code = Neuen Code holen
room-players = { player-count }{ $away ->
    [0] {""}
   *[other] , { $away } abwesend
}
room-round = Runde { $round }
room-round-over = Runde { $round } ist vorbei
room-games-finished = { $finished } von { $games } beendet
room-all-met = Alle haben gegen alle gespielt.
room-next-round = Als Nächstes: { $options }
room-usual-game = das normale Spiel
start-round = Runde starten
end-round = Runde beenden
room-lock = { $locked ->
    [true] Tür aufschließen
   *[false] Tür abschließen
}
room-settings = Einstellungen
room-results = Ergebnisse
cpu = Computer
room-boards = Bretter
room-standings = Tabelle
room-who-is-in = Wer schon da ist
room-names-hint = { $players ->
    [0] Wer hereinkommt, erscheint hier.
   *[other] Drück auf einen Namen zum Ändern, Pausieren oder Entfernen.
}
note-paused = Pause
column-place = Rang
column-name = Name
column-points = Punkte
column-opponents = Gegnerpunkte
column-opponents-short = Geg.
column-seeds = Bohnen
column-board = Brett
column-of-round = Runde { $round } { $column ->
    [opponent] Gegner
    [side] Seite
    [points] Punkte
   *[seeds] Bohnen
}

seat-code-give = Auf ein anderes Gerät umsetzen
seat-code-about = { $name } gibt das statt des Raumcodes ein. Es gilt einmal und { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
} lang, auch bei abgeschlossener Tür.
seat-code-show = Code zeigen, wenn die Klasse nicht zusieht
seat-code-cancel = Diesen Code sperren
rename = Umbenennen
pause-player = Pause: in neuen Runden aussetzen
resume-player = In neuen Runden wieder mitspielen
remove-player = Aus dem Raum entfernen
remove-question = { $name } entfernen?
remove-about = Der Name verschwindet von allen Brettern und Listen, und ein laufendes Spiel gewinnt das Gegenüber. Der Browser kommt erst wieder herein, wenn du die Person hinzufügst.
remove-yes = Ja, entfernen
end-question = Runde { $round } jetzt beenden?
end-about = { $games ->
    [one] Ein Spiel läuft noch. Es gewinnt,
   *[other] { $games } Spiele laufen noch. Es gewinnt jeweils,
} wer mehr Bohnen in der Gewinnmulde hat. Bei Gleichstand zählt es als unentschieden.
end-absences = Bei diesen Spielen fehlt jemand. Vielleicht trägst du ihre Ergebnisse zuerst ein.
end-absent = Brett { $board }: { $name } ist abwesend
end-yes = Ja, Runde beenden
room-board-of = Runde { $round }, Brett { $board }.
room-see-board = Brett ansehen
correct-about = { $playing ->
    [true] Trägst du ein Ergebnis ein, endet das Spiel.
   *[false] Stimmt das nicht, trag das richtige Ergebnis ein.
}
correct-to = { $winner ->
    [S] { $south } gewinnt
    [N] { $north } gewinnt
   *[draw] Unentschieden
}
correct-undo = Erspieltes Ergebnis verwenden

settings-rounds = Die nächsten Runden
pairing = Paarung
pairing-name = { $pairing ->
    [all] Alle gegen alle
   *[swiss] Schweizer System
}
pairing-about = { $pairing ->
    [all] bis { $most } Personen
   *[swiss] nach Punktestand
}
settings-level = Stufe des Computers, falls jemand übrig bleibt
settings-save = Speichern
settings-add = Person hinzufügen
settings-add-about = Sie bekommt einen eigenen Code, der auch bei abgeschlossener Tür gilt.
settings-add-yes = Hinzufügen
settings-code-about = Ein Code gilt { $hours ->
    [one] { $hours } Stunde
   *[other] { $hours } Stunden
}. Ein neuer ersetzt den alten. Wer schon drin ist, bleibt drin.
settings-role = Von einem anderen Gerät leiten
settings-role-about = Dieser private Link überträgt die Spielleitung einmalig auf den Browser, der ihn öffnet. Heb eine Kopie auf, falls dieser Browser dich vergisst.
settings-role-show = Link zeigen, wenn die Klasse nicht zusieht
settings-role-label = Link der Spielleitung
role-question = Den Raum von hier aus leiten?
role-about = Dieser Browser übernimmt die Spielleitung, und der bisherige gibt sie ab. Danach ändert sich der Link.
role-yes = Von hier aus leiten
room-retention = Ein Raum bleibt nach der letzten Änderung { $days } gespeichert, wenn die Spielleitung ihn nicht früher löscht.
delete-room = Raum löschen
delete-question = Diesen Raum löschen?
delete-about = Dazu gehören { player-count } und { round-count }. Alle Namen, Spiele und Ergebnisse sind dann für immer weg. Lade die Ergebnisse vorher herunter, wenn du sie brauchst.
delete-yes = Ja, alles löschen
deleted = Der Raum ist gelöscht
deleted-about = Seine Namen, Spiele und Ergebnisse sind weg.

results-title = Kalaha-Ergebnisse
results-download = CSV herunterladen
results-about = Ein Sieg bringt einen Punkt, ein Unentschieden einen halben. Bei Gleichstand zählen die Gegnerpunkte, dann die Bohnen. Ein Stern zeigt, dass die Spielleitung das Ergebnis eingetragen hat.
results-hint = Drück auf ein Ergebnis, um es zu korrigieren. Diese Seite lässt sich gut ausdrucken.
results-playing = läuft
results-outcome = { $winner ->
    [S] { $south } hat gewonnen
    [N] { $north } hat gewonnen
    [draw] Es ging unentschieden aus
   *[none] Das Spiel läuft noch
}{ $corrected ->
    [true] {" "}(von dir eingetragen)
   *[false] {""}
}.

bad-code = Ein Code hat sechs Buchstaben und Ziffern, aber nie A, B, E, I, L, O, S, U, Z, 0, 1, 2, 5, 6 oder 8. Schau bitte noch mal nach.
no-room = Hier gibt es keinen Raum. Vielleicht wurde er gelöscht oder ist abgelaufen.
bad-order = Der Raum hat diese Anfrage nicht verstanden.
room-refused = { $code ->
    [wrong_code] Kein Raum hat gerade diesen Code. Schau noch mal nach oder frag die Spielleitung: Vielleicht ist er abgelaufen.
    [wrong_link] Dieser Link passt nicht zu seinem Raum. Er wurde schon benutzt oder nicht ganz kopiert.
    [locked] Die Tür ist abgeschlossen. Bitte die Spielleitung, dich hereinzulassen.
    [removed] Die Spielleitung hat dieses Gerät aus dem Raum entfernt. Bitte sie, dich wieder hinzuzufügen.
    [room_full] Dieser Raum ist voll: Er hat Platz für { $players } Personen.
    [not_organiser] Das geht nur im Browser der Spielleitung.
    [not_in_room] Dieses Gerät hat keinen Platz in diesem Raum. Vielleicht wurde er entfernt oder auf ein anderes Gerät übertragen.
    [no_player] Diese Person ist nicht im Raum.
    [no_game] Dieses Spiel gibt es im Raum nicht.
    [no_players] Noch ist niemand bereit. Warte, bis der erste Name erscheint.
    [round_in_play] Eine Runde läuft noch. Warte sie ab oder beende sie.
    [too_many_rounds] Ein Raum kann { $rounds } Runden haben. Öffne für mehr einen neuen.
   *[too_many_for_all_play_all] „Alle gegen alle“ geht mit bis zu { $small } Personen. Wähle unter „Einstellungen“ „Schweizer System“.
}
