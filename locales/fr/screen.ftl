### The buttons and the panel around any board.

close = Fermer
cancel = Annuler
more = Plus
other-games = Autres parties
fast-forward = Accélérer
last-turn = Dernier tour
review = Bilan
resign = Abandonner
undo = Annuler
try-again = Réessayer
resign-question = Abandonner cette partie ?
resign-yes = Oui, abandonner
resign-consequence = { $name } gagnera.

panel = Coups et options
offline-ready = Tu peux jouer hors ligne.
language = Langue
options = Options
speed = Vitesse
speed-name = { $speed ->
    [slow] Lent
    [fast] Rapide
    [instant] Éclair
   *[normal] Normal
}
flip = Pivoter
sound = Son
shortcuts = Raccourcis
reading-aloud = Touches et lecture à voix haute
read-row = Lire la rangée de { side }
read-score = Lire le score
read-last-turn = Lire le dernier tour
read-clocks = Lire les chronos
list-keys = Liste des touches
row = Trous 1 à 6 de { side } : { $counts }. Grenier : { $store }.
no-one-moved = Personne n’a encore joué.

moves = Coups
no-moves = Aucun coup pour l’instant.
turn-with-capture = { $moves }, { $capture }

result-won = { $who ->
    [you] Tu as gagné !
   *[other] { $name } a gagné
}
result-drawn = Match nul
show-the-board = Voir le plateau
