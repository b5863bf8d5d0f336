### Handing someone a link.

share = Compartir
copy = Copiar
copied = Copiado.
selected = Ya está seleccionado: cópialo del recuadro.
