### The language itself.

language-name = Bahasa Indonesia
language-offer = Main dalam bahasa Indonesia
language-direction = ltr
language-has-spaces = yes
language-locale = id_ID
language-keep = Tetap pakai bahasa Indonesia
