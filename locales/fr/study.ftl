### Review and the analysis board.

back = Retour
next = Suivant
another-try = Autre essai
play-on = Continuer
best-line = Meilleure suite
branches = Variantes
the-game = La partie
delete-branch = Supprimer la variante { $moves }
branch-deleted = La variante est supprimée. Annuler la fait revenir.
too-many-branches = Une partie peut avoir { $most ->
    [one] { $most } variante
   *[other] { $most } variantes
}. Supprimes-en une pour faire de la place.
opened-in-part = { $fault } Voici ce qui a pu être lu.
branch-cut-short = La variante { $number } est incomplète. { $fault }
branches-left-out = Ce lien a plus de { $most ->
    [one] { $most } variante
   *[other] { $most } variantes
} : les dernières ont été laissées de côté.
to-move = À { side } de jouer
thinking = Réflexion…
hidden-while-trying = Caché pendant ton essai.
certainty = { $certainty ->
    [exact] exact
   *[estimate] estimation
}
line-with-certainty = { $moves } ({ certainty })

table-game = Partie { $number } : { $south } et { $north }. { $result }.
back-to-table = Retour à la table
back-to-game = Retour au jeu

outlook = { $certainty ->
    [exact] { $by ->
        [0] Match nul en jouant au mieux
       *[other] { side } gagne de { $by } en jouant au mieux
    }
   *[estimate] { $by ->
        [0] À peu près à égalité
       *[other] { side } mène d’environ { $by }
    }
} ({ certainty })
about = { $certainty ->
    [exact] {""}
   *[estimate] environ{" "}
}
by-margin = { $certainty ->
    [exact] de { $by }
   *[estimate] d’environ { $by }
}
brings = { $result ->
    [win] gagne { by-margin }
    [loss] perd { by-margin }
   *[draw] { $certainty ->
        [exact] mène au match nul
       *[estimate] semble mener au match nul
    }
}
pit-value = valeur { $certainty ->
    [exact] exacte
   *[estimate] estimée
} { $value }{ $rank ->
    [best] , meilleur coup
   *[less] {""}
}
value = { about }{ $value }
grade = { $grade ->
    [best] meilleur coup
    [good] bon coup
    [slip] maladresse
    [mistake] erreur
   *[blunder] gaffe
}
graded = { grade }, { $value }
graded-error = { grade }, { $value }. { $best } valait { $best_value }

review-blank = Joue pour les deux camps. Chaque trou montre l’écart auquel il mène.
review-progress = Bilan en cours : coup { $done } sur { $moves }…
review-flawless = { $who ->
    [both] Personne n’a rien laissé filer
    [you] Tu n’as rien laissé filer
   *[other] { $name } n’a rien laissé filer
}{ $certainty ->
    [exact] {""}
   *[estimate] , pour autant que l’ordi puisse en juger
}.
review-lead = { $turned ->
    [true] La partie a basculé au coup { $number }
   *[false] C’est le coup { $number } qui a coûté le plus cher
} : un autre coup { $best_brings }, mais { $who ->
    [you] tu as
   *[other] { $name } a
} joué { $pit }, qui { $brings } ({ certainty }).
review-brief = { $turned ->
    [true] La partie a basculé au coup { $number }, { $pit }.
   *[false] Le coup { $number }, { $pit }, a coûté le plus cher.
}
resigned-too-soon = { subject-has } abandonné trop tôt : la meilleure suite { $brings }.
error-verdict = { $pit } était une { grade } : ce coup { $brings }.
percent = { $percent } %
accuracy = { $who ->
    [you] Ta précision
   *[other] Précision pour { $name }
}
note-accuracy = précision { $percent } %
error-count = { $count } { $grade ->
    [blunder] { $count ->
        [one] gaffe
       *[other] gaffes
    }
    [mistake] { $count ->
        [one] erreur
       *[other] erreurs
    }
   *[slip] { $count ->
        [one] maladresse
       *[other] maladresses
    }
}
all-moves = Tous les coups
show-why = Pourquoi ?
next-error = Erreur suivante
retry-verdict = { $right ->
    [true] Oui ! { $pit } { $brings }.
   *[false] Pas { $pit } : ce coup { $brings }.
}
try-that-move-again = Refaire ce coup
find-better = Trouve un meilleur coup que { $pit }.

graph = Graphique de l’écart final, coup par coup
graph-legend = Barres vers le haut ou vers la gauche : Sud mène. Les barres creuses et ≈ sont des estimations. Les points sont des erreurs.
graph-move = Coup { $number }
graph-verdict = Coup { $number }, { $pit }, { grade }. { $outlook }

paste = Coller une partie
paste-field = Des coups, une position ou un lien
paste-open = Ouvrir
paste-empty = Il n’y a pas de partie ici. Colle des coups, une position ou un lien.
paste-too-long = C’est trop long pour une partie. La limite est d’un million de caractères.
paste-repeat = Une deuxième partie commence à la ligne { $line }. Colle une seule partie à la fois.
paste-unclear = À la ligne { $line }, « { $word } » appartient peut-être à la partie. Corrige-le, ou ne laisse que les coups.
paste-move-fault = Vérifie le coup { $number } (ligne { $line }, colonne { $column }) : { $reason }.
paste-fault = Ce n’est pas une partie : { $reason }.
paste-not-a-game = Ce lien ne contient pas de partie. Ouvre-le, et appuie sur Bilan à la fin.

edit = Modifier
edit-title = Modifier la position
edit-apply = Valider cette position
editor-rules = Règles
editor-turn = Qui joue
editor-keypad = Graines à l’endroit choisi
editor-clear = Effacer
editor-add-ten = +10
editor-prompt = Combien dans le { $place } ? Total : { $total }.
editor-complete = Total : { $total }. Touche un trou ou un grenier pour le changer.
editor-odd-total = Cela fait { $total ->
    [one] { $total } graine
   *[other] { $total } graines
}, et non { $usual }. Vérifie les trous et les deux greniers.
editor-insist = C’est bien ça
editor-fault = Pas encore : { $reason }. Total, avec les greniers : { $total }.
variant-name = { $variant ->
    [avalanche] Avalanche
    [off] Sans captures
    [empty] Captures « à vide »
   *[standard] Capture
}

solve = Résoudre
copy-your-board = Recopie ton plateau
edit-board = Modifier
play-turn = Jouer le tour
best-turn = Meilleur tour
analyse-board = Analyser
board-cannot-open = Ce plateau ne s’ouvre pas
play-moves = { $side ->
    [S] Joue
   *[N] Le mieux pour Nord :
} { $moves }{ $more ->
    [0] {""}
    [one] {" "}+ { $more } autre
   *[other] {" "}+ { $more } autres
}
tap-reply = Touche la réponse de { side }
turn-steps = meilleur tour : coup { $numbers }
best-turn-spoken = Le meilleur tour de { side } est { $moves }. { $outlook }.
proving = { $millions ->
    [0] Preuve en cours…
    [one] Preuve en cours : { $millions } million de positions…
   *[other] Preuve en cours : { $millions } millions de positions…
}
outlook-proving = { $outlook }. { proving }
outlook-out-of-reach = { $outlook }. Trop de graines pour le prouver.

share-title = Partager cette partie
share-link = En lien
share-text = En texte
