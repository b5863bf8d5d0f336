### The language itself.

language-name = Türkçe
language-offer = Türkçe oyna
language-direction = ltr
language-has-spaces = yes
language-locale = tr_TR
language-keep = Türkçe devam et
