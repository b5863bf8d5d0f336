### Handing someone a link.

share = مشاركة
copy = نسخ
copied = تم النسخ.
selected = النص محدّد: انسخه من المربع.
