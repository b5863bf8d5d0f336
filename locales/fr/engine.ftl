### The CPU's worker, and notation that cannot be read.

engine-not-downloaded = L’ordi n’est pas encore téléchargé. Vérifie ta connexion.
engine-cannot-start = L’ordi n’a pas pu démarrer dans ce navigateur. On réessaie.
engine-stopped = L’ordi s’est arrêté, peut-être par manque de mémoire. On le relance.

bad-link = Ce lien contient une erreur : { $reason }.
bad-side = le camp doit être S (Sud) ou N (Nord)
bad-capture = la règle de capture doit être standard, empty ou off
bad-sowing = le semis doit être single ou avalanche
bad-deal = le départ doit être usual, random ou fair
bad-head = une avance s’écrit avec un camp et 1 à 6 graines, comme S3
avalanche-captures = le semis en avalanche ne capture rien, il n’a donc pas de règle de capture
no-fair-start = un départ équitable n’est prouvé que pour 3 ou 4 graines, en capture standard ou en avalanche
already-started = « { $parameter } » prépare une nouvelle partie et ne peut donc pas accompagner une partie déjà en place
bad-clock = un chrono s’écrit en secondes avec un ajout par tour, comme 180+2 (de 10 à 10800, et jusqu’à 600), ou en jours, de 1 à 14, comme 3d
bad-seeds = il faut 3, 4, 5 ou 6 graines par trou
bad-level = le niveau doit aller de 400 à 2400, de 100 en 100
bad-grade = la difficulté doit être easy, medium ou hard
bad-theme = le thème doit être capture, chain, rescue, trap, tempo ou sweep
bad-number = « { $parameter } » doit être un nombre entier

position-shape = une position donne la rangée de Sud, celle de Nord et le camp qui joue, comme 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S
position-row = la rangée de { side } doit avoir six trous et un grenier, comme 4,4,4,4,4,4:0
position-count = il faut un nombre entier de graines ({ $place })
position-turn = le camp qui joue doit être S ou N, ou - si la partie est finie
position-too-many = une position contient au plus { $most ->
    [one] { $most } graine
   *[other] { $most } graines
}, ou { $all } avec une avance dans un grenier
position-empty-row = la rangée de { side } est vide, donc la partie est finie et personne ne peut jouer
position-not-swept = dans une partie finie (terminée par /-), toutes les graines sont dans les greniers

bad-move = le coup { $number } est impossible, car { $reason }
move-control-code = un caractère de contrôle n’est pas un coup
move-stray = « { $character } » n’est pas un coup ; écris les coups comme S3 S6 N2
move-maybe-number = cela peut être un coup ou un numéro de coup ; écris les coups comme S3 S6 N2
move-maybe-score = cela peut être des coups ou un score ; écris les coups comme S3 S6 N2, sans score
move-no-number = il faut un numéro de trou de 1 à 6 après { $letter }
move-no-such-pit = il n’y a pas de trou { $number } ; les trous vont de 1 à 6
illegal-game-over = la partie est finie
illegal-empty = { $pit } est vide
illegal-out-of-turn = { $pit } est { $side ->
    [S] un trou de Sud, et c’est à Nord de jouer
   *[N] un trou de Nord, et c’est à Sud de jouer
}
