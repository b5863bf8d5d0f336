### "Your games", "Forget me", and what moves on the front page.

game-state = { $moves ->
    [0] sem jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
} · { $when }
just-now = agora mesmo
minutes-ago = { $count ->
    [one] há um minuto
   *[other] há { $count } minutos
}
hours-ago = { $count ->
    [one] há uma hora
   *[other] há { $count } horas
}
days-ago = { $count ->
    [one] há um dia
   *[other] há { $count } dias
}
your-games = Seus jogos
time-to-go = faltam { $time }
offer-waits = { $proposal ->
    [draw] Proposta de empate
    [takeback] Pedido para voltar a jogada
   *[rematch] Proposta de revanche
}
tables-need-network = { $listed ->
    [true] O site não responde, por isso os jogos com amigos podem ter mudado.
   *[false] Os jogos com amigos aparecem quando você tiver internet.
}
row-button = { $action ->
    [away] Arquivar
    [back] Trazer de volta
   *[remove] Remover
}: { $title }. { $headline }, { $state }
not-put-away = O site não respondeu, por isso o jogo ficou onde estava.
table-put-away = O jogo fica arquivado até acontecer algo nele. Ainda aparece em Mostrar mais.
game-removed = O jogo foi removido.
put-back = Trazer de volta
game-put-back = O jogo está de volta.
show-more = Mostrar mais

forget-me = Esquecer meus dados
forget-question = Esquecer seus dados neste aparelho?
forget-yes = Sim, esquecer
forget-losses = Lugares que serão perdidos: { $known ->
    [unknown] nenhum, até o servidor responder
    [none] nenhum
   *[some] { $seats }
}. Jogos guardados que serão apagados: { $games }.
forget-unsent = Uma jogada ou um pedido ainda por enviar vai se perder.
forget-rooms = Você vai perder o seu lugar em { $count ->
    [one] uma sala
   *[other] { $count } salas
}. Se organiza alguma, copie antes o link privado nas Configurações dela.
forget-notices = Este aparelho deixará de avisar quando for a sua vez.
forget-progress = A escada, a pontuação, o curso e o treino serão apagados. Para não os perder, guarde-os antes num arquivo, em Aulas.
forget-streak = A sua série de enigmas e o seu recorde serão apagados.
forget-settings = As suas configurações serão apagadas: velocidade, som e o resto, além das últimas escolhas de jogo.
forget-advice = Para manter um lugar, copie antes o link de retorno para fora deste aparelho: abra a mesa e depois Links.
forgotten = Este navegador já esqueceu você.
forgotten-offline = Os jogos guardados e as configurações foram apagados. Para apagar também os lugares, tente de novo com internet.

lesson-wrong = Essa não! Ela vai até { $landing }. Tente de novo!
continue-game = Continuar
your-room = Voltar à sua sala
continue-any = Seus jogos
continue-your-turn = À sua espera: { $name }
continue-awaited = { $count ->
    [one] Um jogo está à sua espera
   *[other] { $count } jogos estão à sua espera
}
