### Handing someone a link.

share = Enviar
copy = Copiar
copied = Copiado.
selected = Já está selecionado: copie da caixa.
