### The language itself.

language-name = 日本語
language-offer = 日本語であそぶ
language-direction = ltr
language-has-spaces = no
language-locale = ja_JP
language-keep = 日本語のままにする
