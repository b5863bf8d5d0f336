### The language itself.

# Its name, in itself.
language-name = English
# Offered to someone whose browser prefers it, on a page in another language.
language-offer = Play in English
# ltr, or rtl for a script that runs from right to left.
language-direction = ltr
# yes, or no for a script with no spaces between words. A line's end in these files is then nothing, and not a space.
language-has-spaces = yes
# For link previews: the language and a country.
language-locale = en_GB
language-keep = Stay in English
