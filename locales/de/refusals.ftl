### Why the server said no.

refused-illegal = Dieser Zug ist nicht erlaubt: { $reason }.
refused-late = Das kam zu spät: Am Tisch hat sich inzwischen etwas geändert.
refused-not-your-turn = Du bist nicht dran.
refused-not-started = Das geht erst, wenn der andere Platz besetzt ist.
refused-game-over = Dieses Spiel ist aus.
refused-out-of-time = Die Zeit ist um.
refused-still-playing = Spiel vor der Revanche erst zu Ende.
refused-nothing-to-take-back = Du hast keinen Zug zum Zurücknehmen.
refused-cpu-plays-on = Der Computer nimmt kein Remis an.
refused-offer-gone = Dieses Angebot gilt nicht mehr.
refused-own-offer = Nur dein Gegenüber kann dein Angebot annehmen.
refused-seat-taken = Dieser Platz ist schon besetzt.
refused-not-your-seat = Dieser Platz gehört nicht zu diesem Browser.
refused-wrong-link = Dieser Link passt nicht zu seinem Tisch. Er wurde gesperrt oder nicht ganz kopiert.

refused-in-room = In einem Raum gibt es keine Rücknahme, keine Revanche und keine privaten Links. Den Rückblick gibt es zwischen den Runden.
name-empty = Bitte gib einen Namen ein, damit dein Gegenüber weiß, wer du bist.
name-too-long = Der Name ist zu lang. Er darf bis zu { $most } Buchstaben haben.
bad-subscription = Das ist kein Push-Abo eines Browsers.
unknown-push-service = Über den Push-Dienst deines Browsers schickt diese Website keine Mitteilungen.
no-table = Unter dieser Adresse gibt es keinen Tisch. Vielleicht ist er abgelaufen.
no-game = An diesem Tisch gibt es kein beendetes Spiel mit dieser Nummer.
bad-option = Dieses Spiel lässt sich nicht aufbauen: { $reason }.
spent-link = Dieser Link wurde hier vor „Vergiss mich“ geöffnet und gibt diesem Browser den Platz darum nicht mehr. In jedem anderen geht er noch.
request-unclear = Die Website hat diese Anfrage nicht verstanden.
no-cookie = Für einen Platz braucht es ein Cookie, und dieser Browser hat keins geschickt. Erlaube Cookies und versuch es noch mal.
foreign-origin = Diese Anfrage kam von einer anderen Website und wurde abgelehnt. Läuft diese Website hinter einem Proxy, der ihre Adresse ändert, muss der Betreiber --public-url setzen.
too-large = Diese Anfrage ist zu groß. Erlaubt sind höchstens { $bytes } Byte.
too-many = Zu viele { $limit ->
    [tables] neue Tische
    [sockets] offene Tische
    [messages] Nachrichten
    [rooms] neue Räume
    [guesses] falsche Codes
   *[requests] Anfragen
} aus deinem Netzwerk. Bitte warte einen Moment.
server-full = Der Server ist voll. Bitte versuch es gleich noch mal.
gallery-full = Die Tribüne ist voll. Du kommst hinein, sobald jemand geht.
table-damaged = Dieser Tisch ist beschädigt und lässt sich nicht öffnen. Der Betreiber kann sehen, welcher es ist.
storage-failed = Der Server kann gerade keine Spiele speichern. Nichts ist verloren; bitte versuch es noch mal.
