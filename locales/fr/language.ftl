### The language itself.

language-name = Français
language-offer = Jouer en français
language-direction = ltr
language-has-spaces = yes
language-locale = fr_FR
language-keep = Rester en français
