### Handing someone a link.

share = Partager
copy = Copier
copied = C’est copié.
selected = C’est sélectionné : copie-le depuis le cadre.
