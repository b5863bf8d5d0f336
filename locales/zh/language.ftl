### The language itself.

language-name = 简体中文
language-offer = 用简体中文玩
language-direction = ltr
language-has-spaces = no
language-locale = zh_CN
language-keep = 继续用简体中文
