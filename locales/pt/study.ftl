### Review and the analysis board.

back = Voltar
next = Avançar
another-try = Tentar outra
play-on = Continuar
best-line = Melhor linha
branches = Variantes
the-game = O jogo
delete-branch = Apagar a variante { $moves }
branch-deleted = A variante foi apagada. Desfazer a traz de volta.
too-many-branches = Um jogo pode ter { $most } variantes. Apague uma para abrir espaço.
opened-in-part = { $fault } Aqui está o que foi possível ler.
branch-cut-short = A variante { $number } está incompleta. { $fault }
branches-left-out = Este link tem mais de { $most } variantes, por isso as últimas ficaram de fora.
to-move = Vez do { side }
thinking = Pensando…
hidden-while-trying = Escondido enquanto você tenta.
certainty = { $certainty ->
    [exact] exato
   *[estimate] estimativa
}
line-with-certainty = { $moves } ({ certainty })

table-game = Jogo { $number }: { $south } e { $north }. { $result }.
back-to-table = Voltar à mesa
back-to-game = Voltar ao jogo

outlook = { $certainty ->
    [exact] { $by ->
        [0] Empate com as melhores jogadas
       *[other] O { side } vence por { $by } com as melhores jogadas
    }
   *[estimate] { $by ->
        [0] Jogo equilibrado
       *[other] O { side } lidera por cerca de { $by }
    }
} ({ certainty })
about = { $certainty ->
    [exact] {""}
   *[estimate] cerca de{" "}
}
brings = { $result ->
    [win] vence por { about }{ $by }
    [loss] perde por { about }{ $by }
   *[draw] { $certainty ->
        [exact] empata
       *[estimate] parece empatar
    }
}
pit-value = valor { $certainty ->
    [exact] exato
   *[estimate] estimado
} { $value }{ $rank ->
    [best] , o melhor
   *[less] {""}
}
value = { about }{ $value }
grade = { $grade ->
    [best] a melhor
    [good] boa
    [slip] deslize
    [mistake] erro
   *[blunder] erro grave
}
graded = { grade }, { $value }
graded-error = { grade }, { $value }. { $best } valia { $best_value }

review-blank = Jogue pelos dois lados. Cada casa mostra a diferença de sementes a que leva.
review-progress = Revendo: { $done } de { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}…
review-flawless = { $who ->
    [both] Ninguém cometeu erros
    [you] Você não cometeu erros
   *[other] { $name } não cometeu erros
}{ $certainty ->
    [exact] {""}
   *[estimate] , até onde a CPU consegue ver
}.
review-lead = { $turned ->
    [true] O jogo virou na jogada { $number }
   *[false] A jogada que custou mais foi a { $number }
}: outra jogada { $best_brings }, mas { $who ->
    [you] você
   *[other] { $name }
} jogou { $pit }, que { $brings } ({ certainty }).
review-brief = { $turned ->
    [true] O jogo virou na jogada { $number }, { $pit }.
   *[false] A jogada que custou mais foi a { $number }, { $pit }.
}
resigned-too-soon = { subject } desistiu cedo demais: dali, a melhor sequência { $brings }.
error-verdict = { $pit } foi um { grade }: { $brings }.
percent = { $percent }%
accuracy = { $who ->
    [you] Sua precisão
   *[other] Precisão de { $name }
}
note-accuracy = precisão { $percent }%
error-count = { $count } { $grade ->
    [blunder] { $count ->
        [0] erros graves
        [one] erro grave
       *[other] erros graves
    }
    [mistake] { $count ->
        [0] erros
        [one] erro
       *[other] erros
    }
   *[slip] { $count ->
        [0] deslizes
        [one] deslize
       *[other] deslizes
    }
}
all-moves = Todas as jogadas
show-why = Por quê?
next-error = Próximo erro
retry-verdict = { $right ->
    [true] Isso! { $pit } { $brings }.
   *[false] Não é { $pit }: essa jogada { $brings }.
}
try-that-move-again = Refazer a jogada
find-better = Encontre uma jogada melhor que { $pit }.

graph = Gráfico da diferença final, jogada a jogada
graph-legend = Barras para cima, ou para a esquerda: o Sul lidera. Barras vazias e ≈ são estimativas. Os pontos são erros.
graph-move = Jogada { $number }
graph-verdict = Jogada { $number }, { $pit }, { grade }. { $outlook }

paste = Colar um jogo
paste-field = Jogadas, uma posição ou um link
paste-open = Abrir
paste-empty = Não há nenhum jogo aqui. Cole jogadas, uma posição ou um link.
paste-too-long = Isso é comprido demais para ser um jogo. O limite é de um milhão de caracteres.
paste-repeat = A linha { $line } começa um segundo jogo. Cole um jogo de cada vez.
paste-unclear = “{ $word }”, na linha { $line }, pode fazer parte do jogo. Corrija, ou deixe só as jogadas.
paste-move-fault = Verifique a jogada { $number } (linha { $line }, coluna { $column }): { $reason }.
paste-fault = Isso não é um jogo: { $reason }.
paste-not-a-game = Esse link não contém um jogo. Abra-o e, no fim, toque em Rever.

edit = Editar
edit-title = Editar a posição
edit-apply = Usar esta posição
editor-rules = Regras
editor-turn = Quem joga
editor-keypad = Sementes no lugar escolhido
editor-clear = Limpar
editor-add-ten = +10
editor-prompt = Quantas tem { $place }? Total: { $total }.
editor-complete = Total: { $total }. Toque num lugar para mudá-lo.
editor-odd-total = O total de sementes dá { $total }, e não { $usual }. Verifique as casas e os dois depósitos.
editor-insist = Está certo
editor-fault = Ainda não: { $reason }. Total, com os depósitos: { $total }.
variant-name = { $variant ->
    [avalanche] Avalanche
    [off] Sem capturas
    [empty] Captura “vazia”
   *[standard] Captura
}

solve = Resolver
copy-your-board = Copie o seu tabuleiro
edit-board = Editar tabuleiro
play-turn = Jogar a sequência
best-turn = Melhor sequência
analyse-board = Analisar
board-cannot-open = Este tabuleiro não abre
play-moves = { $side ->
    [S] Jogue
   *[N] Melhor do Norte:
} { $moves }{ $more ->
    [0] {""}
   *[other] {" "}e mais { $more }
}
tap-reply = Toque na resposta do { side }
turn-steps = melhor sequência: jogada { $numbers }
best-turn-spoken = A melhor sequência do { side } é { $moves }. { $outlook }.
proving = { $millions ->
    [0] Provando…
    [one] Provando: { $millions } milhão de posições…
   *[other] Provando: { $millions } milhões de posições…
}
outlook-proving = { $outlook }. { proving }
outlook-out-of-reach = { $outlook }. Há sementes demais para ter certeza.

share-title = Enviar este jogo
share-link = Como link
share-text = Como texto
