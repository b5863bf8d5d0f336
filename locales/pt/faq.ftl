### Questions and answers.

faq-title = Perguntas sobre o Kalah
faq-description = Quem pode jogar Kalah, quanto custa, como convidar amigos, como jogar sem internet e o que este site guarda.
faq-heading = Perguntas e respostas

faq-players = Quantas pessoas podem jogar?
faq-players-answer = Duas. Jogue com alguém por link, no mesmo aparelho ou contra a CPU. { $spectators ->
    [0] Ninguém mais pode
    [one] Mais uma pessoa pode
   *[other] Até { $spectators } outras pessoas podem
} assistir ao jogo de uma mesa.

faq-age = Qual é a idade para jogar?
faq-age-answer = Uns cinco anos, ou assim que souber contar sementes. É só uma sugestão: nunca perguntamos nem verificamos. Não há
    troca de mensagens, e ninguém chega à sua mesa sem o link.

faq-cost = Quanto custa?
faq-cost-answer = Nada. Também não há anúncios nem contas.

faq-length = Quanto tempo dura um jogo?
faq-length-answer = De cinco a dez minutos. Se não escolher um relógio, você pode parar e voltar dias depois, e ninguém perde por estar ausente.

faq-clock = Podemos jogar com relógio, ou uma jogada por dia?
faq-clock-answer = Sim. Toque em Jogar, abra Detalhes e escolha um relógio: alguns minutos para cada lado, ou dias para cada vez. Quem fica sem tempo
    perde, a não ser que já tenha mais da metade das sementes no depósito. Se o site parar de funcionar, esse tempo é devolvido.

faq-notices = O site pode avisar quando for a minha vez?
faq-notices-answer = { $sends ->
    [true] Sim. Na mesa, abra Mais e toque em “Avise-me quando for a minha vez”. No iPhone, adicione primeiro o site à Tela de Início.
   *[false] Este site não envia notificações.
} A página inicial e a página Jogar mostram sempre os jogos à sua espera. Se o navegador não puder avisar, aparece o botão Chamar, que envia o link na sua conversa.

faq-class = Uma turma ou um clube podem jogar juntos?
faq-class-answer = Sim, até { $players } pessoas ao mesmo tempo. Toque em Jogar, em “Uma turma ou um clube” e em Abrir sala, e projete essa página na parede. Todos
    digitam o código. O site forma os pares de cada rodada, mostra todos os tabuleiros e faz a classificação.

faq-phone = Funciona no telefone?
faq-phone-answer = Sim, no navegador, sem instalar nada. Se quiser, escolha “Adicionar à Tela de Início” no menu do
    navegador, e o site passa a abrir como um app.

faq-invite = Como convido alguém?
faq-invite-answer = Toque em Jogar, em Abrir mesa e em Convidar. Envie o link, ou deixe a outra pessoa ler o código
    QR. Quem tocar primeiro em Entrar fica com o lugar.

faq-device = Posso continuar em outro aparelho?
faq-device-answer = Numa mesa, sim: abra Links e envie o link de retorno para o outro aparelho. Não o mostre a ninguém, porque ele
    dá o seu lugar a quem o abrir; se alguém o descobrir, cancele-o ali mesmo. Os jogos contra a CPU ficam no navegador em que começaram.

faq-locked-out = Meu amigo entrou por um app de mensagens e agora não consegue voltar. O que fazer?
faq-locked-out-answer = O lugar fica com o navegador que o ocupou, por isso deve bastar tocar no link, na mesma conversa. Se não der certo,
    abra Mais, Links e “Alguém ficou de fora?”. Você recebe uma mesa nova, com as mesmas jogadas, e um novo convite para enviar.

faq-offline = Posso jogar sem internet?
faq-offline-answer = Sim. Depois da primeira visita, as regras, a CPU, os jogos no mesmo aparelho, as revisões, o solucionador, o curso e os enigmas funcionam
    sem internet. Só as mesas com amigos precisam de conexão.

faq-avalanche = Posso jogar com avalanche, ou num tabuleiro aleatório?
faq-avalanche-answer = Sim. Toque em Jogar e abra Detalhes. Ali você pode escolher a avalanche, um início aleatório, um
    início justo, com empate provado, ou uma vantagem para quem é mais novo.
faq-solve = O site mostra a melhor jogada no meu próprio tabuleiro?
faq-solve-answer = Sim. Abra “Resolver um tabuleiro” e copie as casas de um tabuleiro de madeira ou de outro app, com capturas ou
    avalanche. A melhor sequência aparece logo, inteira, e costuma ser provada poucos segundos depois.
faq-better = Como posso jogar melhor?
faq-better-answer = Abra Aulas. Há uma escada de 21 adversários, um curso rápido e um treino que traz de volta os seus próprios erros. Depois de cada
    jogo, Rever mostra onde ele virou, e por quê.
faq-progress = O meu progresso fica guardado?
faq-progress-answer = Ele fica no seu navegador, e pedimos ao navegador que o guarde. O Safari apaga os dados de um site depois de uma semana sem visitas,
    a não ser que o site esteja na sua Tela de Início. Por segurança, ou para mudar de aparelho, abra Aulas e toque em “Guardar em arquivo”.
faq-languages = O site existe no meu idioma?
faq-languages-answer = Toque no globo, lá em cima, ou em Mais e depois em Idioma. Na mesa, cada pessoa vê o seu idioma. As traduções
    foram escritas por um modelo de linguagem e ainda não foram revistas por falantes nativos.
faq-stored = O que fica guardado, e por quanto tempo?
faq-stored-answer = De cada mesa, o servidor guarda os nomes digitados e as jogadas de todos os jogos feitos
    nela. { $retention } Os cookies lembram quais são os seus lugares e o seu idioma. Os outros jogos e as suas configurações ficam no seu
    navegador. Nada é enviado a mais ninguém, a não ser que você ative as notificações.

faq-children = O que uma sala guarda sobre as crianças?
faq-children-answer = O nome que cada uma digitou ou recebeu, as jogadas e os resultados. Basta o primeiro nome, ou um nome inventado. Um cookie
    guarda o lugar de cada uma, e a sala guarda, de forma codificada, os primeiros endereços de rede de onde foi usada, para que uma escola nunca fique bloqueada.
    Só quem organiza vê a lista de nomes; quem joga vê o nome do adversário. As salas nunca aparecem em listas nem em pesquisas. { $retention }

faq-sent = O que uma notificação envia, e por onde passa?
faq-sent-answer = O nome da outra pessoa, o que aconteceu, o link da mesa e quantos jogos estão à sua espera. Ela passa pelo
    serviço de notificações do seu navegador, mantido por Google, Apple, Mozilla ou Microsoft. Vai criptografada, por isso o serviço só fica sabendo que este site enviou
    algo ao seu aparelho, e quando. Guardamos o endereço de notificação do aparelho até você desativar as notificações ou tocar em Esquecer meus dados.

faq-clear = Como apago os meus dados de um aparelho que outros usam?
faq-clear-answer = Toque em Jogar e depois em Esquecer meus dados. Antes de apagar qualquer coisa, você vê o que vai desaparecer.
