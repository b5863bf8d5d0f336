### Rooms: a class or a club.

rooms-title = Le Kalah pour une classe ou un club
rooms-description = Organise un tournoi de Kalah (mancala) pour une classe ou un club : un seul code, les rencontres, les plateaux en direct et le classement. Gratuit et sans compte.
rooms-heading = Salles
rooms-link = Une classe ou un club
rooms-link-about = Tape le code d’une salle, ou ouvres-en une pour jouer par manches.
rooms-join = J’ai un code
rooms-code = Code de la salle
rooms-go-in = Entrer
rooms-enter-code = Taper un code
rooms-run = C’est moi qui organise
rooms-run-about = Tu reçois un code à écrire au tableau. Tout le monde le tape, tu appuies sur « Lancer la manche », et les plateaux et le classement s’affichent tout seuls.
open-room = Ouvrir une salle
rooms-yours = Tes salles
rooms-you-organise = C’est toi qui organises
rooms-you-play = Tu joues sous le nom { $name }
player-count = { $players ->
    [one] { $players } joueur
   *[other] { $players } joueurs
}
round-count = { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
}
rooms-about-one = { player-count } · { round-count } · ouverte il y a { $age }

room-title = Salle de Kalah
room-door-title = Entre !
room-door-about = Écris ton prénom, ou garde ce nom.
room-seat-title = C’est toi, { $name } ?
room-seat-replaces = Cet appareil ne sera plus à { $name }.
room-closed-title = Cette salle t’est fermée

waiting-first = Te voilà dans la salle ! Ta partie s’ouvrira ici au début de la manche.
waiting-starting = La manche { $round } commence…
waiting-paused = Tu es en pause pour l’instant. Préviens l’organisateur quand tu veux rejouer.
waiting-others = { $played ->
    [true] Les autres jouent encore. Ta prochaine partie s’ouvrira ici.
   *[false] La manche { $round } est en cours. Tu joueras à la suivante.
}
waiting-next = La manche { $round } est finie. S’il y en a une autre, elle s’ouvrira ici.
waiting-result = { $halves ->
    [2] Tu as gagné contre { $name } !
    [1] Tu as fait match nul avec { $name }.
   *[0] Cette fois, c’est { $name } qui a gagné.
}
waiting-place = Tu es numéro { $place } sur { $players }, avec { $points } { $halves ->
    [0] point
    [1] point
    [2] point
    [3] point
   *[other] points
}.
waiting-go = Aller à ma partie
waiting-review = Bilan de cette partie
waiting-puzzle = Essaie un défi en attendant

room-lobby = Viens jouer au Kalah
room-go-to = Va sur
room-is-locked = La porte est fermée
room-code-expired = Le code a expiré.
room-new-code = Obtenir un nouveau code
room-players = { player-count }{ $away ->
    [0] {""}
    [one] , { $away } absent
   *[other] , { $away } absents
}
room-round = Manche { $round }
room-round-over = La manche { $round } est finie
room-games-finished = { $finished ->
    [one] { $finished } finie
   *[other] { $finished } finies
} sur { $games }
room-all-met = Tout le monde a joué contre tout le monde.
room-next-round = Ensuite : { $options }
room-usual-game = le jeu classique
start-round = Lancer la manche
end-round = Finir la manche
room-lock = { $locked ->
    [true] Ouvrir la porte
   *[false] Fermer la porte
}
room-settings = Réglages
room-results = Résultats
cpu = Ordi
room-boards = Plateaux
room-standings = Classement
room-who-is-in = Qui est là
room-names-hint = { $players ->
    [0] Les noms s’affichent ici à chaque arrivée.
   *[other] Appuie sur un nom pour le changer, le mettre en pause ou le retirer.
}
note-paused = en pause
column-place = Rang
column-name = Nom
column-points = Points
column-opponents = Points des adversaires
column-opponents-short = Adv.
column-seeds = Graines
column-board = Plateau
column-of-round = Manche { $round }, { $column ->
    [opponent] adversaire
    [side] camp
    [points] points
   *[seeds] graines
}

seat-code-give = Passer sur un autre appareil
seat-code-about = { $name } tape ce code à la place de celui de la salle. Il ne sert qu’une fois et reste valable { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}, même si la porte est fermée.
seat-code-show = Afficher le code, à l’abri des regards de la classe
seat-code-cancel = Annuler ce code
rename = Renommer
pause-player = Pause : passer les prochaines manches
resume-player = Rejouer aux prochaines manches
remove-player = Retirer de la salle
remove-question = Retirer { $name } ?
remove-about = Son nom disparaît des plateaux et des listes, et sa partie en cours revient à son adversaire. Son navigateur ne pourra plus entrer, sauf si tu l’ajoutes de nouveau.
remove-yes = Oui, retirer
end-question = Finir la manche { $round } maintenant ?
end-about = { $games ->
    [one] Une partie n’est pas finie. Elle revient
   *[other] { $games } parties ne sont pas finies. Chacune revient
} à qui a le plus de graines dans son grenier ; à égalité, c’est match nul.
end-absences = Il manque quelqu’un à ces plateaux. Tu peux d’abord donner leur résultat.
end-absent = Plateau { $board } : { $name } n’est pas là
end-yes = Oui, finir la manche
room-board-of = Manche { $round }, plateau { $board }.
room-see-board = Voir le plateau
correct-about = { $playing ->
    [true] Donner un résultat arrête la partie.
   *[false] Si c’est une erreur, donne le bon résultat.
}
correct-to = { $winner ->
    [S] { $south } gagne
    [N] { $north } gagne
   *[draw] Match nul
}
correct-undo = Garder le résultat de la partie

settings-rounds = Les prochaines manches
pairing = Rencontres
pairing-name = { $pairing ->
    [all] Tous contre tous
   *[swiss] Système suisse
}
pairing-about = { $pairing ->
    [all] jusqu’à { $most ->
        [one] { $most } joueur
       *[other] { $most } joueurs
    }
   *[swiss] entre scores proches
}
settings-level = Niveau de l’ordi, pour qui reste sans adversaire
settings-save = Enregistrer
settings-add = Ajouter un joueur
settings-add-about = Il reçoit son propre code, qui marche même si la porte est fermée.
settings-add-yes = Ajouter
settings-code-about = Un code est valable { $hours ->
    [one] { $hours } heure
   *[other] { $hours } heures
}. Un nouveau code remplace l’ancien, et ceux qui sont dans la salle y restent.
settings-role = Organiser depuis un autre appareil
settings-role-about = Ce lien privé transmet ton rôle au navigateur qui l’ouvre, une seule fois. Gardes-en une copie, au cas où ce navigateur t’oublierait.
settings-role-show = Afficher le lien, à l’abri des regards de la classe
settings-role-label = Lien de l’organisateur
role-question = Organiser cette salle ici ?
role-about = Ce navigateur devient l’organisateur de la salle, à la place de l’actuel. Ensuite, le lien change.
role-yes = L’organiser ici
room-retention = Une salle est gardée { $days } après son dernier changement, sauf si son organisateur la supprime avant.
delete-room = Supprimer la salle
delete-question = Supprimer cette salle ?
delete-about = Elle compte { player-count } et { round-count }. Les noms, les parties et les résultats disparaîtront pour de bon : télécharge d’abord les résultats si tu veux les garder.
delete-yes = Oui, tout supprimer
deleted = La salle est supprimée
deleted-about = Ses noms, ses parties et ses résultats sont effacés.

results-title = Résultats de Kalah
results-download = Télécharger le CSV
results-about = Une victoire vaut un point, un match nul un demi-point. On départage aux points des adversaires, puis aux graines. Une étoile signale un résultat donné par l’organisateur.
results-hint = Appuie sur un résultat pour le corriger. Cette page est faite pour être imprimée.
results-playing = en cours
results-outcome = { $winner ->
    [S] { $south } a gagné
    [N] { $north } a gagné
    [draw] Il y a eu match nul
   *[none] La partie est encore en cours
}{ $corrected ->
    [true] , sur ta décision
   *[false] {""}
}.

bad-code = Un code a six lettres et chiffres, et jamais A, B, E, I, L, O, S, U, Z, 0, 1, 2, 5, 6 ou 8. Regarde bien à nouveau.
no-room = Il n’y a pas de salle ici. Elle a peut-être été supprimée, ou elle a expiré.
bad-order = La salle n’a pas compris cette demande.
room-refused = { $code ->
    [wrong_code] Aucune salle n’a ce code en ce moment. Il a peut-être expiré. Vérifie-le, ou demande à l’organisateur.
    [wrong_link] Ce lien ne correspond pas à sa salle. Il a déjà servi, ou n’a pas été copié en entier.
    [locked] La porte est fermée. Demande à l’organisateur de te faire entrer.
    [removed] L’organisateur a retiré cet appareil de la salle. Demande-lui de t’ajouter de nouveau.
    [room_full] Cette salle est pleine : elle accueille { player-count }.
    [not_organiser] Seul le navigateur qui organise cette salle peut faire cela.
    [not_in_room] Cet appareil n’a pas de place dans cette salle. Elle a peut-être été retirée, ou déplacée sur un autre appareil.
    [no_player] Cette personne n’est pas dans la salle.
    [no_game] Cette partie n’existe pas dans la salle.
    [no_players] Personne n’est encore prêt à jouer. Attends que le premier nom s’affiche.
    [round_in_play] Une manche est encore en cours. Attends la fin, ou arrête-la.
    [too_many_rounds] Une salle peut avoir { round-count }. Pour en jouer plus, ouvre une autre salle.
   *[too_many_for_all_play_all] « Tous contre tous » accepte jusqu’à { $small ->
        [one] { $small } joueur
       *[other] { $small } joueurs
    }. Choisis « Système suisse » dans Réglages.
}
