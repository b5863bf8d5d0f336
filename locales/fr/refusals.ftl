### Why the server said no.

refused-illegal = Ce coup n’est pas permis : { $reason }.
refused-late = Trop tard : la table a changé entre-temps.
refused-not-your-turn = Ce n’est pas ton tour.
refused-not-started = Il faut attendre que l’autre place soit prise.
refused-game-over = Cette partie est finie.
refused-out-of-time = Le temps est écoulé.
refused-still-playing = Finis cette partie avant la revanche.
refused-nothing-to-take-back = Tu n’as aucun coup à reprendre.
refused-cpu-plays-on = L’ordi n’accepte pas le match nul.
refused-offer-gone = Cette proposition ne tient plus.
refused-own-offer = C’est à ton adversaire d’accepter ta proposition.
refused-seat-taken = Quelqu’un a déjà pris cette place.
refused-not-your-seat = Cette place n’est pas à ce navigateur.
refused-wrong-link = Ce lien ne correspond pas à sa table. Il a été annulé, ou n’a pas été copié en entier.

refused-in-room = Dans une salle, il n’y a ni reprise de coup, ni revanche, ni lien privé, et les bilans se font entre les manches.
name-empty = Écris un nom, pour que ton ami sache qui tu es.
name-too-long = Ce nom est trop long. Il peut avoir jusqu’à { $most ->
    [one] { $most } lettre
   *[other] { $most } lettres
}.
bad-subscription = Ce n’est pas un abonnement aux notifications d’un navigateur.
unknown-push-service = Ce site n’envoie rien par le service de notifications de ton navigateur.
no-table = Il n’y a pas de table à cette adresse. Elle a peut-être expiré.
no-game = Cette table n’a pas de partie finie portant ce numéro.
bad-option = Impossible de préparer cette partie : { $reason }.
spent-link = Ce lien a été ouvert ici avant « Oublie-moi » : il ne donne donc plus la place à ce navigateur. Il marche encore dans tous les autres.
request-unclear = Le site n’a pas compris cette demande.
no-cookie = Il faut un cookie pour garder une place, et ce navigateur n’en a pas envoyé. Autorise les cookies et réessaie.
foreign-origin = Cette demande vient d’un autre site : elle a été refusée. Si ce site est derrière un proxy qui change son adresse, son responsable doit définir --public-url.
too-large = Cette demande est trop grosse. La limite est de { $bytes ->
    [one] { $bytes } octet
   *[other] { $bytes } octets
}.
too-many = Trop de { $limit ->
    [tables] nouvelles tables
    [sockets] tables ouvertes
    [messages] messages
    [rooms] nouvelles salles
    [guesses] mauvais codes
   *[requests] demandes
} depuis ton réseau. Patiente un instant.
server-full = Le serveur est plein. Réessaie bientôt.
gallery-full = Il y a trop de spectateurs. Tu entreras dès que quelqu’un partira.
table-damaged = Cette table est abîmée et ne peut pas s’ouvrir. Le responsable du site peut voir laquelle c’est.
storage-failed = Le serveur ne peut pas enregistrer de parties pour l’instant. Rien n’est perdu ; réessaie.
