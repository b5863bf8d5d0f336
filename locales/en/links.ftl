### Handing someone a link.

share = Share
copy = Copy
copied = Copied.
selected = It is selected: copy it from the box.
