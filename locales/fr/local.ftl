### Games on this device.

hint = Indice
new-game = Nouvelle partie
new-game-spoken = Nouvelle partie.
play-again = Rejouer
setting-out = On place les graines…
game-cannot-open = Cette partie ne s’ouvre pas
game-not-here = Elle a été enregistrée dans un autre navigateur, ou effacée de celui-ci.
not-saved = Cette partie n’est pas enregistrée : le stockage du navigateur est bloqué ou plein.
analyse-game = Analyser
rating-now = Ta cote : { $rating } ({ $change })
not-rated = { $again ->
    [true] Seul le premier résultat d’une partie compte
   *[false] Partie non cotée : tu as eu de l’aide
}
next-opponent = { $harder ->
    [true] Ensuite : { $name }, { $level }
   *[false] Essaie contre { $name }, { $level }
}
