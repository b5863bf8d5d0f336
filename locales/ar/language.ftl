### The language itself.

language-name = العربية
language-offer = العب بالعربية
language-direction = rtl
language-has-spaces = yes
language-locale = ar_SA
language-keep = المتابعة بالعربية
