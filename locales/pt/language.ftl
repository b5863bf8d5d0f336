### The language itself.

language-name = Português
language-offer = Jogar em português
language-direction = ltr
language-has-spaces = yes
language-locale = pt_BR
language-keep = Continuar em português
