### Questions and answers.

faq-title = Questions sur le Kalah
faq-description = Qui peut jouer au Kalah, combien ça coûte, comment inviter un ami, jouer hors ligne, et ce que ce site conserve.
faq-heading = Questions et réponses

faq-players = À combien peut-on jouer ?
faq-players-answer = À deux : avec un ami grâce à un lien, sur un même appareil, ou contre l’ordi. En plus, { $spectators ->
    [one] une personne peut
   *[other] jusqu’à { $spectators } personnes peuvent
} regarder la partie.

faq-age = À partir de quel âge ?
faq-age-answer = Vers cinq ans, dès qu’on sait compter des graines. Ce n’est qu’un repère : nous ne demandons ni ne vérifions jamais l’âge. Il n’y a pas de messagerie, et personne ne peut venir à ta table sans son lien.

faq-cost = Combien ça coûte ?
faq-cost-answer = Rien du tout. Et il n’y a ni publicité ni compte.

faq-length = Combien de temps dure une partie ?
faq-length-answer = Cinq à dix minutes. Sans chrono, tu peux t’arrêter et revenir des jours plus tard : personne ne perd pour une absence.

faq-clock = Peut-on jouer avec un chrono, ou un coup par jour ?
faq-clock-answer = Oui. Appuie sur Jouer, ouvre Détails et choisis un chrono : quelques minutes par personne, ou des jours pour chaque tour. Qui n’a plus de temps perd, sauf si son grenier contient déjà plus de la moitié des graines. Si le site tombe en panne, le temps perdu est rendu.

faq-notices = Le site peut-il me prévenir quand c’est mon tour ?
faq-notices-answer = { $sends ->
    [true] Oui. À une table, ouvre Plus et appuie sur « Me prévenir quand c’est mon tour ». Sur iPhone, ajoute d’abord le site à ton écran d’accueil.
   *[false] Ce site n’envoie pas de notifications.
} La page d’accueil et la page Jouer montrent toujours les parties qui t’attendent. Si le navigateur ne peut pas te prévenir, il propose Faire signe, qui partage le lien dans ta messagerie.

faq-class = Une classe ou un club peuvent-ils jouer ensemble ?
faq-class-answer = Oui, jusqu’à { $players } à la fois. Appuie sur Jouer, puis sur « Une classe ou un club » et sur « Ouvrir une salle », et projette cette page. Tout le monde tape le code. Le site forme les paires à chaque manche, montre tous les plateaux et tient le classement.

faq-phone = Est-ce que ça marche sur un téléphone ?
faq-phone-answer = Oui, dans le navigateur, sans rien installer. Si tu veux, choisis « Ajouter à l’écran d’accueil » dans le menu du navigateur : le jeu s’ouvrira comme une appli.

faq-invite = Comment inviter un ami ?
faq-invite-answer = Appuie sur Jouer, puis sur « Ouvrir une table » et sur Inviter. Envoie le lien, ou fais scanner son code à ton ami. La première personne qui appuie sur Rejoindre prend la place.

faq-device = Puis-je continuer sur un autre appareil ?
faq-device-answer = À une table, oui : ouvre Liens et envoie-toi le lien de retour. Garde-le secret, car il donne ta place ; si quelqu’un le découvre, annule-le au même endroit. Les parties contre l’ordi restent dans le navigateur où elles ont commencé.

faq-locked-out = Mon ami est venu depuis une messagerie et n’arrive plus à revenir. Que faire ?
faq-locked-out-answer = Une place reste liée au navigateur qui l’a prise : rouvrir le lien dans la même conversation devrait suffire. Sinon, ouvre Plus, Liens, puis « Ami bloqué dehors ? ». Tu auras une nouvelle table avec les mêmes coups, et une nouvelle invitation à envoyer.

faq-offline = Puis-je jouer hors ligne ?
faq-offline-answer = Oui. Après une première visite, tout ceci marche sans réseau : les règles, l’ordi, les parties sur un même appareil, les bilans, le solveur, le cours et les défis. Seules les tables entre amis demandent une connexion.

faq-avalanche = Puis-je jouer en avalanche, ou sur un plateau au hasard ?
faq-avalanche-answer = Oui. Appuie sur Jouer et ouvre Détails. Tu peux y choisir le semis en avalanche, un départ au hasard, un départ équitable dont il est prouvé qu’il mène au match nul, ou une avance pour les plus jeunes.
faq-solve = Le site peut-il trouver le meilleur coup sur mon propre plateau ?
faq-solve-answer = Oui. Ouvre « Résoudre un plateau » et recopie les trous d’un plateau en bois ou d’une autre appli, avec captures ou en avalanche. Tu obtiens aussitôt le meilleur tour en entier, et la preuve arrive en général quelques secondes après.
faq-better = Comment progresser ?
faq-better-answer = Ouvre Apprendre. Tu y trouveras une échelle de 21 adversaires, un petit cours et un entraînement qui te fait revoir tes erreurs. Après chaque partie, Bilan montre où elle a basculé, et pourquoi.
faq-progress = Mes progrès sont-ils gardés ?
faq-progress-answer = Ils restent dans ton navigateur, et nous lui demandons de les garder. Safari efface les données d’un site après une semaine sans visite, sauf s’il est sur ton écran d’accueil. Par prudence, ou pour changer d’appareil, ouvre Apprendre et appuie sur « Enregistrer un fichier ».
faq-languages = Le site existe-t-il dans ma langue ?
faq-languages-answer = Appuie sur le globe en haut, ou sur Plus, puis Langue. À une table, chaque personne voit sa propre langue. Les traductions ont été écrites par un modèle de langage et n’ont pas encore été relues par des locuteurs natifs.
faq-stored = Qu’est-ce qui est conservé, et combien de temps ?
faq-stored-answer = Pour une table, le serveur garde les noms saisis et les coups de toutes les parties qui y sont jouées. { $retention } Des cookies retiennent tes places et ta langue. Les autres parties et tes réglages restent dans ton navigateur. Rien n’est envoyé à qui que ce soit d’autre, sauf si tu actives les notifications.

faq-children = Que garde une salle au sujet des enfants ?
faq-children-answer = Le nom que chaque enfant a tapé ou reçu, ses coups et ses résultats. Un prénom ou un nom inventé suffit. Un cookie retient sa place, et la salle garde, sous une forme brouillée, les toutes premières adresses réseau d’où elle a été utilisée, pour qu’une école ne reste jamais à la porte. Seul l’organisateur voit la liste des noms ; chaque enfant voit celui de son adversaire. Les salles ne sont jamais répertoriées ni indexées. { $retention }

faq-sent = Que contient une notification, et par qui passe-t-elle ?
faq-sent-answer = Le nom de ton adversaire, ce qui s’est passé, le lien de la table et le nombre de parties qui t’attendent. Elle passe par le service de notifications de ton navigateur, géré par Google, Apple, Mozilla ou Microsoft. Elle est chiffrée : le service sait seulement que ce site a envoyé quelque chose à ton appareil, et quand. Nous gardons l’adresse de notification de ton appareil jusqu’à ce que tu désactives les notifications ou que tu appuies sur « Oublie-moi ».

faq-clear = Comment effacer mes données d’un appareil partagé ?
faq-clear-answer = Appuie sur Jouer, puis sur « Oublie-moi ». Tu verras ce qui va disparaître avant que quoi que ce soit ne soit effacé.
