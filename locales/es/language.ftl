### The language itself.

language-name = Español
language-offer = Jugar en español
language-direction = ltr
language-has-spaces = yes
language-locale = es_ES
language-keep = Seguir en español
