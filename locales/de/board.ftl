### The board, and what is said of each move.

side = { $side ->
    [S] Süd
   *[N] Nord
}
subject = { $who ->
    [you] Du
   *[other] { $name }
}
subject-has = { $who ->
    [you] Du hast
   *[other] { $name } hat
}
subject-wins = { $who ->
    [you] Du gewinnst
   *[other] { $name } gewinnt
}
subject-sows = { $who ->
    [you] Du säst
   *[other] { $name } sät
}
winner-wins = { $winner_who ->
    [you] Du gewinnst
   *[other] { $winner } gewinnt
}
seeds = { $seeds ->
    [one] { $seeds } Bohne
   *[other] { $seeds } Bohnen
}
pit = { side }s Mulde { $number }
store = { side }s Gewinnmulde
sentences = { $first } { $second }
list = { $first }, { $second }
spoken = { $headline }.

board = Brett
place-label = { $place }, { seeds }
place-label-playable = { $label }, spielbar, endet in { $landing }{ $effect ->
    [again] , Extrazug
    [none] {""}
   *[capture] , Fang
}
place-label-badge = { $label }, { $badge }

capture = { $facing ->
    [0] letzte Bohne gesichert
   *[other] { $facing } + 1 gefangen
}
move-effect = { $effect ->
    [capture] {" "}und { $facing } + 1 gefangen
    [bank] {" "}und die letzte Bohne gesichert
    [again] {" "}und einen Extrazug bekommen
   *[none] {""}
}
move-caption = { subject-has } Mulde { $number }{ $handfuls ->
    [1] {""}
   *[other] {" "}in { $handfuls } Etappen
} ausgesät{ move-effect }.
move-spoken = { subject-has } { $handfuls ->
    [1] { seeds } von { $from } bis { $to } gesät
   *[other] { $handfuls } Handvoll von { $from } bis { $to } gesät, dabei { $banked } in die Gewinnmulde gelegt
}{ move-effect }.
swept = { subject-has } { seeds } abgeräumt.
score = Süd { $south }, Nord { $north }.
sowing = { subject-sows } { seeds }
sowing-on = { subject-sows } weiter: { $number } von { $handfuls }
bubble-extra-turn = Extrazug!
bubble-sweep = abgeräumt: { $seeds }

turn = { $who ->
    [you] Du bist dran
   *[other] { $name } ist dran
}
won = { subject-wins } { $most } zu { $least }
drawn = Unentschieden, { $each } zu { $each }
draw-agreed = Auf Remis geeinigt
resigned = { $who ->
    [you] Du gibst
   *[other] { $name } gibt
} auf. { winner-wins }
out-of-time = { subject-has } keine Zeit mehr. { winner-wins }
awarded = Spiel abgebrochen. { subject-wins }
awarded-draw = Abgebrochen: unentschieden
out-of-time-won = Die Zeit ist um, aber { $who ->
    [you] du gewinnst
   *[other] { $name } gewinnt
} mit { $most } Bohnen

stalled = Warten auf den Computer
pick-a-pit = Wähle eine Mulde mit Goldring.
move-early = Du musst nicht warten: Mach deinen ersten Zug.
hint-pit = Probier Mulde { $number }, die mit dem Stern.
game-over = Das Spiel ist aus.
not-your-turn-yet = Du bist noch nicht dran.
only-watching = Bei diesem Spiel schaust du zu.
pit-empty = Diese Mulde ist leer.
other-row = Das ist die andere Reihe. Wähle eine Mulde mit Goldring.
