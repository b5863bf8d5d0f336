### A table shared through the server.

invite-link = Convidar
seat-a-cpu = Chamar CPU
take-back = Voltar jogada
offer-draw = Propor empate
rematch = Revanche
accept = Aceitar
decline = Recusar
withdraw = Retirar
links = Links
back-to-room = Voltar à sala
seat-cpu-question = Jogar com a CPU nesta mesa?
seat-cpu-yes = Chamar a CPU
finished-games = Rever um jogo

tab-title = { $turn ->
    [yours] Sua vez ·{" "}
   *[theirs] {""}
}{ $players } · Kalah
note-here = aqui
note-away = ausente
note-score = { $points } pts
player-here = { $name } está aqui.
player-away = { $name } está ausente.
you-are-watching = Você está assistindo.
watching = { $count } assistindo.
send-new-invite = Envie o novo convite à outra pessoa.
ask-for-invite = Este link é só para assistir. Para ocupar o lugar vazio, peça o convite a { $name }.

sending = { $held ->
    [true] { $waiting ->
        [resignation] Sua desistência está à espera
       *[move] Sua jogada está à espera
    }
   *[false] { $waiting ->
        [resignation] Enviando sua desistência…
       *[move] Enviando sua jogada…
    }
}
move-overtaken = A sua jogada foi desfeita: o jogo já tinha mudado.
move-refused = A sua jogada foi desfeita. { $reason }
command-overtaken = A mesa mudou no mesmo instante, por isso o pedido não foi enviado.
caught-up = A mesa mudou desde a última vez que você a viu.

connection-lost = A conexão caiu. { $waiting ->
    [move] A sua jogada será enviada quando ela voltar.
    [resignation] A sua desistência será enviada quando ela voltar.
    [request] O seu pedido será enviado quando ela voltar.
   *[nothing] Reconectando…
}
unreachable = O servidor não responde. Ainda tentando…
connection-back = A conexão voltou.
connected = Agora você tem conexão.

confirm-my-moves = Confirmar as minhas jogadas
confirm-move = Confirmar
confirm-pit = Semear a casa { $number }? Toque nela de novo, ou em Confirmar.
move-cancelled = Nada foi semeado.

tell-me = Avise-me
notices-title = Avise-me quando for a minha vez
notices-turn-on = Ativar
notices-turn-off = Desativar
notices-off = Este aparelho pode avisar quando alguém entra, joga ou faz uma proposta, e como o jogo termina. Agora os avisos estão desativados.
notices-asking = Um momento…
notices-on = Avisos ativados. Este aparelho vai dar notícias das suas mesas quando você não estiver olhando para elas.
notices-cannot = { $why ->
    [iphone] No iPhone ou iPad, adicione primeiro esta página à Tela de Início: toque em Compartilhar, depois em Adicionar à Tela de Início, e abra-a por lá.
    [http] Este site usa http simples, em que os navegadores não permitem notificações.
    [browser] Este navegador não tem notificações. Os navegadores dos apps de mensagens raramente têm.
    [site] Este site não envia notificações.
    [blocked] O seu navegador não permitiu as notificações. Você pode permiti-las nas configurações dele para este site.
    [service] O seu navegador não conseguiu ativar as notificações. Elas podem estar bloqueadas para este site, ou numa janela privada.
   *[unreached] O site não respondeu, por isso nada mudou. Tente de novo.
}
nudge-label = Vocês também podem chamar um ao outro: envie este link na conversa
nudge = Chamar
nudge-text = O nosso jogo de Kalah está à sua espera.
