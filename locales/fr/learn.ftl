### The ladder, the rating, and saving progress.

play-vs-cpu = Contre l’ordi
next-up = À suivre
play-opponent = Affronter { $name }
your-rating = Ta cote
rating-about = { $games ->
    [0] Elle suit tes parties jouées sans Annuler ni Indice.
    [one] Après { $games } partie cotée.
   *[other] Après { $games } parties cotées. Record : { $best }.
}
rating-graph = { $games ->
    [0] Pas encore de partie cotée
    [one] Ta cote est passée de { $first } à { $last } en une partie
   *[other] Ta cote est passée de { $first } à { $last } sur les { $games } dernières parties
}
ladder = L’échelle
ladder-about = Chaque adversaire battu vaut une étoile. Sans aide, elle est en or.
opponent-label = { $name } { $level }{ $standing ->
    [beaten] , victoire
    [helped] , victoire avec aide
   *[unbeaten] {""}
}
course-progress = { $solved ->
    [one] { $solved } réussie
   *[other] { $solved } réussies
} sur { $all }
practice-due = { $count ->
    [one] Une erreur
   *[other] { $count } erreurs
} à corriger
practice-next = La suite { $days ->
    [1] demain
    [one] dans { $days } jour
   *[other] dans { $days } jours
}
practice-none = Revois tes erreurs
daily-state = { $solved ->
    [true] Réussi
   *[false] À résoudre
}{ $days ->
    [0] {""}
    [one] {" "}· { $days } jour
   *[other] {" "}· { $days } jours
}

keep-progress = Garde tes progrès
keep-progress-about = Tes progrès sont tous dans ce navigateur, { $promised ->
    [true] qui a accepté de les garder.
   *[false] qui peut les effacer : Safari le fait après une semaine d’absence.
} Un fichier les met à l’abri et permet de les emporter sur un autre appareil.
keep-progress-blocked = Le stockage de ce navigateur est bloqué : tes progrès ne sont pas gardés.
save-to-file = Enregistrer un fichier
load-from-file = Charger un fichier
file-offered = Cherche « { $file } » dans tes téléchargements.
file-foreign = « { $file } » n’est pas un fichier de progrès au Kalah : rien n’a été chargé.
file-newer = « { $file } » vient d’une version plus récente du site : rien n’a été chargé. Connecte-toi à Internet, recharge la page et réessaie.
file-unreadable = Impossible de lire « { $file } » : rien n’a été chargé.
file-no-room = « { $file } » n’a pas pu être gardé en entier : le stockage du navigateur est bloqué ou plein. Conserve le fichier.
file-loaded = « { $file } » s’ajoute à ce qui était déjà là{ $games ->
    [0] {""}
    [one] , avec une partie de plus
   *[other] , avec { $games } parties de plus
}.{ $damaged ->
    [true] {" "}Un passage abîmé a été laissé de côté.
   *[false] {""}
}
