### Review and the analysis board.

back = Atrás
next = Siguiente
another-try = Otro intento
play-on = Seguir
best-line = Mejor línea
branches = Variantes
the-game = La partida
delete-branch = Borrar la variante { $moves }
branch-deleted = Se borró la variante. Con Deshacer la recuperas.
too-many-branches = Una partida puede tener { $most } variantes. Borra una para hacer espacio.
opened-in-part = { $fault } Se muestra lo que se pudo leer.
branch-cut-short = La variante { $number } está incompleta. { $fault }
branches-left-out = Este enlace tiene más de { $most } variantes, así que las últimas se quedaron fuera.
to-move = Juega { side }
thinking = Pensando…
hidden-while-trying = Oculto mientras lo intentas.
certainty = { $certainty ->
    [exact] exacto
   *[estimate] estimado
}
line-with-certainty = { $moves } ({ certainty })

table-game = Partida { $number }: { $south } contra { $north }. { $result }.
back-to-table = Volver a la mesa
back-to-game = A la partida

outlook = { $certainty ->
    [exact] { $by ->
        [0] Empate con juego perfecto
       *[other] { side } gana por { $by } con juego perfecto
    }
   *[estimate] { $by ->
        [0] Más o menos igualados
       *[other] { side } lleva cerca de { $by } de ventaja
    }
} ({ certainty })
about = { $certainty ->
    [exact] {""}
   *[estimate] cerca de{" "}
}
brings = { $result ->
    [win] gana por { about }{ $by }
    [loss] pierde por { about }{ $by }
   *[draw] { $certainty ->
        [exact] empata
       *[estimate] parece empatar
    }
}
pit-value = valor { certainty } { $value }{ $rank ->
    [best] , el mejor
   *[less] {""}
}
value = { about }{ $value }
grade = { $grade ->
    [best] la mejor
    [good] buena
    [slip] desliz
    [mistake] error
   *[blunder] error grave
}
graded = { grade }, { $value }
graded-error = { grade }, { $value }. { $best } daba { $best_value }

review-blank = Juega por los dos lados. Cada hoyo muestra la diferencia final a la que lleva.
review-progress = Repasando: { $done } de { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}…
review-flawless = { $who ->
    [both] Nadie regaló nada
    [you] No regalaste nada
   *[other] { $name } no regaló nada
}{ $certainty ->
    [exact] {""}
   *[estimate] , hasta donde alcanza a ver la CPU
}.
review-lead = { $turned ->
    [true] La partida dio un giro en la jugada { $number }
   *[false] La jugada que más costó fue la { $number }
}: había otra que { $best_brings }, pero { $who ->
    [you] jugaste
   *[other] { $name } jugó
} { $pit }, que { $brings } ({ certainty }).
review-brief = { $turned ->
    [true] La partida dio un giro en la jugada { $number }, { $pit }.
   *[false] La jugada que más costó fue la { $number }, { $pit }.
}
resigned-too-soon = { $who ->
    [you] Te rendiste
   *[other] { $name } se rindió
} antes de tiempo: desde ahí, la mejor jugada { $brings }.
error-verdict = { $pit } fue un { grade }: { $brings }.
percent = { $percent }%
accuracy = { $who ->
    [you] Tu precisión
   *[other] Precisión de { $name }
}
note-accuracy = precisión { $percent }%
error-count = { $count } { $grade ->
    [blunder] { $count ->
        [one] error grave
       *[other] errores graves
    }
    [mistake] { $count ->
        [one] error
       *[other] errores
    }
   *[slip] { $count ->
        [one] desliz
       *[other] deslices
    }
}
all-moves = Todas las jugadas
show-why = ¿Por qué?
next-error = Otro error
retry-verdict = { $right ->
    [true] ¡Sí! { $pit } { $brings }.
   *[false] { $pit } no: esa jugada { $brings }.
}
try-that-move-again = Corregir jugada
find-better = Busca una jugada mejor que { $pit }.

graph = Gráfico de la diferencia final, jugada a jugada
graph-legend = Barras hacia arriba o a la izquierda: va ganando Sur. Las barras huecas y ≈ son estimaciones. Los puntos son errores.
graph-move = Jugada { $number }
graph-verdict = Jugada { $number }, { $pit }, { grade }. { $outlook }

paste = Pegar una partida
paste-field = Jugadas, una posición o un enlace
paste-open = Abrir
paste-empty = Aquí no hay ninguna partida. Pega unas jugadas, una posición o un enlace.
paste-too-long = Es demasiado largo para ser una partida. El límite es un millón de caracteres.
paste-repeat = En la línea { $line } empieza otra partida. Pégalas de una en una.
paste-unclear = «{ $word }», en la línea { $line }, podría ser parte de la partida. Corrígelo o deja solo las jugadas.
paste-move-fault = Revisa la jugada { $number } (línea { $line }, columna { $column }): { $reason }.
paste-fault = Eso no es una partida: { $reason }.
paste-not-a-game = Ese enlace no contiene una partida. Ábrelo y pulsa Repasar al final.

edit = Editar
edit-title = Editar la posición
edit-apply = Usar esta posición
editor-rules = Reglas
editor-turn = Juega
editor-keypad = Semillas en el lugar elegido
editor-clear = Vaciar
editor-add-ten = +10
editor-prompt = ¿Cuántas hay en el { $place }? Total: { $total }.
editor-complete = Total: { $total }. Toca cualquier lugar para cambiarlo.
editor-odd-total = Eso suma { $total ->
    [one] { $total } semilla
   *[other] { $total } semillas
}, no { $usual }. Revisa los hoyos y los dos graneros.
editor-insist = Está bien así
editor-fault = Todavía no: { $reason }. Total, con los graneros: { $total }.
variant-name = { $variant ->
    [avalanche] Avalancha
    [off] Sin capturas
    [empty] Capturas «en vacío»
   *[standard] Captura
}

solve = Resolver
copy-your-board = Copia tu tablero
edit-board = Editar tablero
play-turn = Jugar el turno
best-turn = Mejor turno
analyse-board = Analizar
board-cannot-open = No se puede abrir el tablero
play-moves = { $side ->
    [S] Juega
   *[N] Lo mejor de Norte:
} { $moves }{ $more ->
    [0] {""}
   *[other] {" "}y { $more } más
}
tap-reply = Toca la respuesta de { side }
turn-steps = mejor turno: jugada { $numbers }
best-turn-spoken = El mejor turno de { side } es { $moves }. { $outlook }.
proving = { $millions ->
    [0] Demostrando…
    [one] Demostrando: { $millions } millón de posiciones…
   *[other] Demostrando: { $millions } millones de posiciones…
}
outlook-proving = { $outlook }. { proving }
outlook-out-of-reach = { $outlook }. Demasiadas semillas para demostrarlo.

share-title = Compartir esta partida
share-link = Como enlace
share-text = Como texto
