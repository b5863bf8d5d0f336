### Rooms: a class or a club.

rooms-title = Kalah para uma turma ou um clube
rooms-description = Organize um torneio de Kalah (mancala) para uma turma ou um clube: um só código, pares, tabuleiros ao vivo e classificação. Grátis e sem contas.
rooms-heading = Salas
rooms-link = Uma turma ou um clube
rooms-link-about = Digite o código de uma sala, ou abra uma e jogue em rodadas.
rooms-join = Tenho um código
rooms-code = Código da sala
rooms-go-in = Entrar
rooms-enter-code = Digitar um código
rooms-run = Vou organizar
rooms-run-about = Você recebe um código para escrever no quadro. Todos o digitam, você toca em Iniciar rodada, e os tabuleiros e a classificação aparecem sozinhos.
open-room = Abrir sala
rooms-yours = Suas salas
rooms-you-organise = Você organiza
rooms-you-play = Você joga como { $name }
player-count = { $players ->
    [0] { $players } jogadores
    [one] { $players } jogador
   *[other] { $players } jogadores
}
round-count = { $rounds ->
    [0] { $rounds } rodadas
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}
rooms-about-one = { player-count } · { round-count } · aberta há { $age }

room-title = Sala de Kalah
room-door-title = Pode entrar!
room-door-about = Escreva o seu primeiro nome, ou fique com este.
room-seat-title = É você, { $name }?
room-seat-replaces = Este aparelho vai deixar de ser de { $name }.
room-closed-title = Esta sala não está aberta para você

waiting-first = Você entrou! O seu jogo abre aqui quando a rodada começar.
waiting-starting = A rodada { $round } vai começar…
waiting-paused = Você está em pausa. Quando quiser voltar a jogar, fale com quem organiza.
waiting-others = { $played ->
    [true] Os outros ainda estão jogando. O seu próximo jogo abre aqui.
   *[false] A rodada { $round } já começou. Você joga na próxima.
}
waiting-next = A rodada { $round } acabou. Se houver outra, ela abre aqui.
waiting-result = { $halves ->
    [2] Você ganhou de { $name }!
    [1] Você empatou com { $name }.
   *[0] Desta vez, { $name } venceu.
}
waiting-place = Você está em { $place }º lugar entre { $players }, com { $points } { $halves ->
    [1] ponto
    [2] ponto
    [3] ponto
   *[other] pontos
}.
waiting-go = Ir para o meu jogo
waiting-review = Rever esse jogo
waiting-puzzle = Enquanto isso, um enigma

room-lobby = Venha jogar Kalah
room-go-to = Entre em
room-is-locked = A porta está trancada
room-code-expired = O código expirou.
room-new-code = Gerar novo código
room-players = { player-count }{ $away ->
    [0] {""}
    [one] , { $away } ausente
   *[other] , { $away } ausentes
}
room-round = Rodada { $round }
room-round-over = A rodada { $round } acabou
room-games-finished = Terminados: { $finished } de { $games }
room-all-met = Todos já jogaram com todos.
room-next-round = A seguir: { $options }
room-usual-game = o jogo normal
start-round = Iniciar rodada
end-round = Terminar rodada
room-lock = { $locked ->
    [true] Destrancar a porta
   *[false] Trancar a porta
}
room-settings = Configurações
room-results = Resultados
cpu = CPU
room-boards = Tabuleiros
room-standings = Classificação
room-who-is-in = Quem já entrou
room-names-hint = { $players ->
    [0] Os nomes aparecem aqui conforme as pessoas entram.
   *[other] Toque num nome para mudar, pausar ou remover.
}
note-paused = em pausa
column-place = Lugar
column-name = Nome
column-points = Pontos
column-opponents = Pontos dos adversários
column-opponents-short = Adv.
column-seeds = Sementes
column-board = Tabuleiro
column-of-round = Rodada { $round }: { $column ->
    [opponent] adversário
    [side] lado
    [points] pontos
   *[seeds] sementes
}

seat-code-give = Passar para outro aparelho
seat-code-about = { $name } digita isto em vez do código da sala. Vale uma só vez, durante { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}, mesmo com a porta trancada.
seat-code-show = Mostrar o código, quando a turma não puder ver
seat-code-cancel = Cancelar esse código
rename = Mudar o nome
pause-player = Pausar: deixar fora das novas rodadas
resume-player = Voltar a jogar nas novas rodadas
remove-player = Remover da sala
remove-question = Remover { $name }?
remove-about = O nome sai de todos os tabuleiros e listas e, se houver um jogo em curso, o adversário vence. O navegador dessa pessoa só volta a entrar se você a adicionar.
remove-yes = Sim, remover
end-question = Terminar a rodada { $round } agora?
end-about = { $games ->
    [0] Todos os jogos acabaram. Num jogo por terminar, vence
    [one] Um jogo ainda não acabou. Vence
   *[other] { $games } jogos ainda não acabaram. Em cada um, vence
} quem tiver mais sementes no depósito; com o mesmo número, é empate.
end-absences = Há alguém ausente nestes jogos. Talvez você queira definir os resultados antes.
end-absent = Tabuleiro { $board }: { $name } está ausente
end-yes = Sim, terminar a rodada
room-board-of = Rodada { $round }, tabuleiro { $board }.
room-see-board = Ver o tabuleiro
correct-about = { $playing ->
    [true] Definir um resultado interrompe o jogo.
   *[false] Se estiver errado, defina o resultado certo.
}
correct-to = { $winner ->
    [S] { $south } vence
    [N] { $north } vence
   *[draw] Empate
}
correct-undo = Usar o resultado do próprio jogo

settings-rounds = As próximas rodadas
pairing = Formação dos pares
pairing-name = { $pairing ->
    [all] Todos com todos
   *[swiss] Suíço
}
pairing-about = { $pairing ->
    [all] até { $most } jogadores
   *[swiss] pontos parecidos
}
settings-level = Nível da CPU, para quem ficar sem par
settings-save = Guardar
settings-add = Adicionar alguém
settings-add-about = A pessoa recebe um código só dela, que funciona mesmo com a porta trancada.
settings-add-yes = Adicionar
settings-code-about = Um código vale por { $hours ->
    [one] { $hours } hora
   *[other] { $hours } horas
}. Um código novo cancela o antigo, e quem já entrou continua na sala.
settings-role = Organizar em outro aparelho
settings-role-about = Este link privado passa a organização para o navegador que o abrir, uma só vez. Guarde uma cópia, para o caso de este navegador esquecer você.
settings-role-show = Mostrar o link, quando a turma não puder ver
settings-role-label = Link de quem organiza
role-question = Organizar esta sala aqui?
role-about = Este navegador passa a organizar a sala, no lugar do atual. Depois disso, o link muda.
role-yes = Organizar aqui
room-retention = Uma sala fica guardada por { $days } depois da última mudança, a não ser que quem a organiza a apague antes.
delete-room = Apagar a sala
delete-question = Apagar esta sala?
delete-about = Ela tem { player-count } e { round-count }. Todos os nomes, jogos e resultados desaparecem para sempre. Se quiser ficar com os resultados, baixe-os antes.
delete-yes = Sim, apagar tudo
deleted = A sala foi apagada
deleted-about = Os nomes, jogos e resultados desapareceram.

results-title = Resultados de Kalah
results-download = Baixar CSV
results-about = A vitória vale um ponto, e o empate, meio. O desempate é pelos pontos dos adversários e depois pelas sementes. Um asterisco marca um resultado definido por quem organiza.
results-hint = Toque num resultado para corrigi-lo. Esta página foi feita para imprimir.
results-playing = em jogo
results-outcome = { $winner ->
    [S] { $south } venceu
    [N] { $north } venceu
    [draw] Foi um empate
   *[none] O jogo ainda não acabou
}{ $corrected ->
    [true] , por decisão sua
   *[false] {""}
}.

bad-code = Um código tem seis caracteres, entre letras e números, e nunca tem A, B, E, I, L, O, S, U, Z, 0, 1, 2, 5, 6 ou 8. Olhe de novo.
no-room = Não há nenhuma sala aqui. Ela pode ter sido apagada, ou ter expirado.
bad-order = A sala não entendeu esse pedido.
room-refused = { $code ->
    [wrong_code] Nenhuma sala tem esse código agora. Olhe de novo ou pergunte a quem organiza: ele pode ter expirado.
    [wrong_link] Este link não serve para a sala. Já foi usado, ou não foi copiado inteiro.
    [locked] A porta está trancada. Para entrar, fale com quem organiza.
    [removed] Quem organiza tirou este aparelho da sala. Peça para entrar de novo.
    [room_full] Esta sala está cheia: cabem { $players } jogadores.
    [not_organiser] Só o navegador que organiza esta sala pode fazer isso.
    [not_in_room] Este aparelho não tem lugar nesta sala. O lugar pode ter sido removido, ou passado para outro aparelho.
    [no_player] Essa pessoa não está na sala.
    [no_game] A sala não tem esse jogo.
    [no_players] Ainda não há ninguém para jogar. Espere aparecer o primeiro nome.
    [round_in_play] Ainda há uma rodada em curso. Espere que ela acabe, ou termine-a.
    [too_many_rounds] Uma sala pode ter { $rounds } rodadas. Para jogar mais, abra outra.
   *[too_many_for_all_play_all] “Todos com todos” aceita até { $small } jogadores. Escolha Suíço em Configurações.
}
