### The language itself.

language-name = Deutsch
language-offer = Auf Deutsch spielen
language-direction = ltr
language-has-spaces = yes
language-locale = de_DE
language-keep = Bei Deutsch bleiben
