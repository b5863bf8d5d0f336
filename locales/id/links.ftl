### Handing someone a link.

share = Bagikan
copy = Salin
copied = Tersalin.
selected = Teksnya sudah dipilih: salin dari kotak itu.
