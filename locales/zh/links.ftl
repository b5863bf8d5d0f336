### Handing someone a link.

share = 分享
copy = 复制
copied = 已复制。
selected = 已经选中了，请从框里复制。
