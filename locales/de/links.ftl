### Handing someone a link.

share = Teilen
copy = Kopieren
copied = Kopiert.
selected = Der Text ist markiert: Kopiere ihn aus dem Feld.
