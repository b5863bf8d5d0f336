### Pages that the server renders.

site-name = Kalah
site-description = Joue au Kalah (mancala) avec un ami ou contre l’ordi.
site-navigation = Site
nav-rules = Règles
nav-learn = Apprendre
nav-analysis = Analyse
nav-faq = FAQ
footer = Jeu gratuit. Sans compte, sans publicité, sans pistage.
start-download = Le jeu n’est pas encore téléchargé. Vérifie ta connexion ; la page continue d’essayer.
start-browser = Ce navigateur ne peut pas lancer le jeu : il faut WebAssembly. Mets-le à jour, ou essaies-en un autre.
play = Jouer

learn-tile = Progresser
learn-title = Progresser au Kalah : une échelle, un cours et un entraînement
learn-description = Grimpe une échelle de 21 adversaires, suis un petit cours de Kalah (mancala) et corrige tes erreurs. C’est gratuit, et ça marche hors ligne.
learn-heading = Progresser
course-title = Un cours de Kalah
practice-title = Corrige tes erreurs au Kalah

play-title = Jouer au Kalah
play-description = Lance une partie de Kalah avec un ami grâce à un lien, contre l’ordi, ou avec quelqu’un à côté de toi.
play-heading = Tu joues avec qui ?
young-player = Pour les petits
young-player-about = Trois graines, pas de captures, un semis lent et un ordi gentil.
ladder-link-about = 21 adversaires à battre, du poussin au dragon.
a-friend = Un ami
a-friend-about = Ouvre une table et envoie-lui le lien.
open-table = Ouvrir une table
the-cpu = L’ordi
the-cpu-about = Toujours prêt, même sans réseau.
play-the-cpu = Jouer contre l’ordi
beside-you = Quelqu’un à côté de toi
beside-you-about = Jouez à tour de rôle sur cet appareil.
play-on-this-device = Jouer sur cet appareil

your-name = Ton nom
your-side = Ton camp
goes-first = commence
goes-second = joue après
random = Au hasard
toss-a-coin = pile ou face
as-north = côté Nord
random-side = camp au hasard
strength = Force
level = Niveau
any-level = Niveau au choix
level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-named = { $level } ({ $name })
details = Détails
capture-rule = Capture
capture-name = { $capture ->
    [off] Sans
    [empty] À vide
   *[standard] Standard
}
sowing-rule = Semis
sowing-name = { $sowing ->
    [avalanche] Avalanche
   *[single] Simple
}
sowing-about = { $sowing ->
    [avalanche] on continue
   *[single] une poignée
}
start = Départ
deal-name = { $deal ->
    [random] Au hasard
    [fair] Équitable
   *[usual] Classique
}
deal-about = { $deal ->
    [random] trous inégaux
    [fair] égalité prouvée
   *[usual] trous égaux
}
clock = Chrono
no-clock = Sans chrono
usual-game = Revenir au jeu classique
head-start = Avance
no-head-start = Aucune
seeds-per-pit = Graines par trou
capture-about = { $capture ->
    [off] plus facile
    [empty] prend toujours
   *[standard] règle classique
}

name-moods = Agile, Calme, Curieux, Futé, Gentil, Joyeux, Malin, Rapide, Rigolo, Vaillant
name-animals = Castor, Faucon, Gecko, Héron, Koala, Lapin, Dauphin, Panda, Renard, Zèbre
suggested-name = { $animal } { $mood }

local-description = Joue au Kalah (mancala) dans ton navigateur. C’est gratuit, et ça marche hors ligne.
cpu-title = Kalah contre l’ordi
one-device-title = Kalah à deux sur un appareil
analysis-title = Plateau d’analyse de Kalah
analysis-description = Fais le bilan d’une partie de Kalah ou explore n’importe quelle position, avec des valeurs prouvées par un solveur.
play-from-here = Jouer depuis cette position
solve-heading = Résoudre un plateau
solve-title = Solveur de mancala : le meilleur tour sur tout plateau de Kalah
solve-description = Recopie en quelques gestes un plateau avec captures ou en avalanche, et découvre le meilleur tour, preuve à l’appui. Gratuit, sur ton téléphone.
puzzles-title = Défis de Kalah
puzzles-description = Un défi de Kalah chaque jour, et autant d’autres que tu veux. Chacun a une seule solution, prouvée.
table-title = Une partie de Kalah
table-description = Regarde cette partie de Kalah (mancala) en direct.
needs-scripts = Pour déplacer les graines, il faut JavaScript. Merci de l’activer.

keys = Touches
key-enter = Entrée
key-space = Espace
keys-arrows = Passer d’un trou à l’autre
keys-sow = Semer ce trou
keys-digits = Semer un de tes trous
keys-rows = Lire la rangée de Sud ou de Nord
keys-read = Lire le score ou le dernier tour
keys-replay = Revoir le dernier tour
keys-undo-hint = Annuler, indice
keys-flip-mute = Pivoter, couper le son
keys-step = Reculer ou avancer, en analyse

invite-a-friend = Inviter un ami
invite-label = La première personne qui appuie sur Rejoindre prend la place
watch-label = Lien spectateur : pour qui veut regarder
resume-label = Lien de retour : ta place sur un autre appareil. Garde-le secret
cancel-links = Annuler les anciens liens de retour
cancel-links-question = Annuler tes anciens liens de retour ?
cancel-links-about = Les liens que tu as copiés ne marcheront plus, et tes autres appareils perdront cette place. Ce navigateur la garde et reçoit un nouveau lien.
cancel-links-invite = Ton invitation changera aussi : pense à la renvoyer.
cancel-links-yes = Oui, les annuler
links-cancelled = Les anciens liens sont annulés
links-cancelled-about = Désormais, seul ce navigateur a ta place. Son nouveau lien de retour est à la table, dans Liens.
carry-on = Ami bloqué dehors ?
carry-on-question = Continuer à une nouvelle table ?
carry-on-about = Si { $name } a changé de navigateur depuis son arrivée, sa place ne peut pas suivre. Une nouvelle table garde la même partie, avec ses coups, et te donne une nouvelle invitation à envoyer.
carry-on-old-table = Cette table reste comme elle est, et { $name } y garde sa place. Elle est rangée jusqu’à ce que quelqu’un y joue.{ $timed ->
    [true] {" "}À la nouvelle table, les chronos attendent que vous ayez rejoué tous les deux.
   *[false] {""}
}
carry-on-yes = Ouvrir la nouvelle table
carry-on-needless-title = Pas de partie à continuer
carry-on-needless = { $reason ->
    [not_started] L’autre place est encore libre : ton lien d’invitation marche toujours.
    [in_room] Dans une salle, l’organisateur peut faire passer quelqu’un sur un autre appareil.
    [seat_taken] L’ordi occupe l’autre place.
   *[game_over] Cette partie est finie. Pour en faire une autre, ouvre une nouvelle table depuis Jouer.
}
qr-code = Le même lien en code QR
loopback-html = <b class="alert">Ce lien ne marche que sur cet ordinateur.</b> Pour les autres appareils, lance le serveur avec <code>--listen 0.0.0.0:3000</code> et ouvre-le par l’adresse réseau de cet ordinateur, ou définis <code>--public-url</code>.

card-description = Le Kalah est un jeu rapide où l’on sème des graines. C’est gratuit, et il n’y a rien à installer.
invited = { $name } t’invite à jouer au Kalah
join = Rejoindre
own-invite = C’est ta propre invitation
take-other-seat = Prendre l’autre place dans cet onglet
back-to-my-seat = Retour à ma place
terms = Tu seras { side }{ $order ->
    [first] {" "}et tu commenceras
    [second] {" "}et ton adversaire commencera
    [yours] . La partie compte déjà { moves-made }, et c’est à toi de jouer
   *[theirs] . La partie compte déjà { moves-made }, et ton tour vient juste après
}.
moves-made = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
terms-usual = On joue avec les règles classiques.
terms-options = Cette partie : { $options }.
new-to-kalah = Tu découvres le Kalah ?
read-the-rules = Les règles se lisent en deux minutes.
back-to-invite = Retour à ton invitation

seat-taken = Cette place est prise
seat-taken-by-person = Quelqu’un a déjà rejoint cette table, mais tu peux regarder. C’était toi, depuis une messagerie ou un autre navigateur ? Alors rouvre le lien dans la conversation. Ou demande à { $name } d’ouvrir Plus, Liens, puis « Ami bloqué dehors ? » : tu recevras une nouvelle invitation pour la même partie.
seat-taken-by-cpu = { $name } joue maintenant contre l’ordi à cette table. Tu peux regarder, ou demander une nouvelle invitation.
watch-the-game = Regarder la partie
start-your-own = Lancer ta partie

resume-title = Continue ta partie
resume-about = Avec ce lien, { $name } retrouve sa place dans ce navigateur.
resume-my-seat = Retrouver ma place

start-a-game = Lancer une partie
table-not-here = Cette table est introuvable
table-not-here-about = Elle a expiré, ou son lien n’a pas été copié en entier. { $retention }
did-not-work = Ça n’a pas marché
not-found = Un trou vide
not-found-about = Il n’y a pas de page à cette adresse.
no-connection = Pas de connexion
no-connection-about = Le site ne répond pas, et cette page en a besoin. Les parties sur cet appareil marchent quand même.

days = { $days ->
    [1] un jour
    [365] un an
    [one] { $days } jour
   *[other] { $days } jours
}
retention = Une table que personne ne rejoint est gardée { $unjoined }. Les autres sont gardées { $joined } après leur dernier coup.
