### A table shared through the server.

invite-link = Inviter
seat-a-cpu = Inviter l’ordi
take-back = Reprendre
offer-draw = Match nul ?
rematch = Revanche
accept = Accepter
decline = Refuser
withdraw = Retirer
links = Liens
back-to-room = Retour à la salle
seat-cpu-question = Jouer contre l’ordi à cette table ?
seat-cpu-yes = Inviter l’ordi
finished-games = Bilan d’une partie

tab-title = { $turn ->
    [yours] À toi ·{" "}
   *[theirs] {""}
}{ $players } · Kalah
note-here = là
note-away = pas là
note-score = score { $points }
player-here = { $name } est là.
player-away = { $name } n’est pas là.
you-are-watching = Tu regardes la partie.
watching = { $count ->
    [one] { $count } spectateur
   *[other] { $count } spectateurs
}.
send-new-invite = Envoie le nouveau lien d’invitation à ton ami.
ask-for-invite = Ce lien sert à regarder. Pour prendre la place libre, demande le lien d’invitation à { $name }.

sending = { $held ->
    [true] { $waiting ->
        [resignation] Ton abandon est en attente
       *[move] Ton coup est en attente
    }
   *[false] { $waiting ->
        [resignation] Envoi de ton abandon…
       *[move] Envoi de ton coup…
    }
}
move-overtaken = Ton coup a été annulé : la partie avait déjà changé.
move-refused = Ton coup a été annulé. { $reason }
command-overtaken = La table a changé au même moment : rien n’a été envoyé.
caught-up = La table a changé depuis ton dernier passage.

connection-lost = Connexion perdue. { $waiting ->
    [move] Ton coup sera envoyé dès qu’elle reviendra.
    [resignation] Ton abandon sera envoyé dès qu’elle reviendra.
    [request] Ta demande sera envoyée dès qu’elle reviendra.
   *[nothing] Reconnexion…
}
unreachable = Le serveur ne répond pas. On continue d’essayer…
connection-back = La connexion est revenue.
connected = Tu es maintenant en ligne.

confirm-my-moves = Valider mes coups
confirm-move = Valider
confirm-pit = Semer le trou { $number } ? Appuie encore dessus, ou sur Valider.
move-cancelled = Rien n’a été semé.

tell-me = Me prévenir
notices-title = Me prévenir quand c’est mon tour
notices-turn-on = Activer
notices-turn-off = Désactiver
notices-off = Cet appareil peut te prévenir quand un ami arrive, joue ou fait une proposition, et te dire comment finit une partie. Pour l’instant, c’est désactivé.
notices-asking = Un instant…
notices-on = C’est activé. Cet appareil te donnera des nouvelles de tes tables quand tu ne les regardes pas.
notices-cannot = { $why ->
    [iphone] Sur iPhone ou iPad, ajoute d’abord cette page à l’écran d’accueil : appuie sur Partager, puis « Sur l’écran d’accueil », et ouvre-la depuis cet écran.
    [http] Ce site est en simple http, où les navigateurs n’autorisent pas les notifications.
    [browser] Ce navigateur n’a pas de notifications. Celui d’une messagerie en a rarement.
    [site] Ce site n’envoie pas de notifications.
    [blocked] Ton navigateur n’a pas autorisé les notifications. Tu peux les autoriser dans ses réglages pour ce site.
    [service] Ton navigateur n’a pas pu activer les notifications. Elles sont peut-être bloquées pour ce site, ou en navigation privée.
   *[unreached] Le site n’a pas répondu, donc rien n’a changé. Réessaie.
}
nudge-label = Vous pouvez aussi vous faire signe : envoie ce lien dans votre conversation
nudge = Faire signe
nudge-text = Notre partie de Kalah t’attend.
