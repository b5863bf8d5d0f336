### "Your games", "Forget me", and what moves on the front page.

game-state = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
} · { $when }
just-now = à l’instant
minutes-ago = il y a { $count ->
    [one] une minute
   *[other] { $count } minutes
}
hours-ago = il y a { $count ->
    [one] une heure
   *[other] { $count } heures
}
days-ago = il y a { $count ->
    [one] un jour
   *[other] { $count } jours
}
your-games = Tes parties
time-to-go = encore { $time }
offer-waits = { $proposal ->
    [draw] Match nul proposé
    [takeback] Reprise de coup demandée
   *[rematch] Revanche proposée
}
tables-need-network = { $listed ->
    [true] Le site ne répond pas : les parties entre amis ont peut-être changé.
   *[false] Les parties entre amis s’afficheront quand tu seras en ligne.
}
row-button = { $action ->
    [away] Ranger
    [back] Remettre
   *[remove] Supprimer
} : { $title }. { $headline }, { $state }
not-put-away = Le site n’a pas répondu : cette partie reste où elle était.
table-put-away = La partie est rangée jusqu’à ce qu’il s’y passe quelque chose. Tu la retrouves avec « Voir plus ».
game-removed = La partie a été supprimée.
put-back = La remettre
game-put-back = La partie est de retour.
show-more = Voir plus

forget-me = Oublie-moi
forget-question = Effacer tes données de cet appareil ?
forget-yes = Oui, oublie-moi
forget-losses = Places qui seraient perdues : { $known ->
    [unknown] aucune tant que le serveur ne répond pas
    [none] aucune
   *[some] { $seats }
}. Parties enregistrées qui seraient effacées : { $games }.
forget-unsent = Un coup ou une demande en attente d’envoi disparaîtrait.
forget-rooms = Tu perdrais ta place dans { $count ->
    [one] une salle
   *[other] { $count } salles
}. Si tu en organises une, copie d’abord son lien privé dans ses Réglages.
forget-notices = Cet appareil ne te préviendrait plus quand c’est ton tour.
forget-progress = Ton échelle, ta cote, ton cours et ton entraînement seraient effacés. Pour les garder, enregistre-les d’abord dans un fichier, depuis Apprendre.
forget-streak = Ta série de défis et ton record seraient effacés.
forget-settings = Tes réglages seraient effacés : la vitesse, le son et le reste, ainsi que tes derniers choix de partie.
forget-advice = Pour garder une place, copie d’abord son lien de retour ailleurs que sur cet appareil : ouvre la table, puis Liens.
forgotten = Ce navigateur ne se souvient plus de toi.
forgotten-offline = Les parties et les réglages sont effacés. Pour effacer aussi tes places, réessaie en ligne.

lesson-wrong = Pas celui-là : il finit dans le { $landing }. Réessaie !
continue-game = Continuer
your-room = Retour à ta salle
continue-any = Tes parties
continue-your-turn = { $name } t’attend
continue-awaited = { $count ->
    [one] Une partie t’attend
   *[other] { $count } parties t’attendent
}
