### Handing someone a link.

share = Paylaş
copy = Kopyala
copied = Kopyalandı.
selected = Seçildi: kutudan kopyalayabilirsin.
