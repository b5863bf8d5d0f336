### The board, and what is said of each move.

side = { $side ->
    [S] Sud
   *[N] Nord
}
subject = { $who ->
    [you] Tu
   *[other] { $name }
}
subject-has = { $who ->
    [you] Tu as
   *[other] { $name } a
}
seeds = { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
}
pit = trou { $number } de { side }
store = grenier de { side }
sentences = { $first } { $second }
list = { $first }, { $second }
spoken = { $headline }.

board = Plateau
place-label = { $place }, { seeds }
place-label-playable = { $label }, jouable, finit dans le { $landing }{ $effect ->
    [again] , tour bonus
    [none] {""}
   *[capture] , capture
}
place-label-badge = { $label }, { $badge }

capture = { $facing ->
    [0] dernière graine au grenier
   *[other] capture de { $facing } + 1
}
move-effect = { $effect ->
    [capture] {" "}et capturé { $facing } + 1
    [bank] {" "}et mis la dernière graine au grenier
    [again] {" "}et gagné un tour bonus
   *[none] {""}
}
move-caption = { subject-has } semé le trou { $number }{ $handfuls ->
    [1] {""}
    [one] {" "}en { $handfuls } poignée
   *[other] {" "}en { $handfuls } poignées
}{ move-effect }.
move-spoken = { subject-has } semé { $handfuls ->
    [1] { seeds } du { $from } au { $to }
   *[other] { $handfuls } poignées du { $from } au { $to }, déposé { $banked ->
        [one] { $banked } graine
       *[other] { $banked } graines
    } au grenier
}{ move-effect }.
swept = { subject-has } ramassé { seeds }.
score = Sud { $south }, Nord { $north }.
sowing = { $who ->
    [you] Tu sèmes
   *[other] { $name } sème
} { seeds }
sowing-on = { $who ->
    [you] Tu continues
   *[other] { $name } continue
} : { $number } sur { $handfuls }
bubble-extra-turn = tour bonus !
bubble-sweep = ramassage : { $seeds }

turn = { $who ->
    [you] À toi de jouer
   *[other] À { $name } de jouer
}
won = { $who ->
    [you] Tu gagnes
   *[other] { $name } gagne
} { $most } à { $least }
drawn = Match nul, { $each } partout
draw-agreed = Match nul par accord
resigned = { subject-has } abandonné. { $winner_who ->
    [you] Tu gagnes
   *[other] { $winner } gagne
}
out-of-time = { $who ->
    [you] Tu n’as
   *[other] { $name } n’a
} plus de temps. { $winner_who ->
    [you] Tu gagnes
   *[other] { $winner } gagne
}
awarded = Partie arrêtée. { $who ->
    [you] Tu gagnes
   *[other] { $name } gagne
}
awarded-draw = Partie arrêtée : match nul
out-of-time-won = Temps écoulé, mais { $who ->
    [you] tu gagnes
   *[other] { $name } gagne
} avec { $most ->
    [one] { $most } graine
   *[other] { $most } graines
}

stalled = On attend l’ordi
pick-a-pit = Choisis un trou entouré d’or.
move-early = Pas besoin d’attendre : joue ton premier coup.
hint-pit = Essaie le trou { $number }, marqué d’une étoile.
game-over = La partie est finie.
not-your-turn-yet = Ce n’est pas encore ton tour.
only-watching = Tu regardes cette partie.
pit-empty = Ce trou est vide.
other-row = C’est l’autre rangée. Choisis un trou entouré d’or.
