### The front page.

rules-title = Kalah (mancala) : apprends les règles et joue gratuitement
rules-description = Apprends le Kalah, un jeu de mancala, en deux minutes. Puis joue avec un ami grâce à un lien, ou contre l’ordi, même hors ligne. Gratuit et sans compte.
rules-heading = Kalah, le jeu des graines à semer
rules-lede = Prends une poignée de graines et sème-les une à une autour du plateau. Qui en récolte le plus a gagné. Si tu sais compter, tu sais jouer.
rules-opening-caption = Tout est prêt : quatre graines dans chaque trou, et c’est à Sud de jouer.
rules-facts-html = <li><b>2</b> joueurs</li> <li><b>5–10</b> minutes</li> <li><b>5</b> ans et plus</li>
    <li><b>12</b> trous</li> <li><b>2</b> greniers</li> <li><b>48</b> graines</li>
rules-changed-html = Ces règles ont été modifiées pour la dernière fois le <time datetime="2027-01-05">5 janvier 2027</time>.

rules-family = Une très vieille famille
rules-family-text = Le mancala, ce n’est pas un seul jeu, mais des centaines : une très ancienne famille de jeux de semailles venus d’Afrique, du Moyen-Orient et d’Asie. Le Kalah n’est que l’un d’eux, et il est récent. C’est souvent lui qu’on trouve dans les boîtes marquées « mancala ».

rules-how = Comment jouer
rules-how-html = Les deux joueurs s’appellent Sud et Nord. Chacun a une rangée de six petits <b>trous</b> et, au bout, un grand <b>grenier</b>. Le but : avoir plus de graines dans ton grenier que ton adversaire dans le sien. Sud commence toujours, et personne ne change de camp ensuite.

rules-sow = Sème
rules-sow-text = Choisis dans ta rangée un trou qui a des graines, et prends-les toutes. Suis les flèches, dans le sens inverse des aiguilles d’une montre, et dépose une graine à chaque endroit où tu passes. Ton grenier en reçoit une, mais tu sautes celui de ton adversaire. Une très grosse poignée fait tout le tour et remet une graine dans son trou de départ.
rules-sow-caption = Sud a semé le trou S5. Ses quatre graines sont allées dans S6, le grenier de Sud, N1 et N2.

rules-again = Rejoue
rules-again-text = Si ta dernière graine tombe dans ton grenier, tu gagnes un tour bonus, sauf si ce coup termine la partie. Tu peux rejouer ainsi encore et encore.
rules-again-task = Essaie : quel trou finit dans ton grenier ?
rules-again-praise = Oui ! Tu pourrais rejouer.

rules-capture = Capture
rules-capture-text = Si ta dernière graine tombe dans un trou vide de ta rangée, regarde le trou d’en face. Il y a des graines dedans ? Alors elles vont toutes dans ton grenier, avec ta dernière graine. Si le trou d’en face est vide, tu ne captures rien. Dans les deux cas, ton tour est fini.
rules-capture-task = Essaie : finis dans ton trou vide.
rules-capture-praise = Oui ! Six graines pour ton grenier.

rules-sweep = Ramasse et compte
rules-sweep-text = La partie s’arrête dès qu’une rangée est vide, peu importe qui l’a vidée. Les graines qui restent dans l’autre rangée sont ramassées et vont dans le grenier de ce camp. Le grenier le plus rempli gagne ; à égalité, c’est match nul. Avoir plus de la moitié des graines n’arrête pas la partie avant la fin.
rules-sweep-task = Essaie : sème ta dernière graine.
rules-sweep-praise = Nord ramasse, mais tu gagnes 26 à 22 !

rules-options = D’autres façons de jouer
rules-options-text = Tu les trouveras dans Détails, quand tu prépares une partie.
rules-seeds-text = Commence avec 3, 4, 5 ou 6 graines. D’habitude, on en met quatre. Plus il y en a, plus la partie est longue et fait réfléchir.
rules-captures-html = <li><b>Standard</b> : c’est la règle 3, plus haut.</li>
    <li><b>Sans</b> : on ne capture jamais rien. C’est plus facile pour les petits.</li>
    <li><b>À vide</b> : ta dernière graine va dans ton grenier même si le trou d’en face est vide. C’est la règle des chercheurs qui étudient le Kalah.</li>
rules-empty-caption = Avec la règle « à vide » : la dernière graine de Sud est tombée dans S6, sans rien en face, et elle est quand même allée au grenier.

rules-avalanche-text = Si ta dernière graine tombe dans un trou qui avait déjà des graines, dans l’une ou l’autre rangée, prends-les toutes et continue de semer. Tu t’arrêtes dans un trou vide, et ton tour est fini, ou dans ton grenier, et tu rejoues. On ne capture rien. Attends d’avoir fini de semer pour regarder si une rangée est vide.
rules-avalanche-task = Essaie : quel trou mène jusqu’à ton grenier ?
rules-avalanche-praise = Oui ! Deux poignées, et tu pourrais rejouer.
rules-starts-html = <li><b>Classique</b> : autant de graines dans chaque trou. Si chacun joue au mieux, Sud gagne de 8 graines, et de 42 en avalanche.</li>
    <li><b>Au hasard</b> : les mêmes graines, réparties de façon inégale, sans trou vide.</li>
    <li><b>Équitable</b> : un départ au hasard dont le solveur a prouvé qu’il mène au match nul. Aucun camp n’est donc favorisé. Il existe avec 3 ou 4 graines, en capture standard ou en avalanche.</li>
rules-clock-text = Il n’y en a pas, sauf si tu en choisis un : 3, 5 ou 10 minutes par personne, avec quelques secondes de plus à chaque tour, ou bien 1, 3 ou 7 jours par tour. Les chronos démarrent quand les deux camps ont joué, et s’arrêtent pendant que les graines tombent. Si tu n’as plus de temps, tu perds, sauf si ton grenier contient déjà plus de la moitié des graines.
rules-head-text = Un camp commence avec jusqu’à six graines de plus dans son grenier : un enfant peut ainsi battre un adulte qui joue pour de vrai. Pour la revanche, l’avance reste à la même personne.

rules-reading = Lire le plateau
rules-reading-html = <li>Sud est en bas. Sur un téléphone, le plateau est debout, avec Sud à gauche. Le bouton Pivoter le retourne.</li>
    <li>Le gros nombre à côté de chaque trou et de chaque grenier dit combien il contient de graines.</li>
    <li>Un trou entouré d’or est un trou que tu peux jouer. Des pointillés montrent où la dernière graine est tombée.</li>
    <li>Pointe un trou, ou garde le doigt dessus, pour voir où tomberait sa dernière graine. Glisse à côté si tu changes d’avis.</li>
    <li>Touche le plateau pendant que les graines bougent pour les faire aller plus vite.</li>
rules-keyboard = Avec un clavier ou un lecteur d’écran
rules-keyboard-text = Chaque coup est annoncé, et chaque trou dit à qui il est et combien il contient de graines.

rules-cpu = L’ordi est-il fort ?
rules-cpu-text = Il a 21 niveaux, de 400 à 2400, chacun avec un nom et un visage. Le niveau 400 est assez doux pour une première partie à cinq ans. Facile, c’est 700, Normal 1200 et Difficile 1800. Le niveau 2400 joue de son mieux, et souvent sans aucune faute. Ces nombres sont propres à ce site : ce n’est pas un classement d’échecs.
rules-solve-html = Tu joues sur un plateau en bois, ou dans une autre appli ? <a href="/solve">Recopie le plateau ici</a> pour voir le meilleur tour, avec captures ou en avalanche.
rules-more-html = D’autres questions ? <a href="/faq">Lis la FAQ</a>.
