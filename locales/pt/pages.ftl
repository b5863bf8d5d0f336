### Pages that the server renders.

site-name = Kalah
site-description = Jogue Kalah (mancala) com amigos ou contra a CPU.
site-navigation = Site
nav-rules = Regras
nav-learn = Aulas
nav-analysis = Análise
nav-faq = Dúvidas
footer = Grátis. Sem contas, sem anúncios, sem rastreamento.
start-download = O jogo ainda não carregou. Verifique a sua conexão; esta página continua tentando.
start-browser = O jogo não funciona neste navegador: precisa de WebAssembly. Atualize o navegador ou tente outro.
play = Jogar

learn-tile = Jogue melhor
learn-title = Jogue Kalah melhor: escada, curso e treino
learn-description = Suba uma escada de 21 adversários, faça um curso rápido de Kalah (mancala) e treine com os seus erros. É grátis e funciona sem internet.
learn-heading = Jogue melhor
course-title = Curso de Kalah
practice-title = Treine com os seus erros de Kalah

play-title = Jogar Kalah
play-description = Comece um jogo de Kalah com amigos por link, contra a CPU ou com alguém ao seu lado.
play-heading = Com quem você vai jogar?
young-player = Para os pequenos
young-player-about = Três sementes, sem capturas, bem devagar e com uma CPU boazinha.
ladder-link-about = 21 adversários para vencer, do pintinho ao dragão.
a-friend = Amigo ou amiga
a-friend-about = Abra uma mesa e envie o link.
open-table = Abrir mesa
the-cpu = A CPU
the-cpu-about = Sempre pronta, mesmo sem internet.
play-the-cpu = Jogar com a CPU
beside-you = Alguém ao seu lado
beside-you-about = Um de cada vez, neste aparelho.
play-on-this-device = Jogar neste aparelho

your-name = Seu nome
your-side = Seu lado
goes-first = começa
goes-second = joga depois
random = Sorteio
toss-a-coin = cara ou coroa
as-north = como Norte
random-side = lado sorteado
strength = Força
level = Nível
any-level = Qualquer nível
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-named = { $level } ({ $name })
details = Detalhes
capture-rule = Captura
capture-name = { $capture ->
    [off] Nenhuma
    [empty] Vazia
   *[standard] Padrão
}
sowing-rule = Modo de semear
sowing-name = { $sowing ->
    [avalanche] Avalanche
   *[single] Simples
}
sowing-about = { $sowing ->
    [avalanche] sem parar
   *[single] um punhado
}
start = Início
deal-name = { $deal ->
    [random] Aleatório
    [fair] Justo
   *[usual] Normal
}
deal-about = { $deal ->
    [random] casas variadas
    [fair] dá empate
   *[usual] casas iguais
}
clock = Relógio
no-clock = Sem relógio
usual-game = Voltar ao jogo normal
head-start = Vantagem
no-head-start = Nenhuma
seeds-per-pit = Sementes por casa
capture-about = { $capture ->
    [off] mais fácil
    [empty] guarda sempre
   *[standard] regra normal
}

name-moods = Alegre, Ágil, Audaz, Contente, Feliz, Forte, Genial, Gentil, Valente, Veloz
name-animals = Arara, Coala, Coruja, Falcão, Golfinho, Lontra, Panda, Tigre, Tucano, Zebra
suggested-name = { $animal } { $mood }

local-description = Jogue Kalah (mancala) no navegador. É grátis e funciona sem internet.
cpu-title = Kalah contra a CPU
one-device-title = Kalah a dois no mesmo aparelho
analysis-title = Tabuleiro de análise de Kalah
analysis-description = Reveja um jogo de Kalah ou explore qualquer posição, com valores provados por um solucionador.
play-from-here = Jogar a partir daqui
solve-heading = Resolver um tabuleiro
solve-title = Solucionador de mancala: as melhores jogadas em qualquer tabuleiro de Kalah
solve-description = Copie em poucos toques um tabuleiro, com capturas ou avalanche, e veja a melhor sequência, provada. Grátis, no seu telefone.
puzzles-title = Enigmas de Kalah
puzzles-description = Um enigma de Kalah por dia, e quantos mais você quiser. Cada um tem uma única resposta, provada.
table-title = Um jogo de Kalah
table-description = Assista ao vivo a este jogo de Kalah (mancala).
needs-scripts = Para mover as sementes, ative o JavaScript.

keys = Teclas
key-enter = Enter
key-space = Espaço
keys-arrows = Andar pelas casas
keys-sow = Semear esta casa
keys-digits = Semear uma das suas casas
keys-rows = Ler a fileira do Sul ou do Norte
keys-read = Ler o resultado ou o último lance
keys-replay = Ver de novo o último lance
keys-undo-hint = Desfazer, dica
keys-flip-mute = Virar, silenciar
keys-step = Voltar ou avançar, na análise

invite-a-friend = Convide alguém
invite-label = Quem tocar primeiro em Entrar fica com o lugar
watch-label = Link para assistir: para quem só quer ver
resume-label = Link de retorno: o seu lugar em outro aparelho. Não o mostre a ninguém
cancel-links = Cancelar links de retorno antigos
cancel-links-question = Cancelar os seus links de retorno antigos?
cancel-links-about = Os links que você copiou deixam de funcionar, e os seus outros aparelhos perdem este lugar.
    Este navegador fica com ele e recebe um link novo.
cancel-links-invite = O seu convite também muda, por isso envie-o de novo.
cancel-links-yes = Sim, cancelar os links
links-cancelled = Os links antigos foram cancelados
links-cancelled-about = Agora só este navegador tem o seu lugar. O novo link de retorno está na mesa, em Links.
carry-on = Alguém ficou de fora?
carry-on-question = Continuar numa mesa nova?
carry-on-about = Se { $name } entrou por um navegador e agora está em outro, o lugar não vai junto. A mesa nova tem o mesmo jogo, com as mesmas jogadas, e um novo convite para você enviar.
carry-on-old-table = Esta mesa fica como está, e { $name } mantém o lugar nela. Ela fica arquivada até alguém fazer uma jogada ali.{ $timed ->
    [true] {" "}Os relógios da mesa nova esperam até os dois lados jogarem de novo.
   *[false] {""}
}
carry-on-yes = Abrir a mesa nova
carry-on-needless-title = Não há jogo para continuar
carry-on-needless = { $reason ->
    [not_started] O outro lugar continua livre, por isso o seu convite ainda funciona.
    [in_room] Numa sala, quem organiza pode passar um jogador para outro aparelho.
    [seat_taken] O outro lugar é da CPU.
   *[game_over] Este jogo acabou. Para começar outro, abra uma mesa nova em Jogar.
}
qr-code = O mesmo link em código QR
loopback-html = <b class="alert">Este link só funciona neste computador.</b> Para chegar a outros aparelhos, inicie o
    servidor com <code>--listen 0.0.0.0:3000</code> e abra-o pelo endereço de rede deste computador, ou defina
    <code>--public-url</code>.

card-description = Kalah é um jogo rápido de semear. É grátis, e não é preciso instalar nada.
invited = { $name } convida você para jogar Kalah
join = Entrar
own-invite = Este convite é seu
take-other-seat = Ocupar o outro lugar nesta aba
back-to-my-seat = Voltar ao meu lugar
terms = Você será o { side }{ $order ->
    [first] {" "}e joga primeiro
    [second] {" "}e joga em segundo
    [yours] . O jogo tem { moves-made }, e é a sua vez
   *[theirs] . O jogo tem { moves-made }, e a próxima vez é a sua
}.
moves-made = { $moves ->
    [0] { $moves } jogadas
    [one] uma jogada
   *[other] { $moves } jogadas
}
terms-usual = As regras são as de sempre.
terms-options = Neste jogo: { $options }.
new-to-kalah = Nunca jogou Kalah?
read-the-rules = Aprenda as regras em dois minutos.
back-to-invite = Voltar ao convite

seat-taken = Este lugar está ocupado
seat-taken-by-person = Alguém já entrou nesta mesa, mas você pode assistir. Foi você, num app de mensagens ou em outro navegador?
    Então toque de novo no link da conversa. Ou peça a { $name } que abra Mais, Links e “Alguém ficou de fora?”, e você recebe um novo convite para o mesmo jogo.
seat-taken-by-cpu = { $name } agora joga com a CPU nesta mesa. Você pode assistir ou pedir um novo convite.
watch-the-game = Assistir ao jogo
start-your-own = Começar o seu jogo

resume-title = Continue o seu jogo
resume-about = Este link traz o lugar de { $name } para este navegador.
resume-my-seat = Retomar o meu lugar

start-a-game = Começar um jogo
table-not-here = Esta mesa não está aqui
table-not-here-about = Ela expirou, ou o link não foi copiado inteiro. { $retention }
did-not-work = Não deu certo
not-found = Uma casa vazia
not-found-about = Não há nenhuma página neste endereço.
no-connection = Sem conexão
no-connection-about = O site não responde, e esta página precisa dele. Os jogos neste aparelho funcionam mesmo assim.

days = { $days ->
    [1] um dia
    [365] um ano
   *[other] { $days } dias
}
retention = Uma mesa em que ninguém entra fica guardada por { $unjoined }; as outras, por { $joined } depois da última jogada.
