### Why the server said no.

refused-illegal = Essa jogada não vale: { $reason }.
refused-late = Isso chegou tarde demais: a mesa já mudou.
refused-not-your-turn = Não é a sua vez.
refused-not-started = Para isso, espere até alguém ocupar o outro lugar.
refused-game-over = Este jogo acabou.
refused-out-of-time = O tempo acabou.
refused-still-playing = Termine este jogo antes da revanche.
refused-nothing-to-take-back = Você não tem nenhuma jogada para voltar.
refused-cpu-plays-on = A CPU não aceita propostas de empate.
refused-offer-gone = Essa proposta já não vale.
refused-own-offer = Só a outra pessoa pode aceitar a sua proposta.
refused-seat-taken = Alguém já ocupou este lugar.
refused-not-your-seat = Esse lugar não é deste navegador.
refused-wrong-link = Este link não serve para a mesa. Foi cancelado, ou não foi copiado inteiro.

refused-in-room = Nos jogos de uma sala não se voltam jogadas, não há revanches nem links privados, e a revisão é feita entre as rodadas.
name-empty = Escreva um nome, para a outra pessoa saber quem você é.
name-too-long = Esse nome é comprido demais. Um nome pode ter até { $most } letras.
bad-subscription = Isso não é uma inscrição de notificações de um navegador.
unknown-push-service = Este site não usa o serviço de notificações do seu navegador.
no-table = Não há nenhuma mesa neste endereço. Ela pode ter expirado.
no-game = Esta mesa não tem nenhum jogo terminado com esse número.
bad-option = Não é possível preparar esse jogo: { $reason }.
spent-link = Este link foi aberto aqui antes de “Esquecer meus dados”, por isso já não dá o lugar a este navegador. Ele
    ainda funciona em qualquer outro.
request-unclear = O site não entendeu esse pedido.
no-cookie = O lugar é guardado com um cookie, e este navegador não enviou nenhum. Permita os cookies e tente de novo.
foreign-origin = Este pedido veio de outro site, por isso foi recusado. Se este site está atrás de um proxy que muda o
    endereço, quem o administra deve definir --public-url.
too-large = Este pedido é grande demais. O limite é de { $bytes } bytes.
too-many = Há { $limit ->
    [tables] mesas novas
    [sockets] mesas abertas
    [messages] mensagens
    [rooms] salas novas
    [guesses] códigos errados
   *[requests] pedidos
} demais na sua rede. Espere um pouco.
server-full = O servidor está cheio. Tente de novo daqui a pouco.
gallery-full = A plateia está cheia. Você entra quando alguém sair.
table-damaged = Os dados desta mesa estão danificados, e ela não abre. Quem administra o site pode ver qual é.
storage-failed = O servidor não consegue guardar jogos agora. Nada se perdeu; tente de novo.
