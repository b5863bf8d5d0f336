### Questions and answers.

faq-title = Fragen zu Kalaha
faq-description = Wer Kalaha spielen kann, was es kostet, wie du Freunde einlädst, wie es offline geht und was diese Website speichert.
faq-heading = Fragen und Antworten

faq-players = Wie viele können mitspielen?
faq-players-answer = Zwei. Spiel per Link mit Freunden, zu zweit an einem Gerät oder gegen den Computer. { $spectators ->
    [one] Eine weitere Person kann
   *[other] Bis zu { $spectators } weitere Personen können
} an einem Tisch zuschauen.

faq-age = Wie alt muss man sein?
faq-age-answer = Etwa fünf, oder eben alt genug zum Bohnenzählen. Das ist nur ein Richtwert: Wir fragen nie nach und prüfen nichts. Es gibt keinen Chat, und ohne den Link kommt niemand an deinen Tisch.

faq-cost = Was kostet es?
faq-cost-answer = Nichts. Es gibt auch keine Werbung und keine Konten.

faq-length = Wie lange dauert ein Spiel?
faq-length-answer = Fünf bis zehn Minuten. Ohne Uhr kannst du Pause machen und Tage später weiterspielen. Dann verliert niemand durchs Wegbleiben.

faq-clock = Können wir mit Uhr spielen oder einen Zug pro Tag machen?
faq-clock-answer = Ja. Drück auf „Spielen“, öffne „Details“ und wähle eine Uhr: ein paar Minuten pro Person oder ganze Tage pro Zug. Wer keine Zeit mehr hat, verliert, außer in der eigenen Gewinnmulde liegt schon mehr als die Hälfte der Bohnen. Fällt diese Website einmal aus, gibt es die Zeit zurück.

faq-notices = Bekomme ich Bescheid, wenn ich dran bin?
faq-notices-answer = { $sends ->
    [true] Ja. Öffne am Tisch „Mehr“ und drück auf „Sag mir, wenn ich dran bin“. Auf dem iPhone musst du die Website zuerst zum Home-Bildschirm hinzufügen.
   *[false] Diese Website schickt keine Mitteilungen.
} Auf der Startseite und unter „Spielen“ siehst du immer, welche Spiele auf dich warten. Kann ein Browser nicht Bescheid sagen, gibt es „Anstupsen“: Damit teilst du den Link in eurem Chat.

faq-class = Kann eine Klasse oder ein Verein zusammen spielen?
faq-class-answer = Ja, bis zu { $players } auf einmal. Drück auf „Spielen“, dann auf „Klasse oder Verein“ und „Raum öffnen“, und wirf diese Seite an die Wand. Alle tippen den Code ein. Die Website bildet für jede Runde die Paare, zeigt alle Bretter und führt die Tabelle.

faq-phone = Geht das auch auf dem Handy?
faq-phone-answer = Ja, im Browser und ohne Installation. Wenn du magst, wähle im Browsermenü „Zum Home-Bildschirm“ oder „Zum Startbildschirm hinzufügen“. Dann öffnet es sich wie eine App.

faq-invite = Wie lade ich jemanden ein?
faq-invite-answer = Drück auf „Spielen“, dann auf „Tisch öffnen“ und „Einladen“. Verschick den Link oder lass den Code scannen. Wer zuerst auf „Mitspielen“ drückt, bekommt den Platz.

faq-device = Kann ich auf einem anderen Gerät weiterspielen?
faq-device-answer = An einem Tisch ja: Öffne „Links“ und schick dir den Weiterspiel-Link. Halte ihn geheim, denn wer ihn hat, bekommt deinen Platz. Gerät er in fremde Hände, kannst du ihn dort sperren. Spiele gegen den Computer bleiben in dem Browser, in dem sie begonnen haben.

faq-locked-out = Mein Gegenüber hat in einer Chat-App mitgespielt und kommt nicht mehr hinein. Was nun?
faq-locked-out-answer = Ein Platz gehört zu dem Browser, der ihn besetzt hat. Meist hilft es also, im selben Chat noch mal auf den Link zu tippen. Sonst öffne „Mehr“, „Links“ und „Jemand ausgesperrt?“. Du bekommst einen neuen Tisch mit denselben Zügen und eine neue Einladung zum Verschicken.

faq-offline = Kann ich offline spielen?
faq-offline-answer = Ja. Nach dem ersten Besuch geht all das ohne Netz: Regeln, Computer, Spiele an einem Gerät, Rückblicke, „Brett lösen“, Kurs und Rätsel. Nur Tische mit Freunden brauchen eine Verbindung.

faq-avalanche = Kann ich mit Lawine oder auf einem Zufallsbrett spielen?
faq-avalanche-answer = Ja. Drück auf „Spielen“ und öffne „Details“. Dort findest du die Lawine, einen Zufallsstart, einen fairen Start, der bei bestem Spiel nachweislich unentschieden endet, und einen Vorsprung für Jüngere.
faq-solve = Kann ich den besten Zug für mein eigenes Brett erfahren?
faq-solve-answer = Ja. Öffne „Brett lösen“ und übertrag die Mulden von einem Holzbrett oder aus einer anderen App, mit Fangen oder Lawine. Du siehst sofort die ganze beste Zugfolge, und meist ist sie ein paar Sekunden später bewiesen.
faq-better = Wie werde ich besser?
faq-better-answer = Öffne „Lernen“. Dort warten eine Leiter mit 21 Gegnern, ein kurzer Kurs und Übungen aus deinen eigenen Fehlern. Nach jedem Spiel zeigt dir der „Rückblick“, wo es gekippt ist und warum.
faq-progress = Bleibt mein Fortschritt erhalten?
faq-progress-answer = Er liegt in deinem Browser, und wir bitten den Browser, ihn zu behalten. Safari löscht die Daten einer Website nach einer Woche ohne Besuch, außer sie liegt auf deinem Home-Bildschirm. Willst du sichergehen oder das Gerät wechseln, öffne „Lernen“ und drück auf „In Datei sichern“.
faq-languages = Gibt es das in meiner Sprache?
faq-languages-answer = Drück oben auf den Globus oder auf „Mehr“ und dann „Sprache“. Am Tisch sehen alle ihre eigene Sprache. Die Übersetzungen stammen von einem Sprachmodell und wurden noch nicht muttersprachlich geprüft.
faq-stored = Was wird gespeichert und wie lange?
faq-stored-answer = Für einen Tisch speichert der Server die eingetippten Namen und die Züge aller Spiele dort. { $retention } Cookies merken sich deine Plätze und deine Sprache. Andere Spiele und deine Einstellungen bleiben in deinem Browser. An Dritte geht nichts, außer du schaltest Mitteilungen ein.

faq-children = Was speichert ein Raum über Kinder?
faq-children-answer = Den Namen, den ein Kind eingetippt oder bekommen hat, seine Züge und seine Ergebnisse. Ein Vorname oder Fantasiename genügt. Ein Cookie hält den Platz fest. Außerdem speichert der Raum in verschleierter Form die ersten paar Netzwerkadressen, von denen er benutzt wurde, damit eine Schule nie ausgesperrt wird. Nur die Spielleitung sieht die Namensliste; ein Kind sieht den Namen seines Gegenübers. Räume stehen in keinem Verzeichnis und in keiner Suchmaschine. { $retention }

faq-sent = Was steht in einer Mitteilung, und wer überbringt sie?
faq-sent-answer = Der Name deines Gegenübers, was passiert ist, der Link zum Tisch und wie viele Spiele auf dich warten. Sie läuft über den Push-Dienst deines Browsers, den Google, Apple, Mozilla oder Microsoft betreibt. Sie ist verschlüsselt: Der Dienst erfährt nur, dass diese Website deinem Gerät etwas geschickt hat und wann. Die Push-Adresse deines Geräts speichern wir, bis du Mitteilungen ausschaltest oder auf „Vergiss mich“ drückst.

faq-clear = Wie lösche ich meine Daten von einem gemeinsamen Gerät?
faq-clear-answer = Drück auf „Spielen“ und dann auf „Vergiss mich“. Bevor etwas gelöscht wird, siehst du, was verloren ginge.
