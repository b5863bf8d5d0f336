### The front page.

rules-title = Kalah (mancala): aprenda as regras e jogue grátis
rules-description = Aprenda Kalah, um jogo de mancala, em dois minutos. Depois jogue com amigos por link, ou contra a CPU, mesmo
    sem internet. Grátis e sem conta.
rules-heading = Kalah, o jogo de semear
rules-lede = Tire um punhado de sementes e deixe-as cair, uma a uma, ao redor do tabuleiro. Vence quem juntar mais.
    Quem sabe contar já pode jogar.
rules-opening-caption = Tudo pronto: quatro sementes em cada casa, e o Sul começa.
rules-facts-html = <li><b>2</b> jogadores</li> <li><b>5–10</b> minutos</li> <li><b>5+</b> anos</li>
    <li><b>12</b> casas</li> <li><b>2</b> depósitos</li> <li><b>48</b> sementes</li>
rules-changed-html = Estas regras mudaram pela última vez em <time datetime="2027-01-05">5 de janeiro de 2027</time>.

rules-family = De uma família muito antiga
rules-family-text = Mancala não é um jogo só, são centenas: uma antiga família de jogos de semear da África, do
    Oriente Médio e da Ásia. O Kalah é apenas um deles, e dos mais novos. Muitas vezes, é ele que vem na caixa onde se lê
    “mancala”.

rules-how = Como jogar
rules-how-html = Os dois jogadores se chamam Sul e Norte. Cada um tem uma fileira de seis <b>casas</b> pequenas e um
    <b>depósito</b> grande no fim dela. O objetivo é juntar no seu depósito mais sementes do que o outro lado junta no
    dele. O Sul sempre começa, e depois disso ninguém troca de lado.

rules-sow = Semeie
rules-sow-text = Escolha uma casa da sua fileira que tenha sementes e tire todas. Siga as setas, no sentido contrário ao dos
    ponteiros do relógio, e deixe uma semente em cada lugar por onde passar. O seu depósito ganha uma semente. O depósito do outro
    lado não ganha nenhuma. Um punhado bem grande dá a volta inteira e deixa uma semente também na casa de onde saiu.
rules-sow-caption = O Sul semeou a casa S5. As quatro sementes caíram em S6, no depósito do Sul, em N1 e em N2.

rules-again = Jogue de novo
rules-again-text = Se a última semente cair no seu depósito, você ganha uma jogada extra, a não ser que o jogo tenha acabado.
    Isso pode acontecer muitas vezes seguidas.
rules-again-task = Tente: qual casa termina no seu depósito?
rules-again-praise = Isso! Você jogaria de novo.

rules-capture = Capture
rules-capture-text = Se a última semente cair numa casa vazia da sua fileira, olhe para a casa em frente. Há
    sementes nela? Então vão todas para o seu depósito, junto com a sua última semente. Se a casa em frente estiver vazia,
    não há captura. Nos dois casos, a sua vez termina.
rules-capture-task = Tente: termine na sua casa vazia.
rules-capture-praise = Isso! Seis sementes para o seu depósito.

rules-sweep = Recolha e conte
rules-sweep-text = O jogo acaba assim que uma das fileiras fica vazia, não importa quem a esvaziou. As sementes que sobram na outra
    fileira são recolhidas para o depósito do dono dela. Vence o depósito mais cheio; se forem iguais, é empate. Ter mais da
    metade das sementes não faz o jogo acabar mais cedo.
rules-sweep-task = Tente: semeie a sua última semente.
rules-sweep-praise = O Norte recolhe o resto, mas você vence por 26 a 22!

rules-options = Outras formas de jogar
rules-options-text = Você encontra estas opções em Detalhes, ao preparar um jogo.
rules-seeds-text = Comece com 3, 4, 5 ou 6. O normal é quatro. Com mais sementes, o jogo dura mais e faz pensar mais.
rules-captures-html = <li><b>Padrão</b> é a regra 3, acima.</li>
    <li><b>Nenhuma</b> quer dizer que nunca há capturas. É mais fácil para as crianças pequenas.</li>
    <li><b>Vazia</b> manda a última semente para o seu depósito mesmo que a casa em frente esteja vazia. É a regra usada pelos cientistas
    que estudam o Kalah.</li>
rules-empty-caption = Com a captura “vazia”: a última semente do Sul caiu em S6, sem nada em frente, e mesmo assim foi para o depósito.

rules-avalanche-text = Se a última semente cair numa casa que já tinha sementes, em qualquer fileira, tire todas as sementes dessa casa
    e continue a semear. Se a última cair numa casa vazia, a sua vez termina. Se cair no seu depósito, você joga de novo.
    Não há capturas. Só depois de parar, veja se alguma fileira ficou vazia.
rules-avalanche-task = Tente: qual casa continua até o seu depósito?
rules-avalanche-praise = Isso! Dois punhados, e você jogaria de novo.
rules-starts-html = <li><b>Normal</b> põe o mesmo número em todas as casas. Com as melhores jogadas, o Sul vence por 8, ou por 42
    na avalanche.</li>
    <li><b>Aleatório</b> reparte as mesmas sementes de forma desigual, sem deixar casas vazias.</li>
    <li><b>Justo</b> é um início aleatório que o solucionador provou dar empate, para não favorecer nenhum lado.
    Existe com 3 ou 4 sementes, e com captura padrão ou avalanche.</li>
rules-clock-text = Só há relógio se você escolher um: 3, 5 ou 10 minutos para cada lado, com mais alguns segundos a cada vez, ou 1, 3 ou 7 dias por vez.
    Os relógios começam depois que os dois lados jogam, e ficam parados enquanto as sementes caem. Se o seu tempo acabar, você perde, a não ser que o seu depósito já tenha
    mais da metade das sementes.
rules-head-text = Um dos lados começa com até seis sementes a mais no depósito, para uma criança poder vencer um adulto
    que joga para ganhar. Na revanche, a vantagem fica com a mesma pessoa.

rules-reading = Como ler o tabuleiro
rules-reading-html = <li>O Sul fica embaixo. No telefone, o tabuleiro fica em pé, com o Sul à esquerda. O botão Virar
    inverte o tabuleiro.</li>
    <li>O número grande ao lado de cada casa e depósito diz quantas sementes há ali.</li>
    <li>A borda dourada mostra as casas que você pode jogar. Os tracinhos mostram onde caiu a última semente.</li>
    <li>Aponte para uma casa, ou deixe o dedo sobre ela, para ver onde a última semente vai cair. Se mudar de ideia, deslize
    para fora.</li>
    <li>Toque no tabuleiro enquanto as sementes andam, e elas vão mais depressa.</li>
rules-keyboard = Com teclado ou leitor de tela
rules-keyboard-text = Todas as jogadas são anunciadas, e cada casa diz de quem é e quantas sementes tem.

rules-cpu = A CPU joga bem?
rules-cpu-text = Ela tem 21 níveis, de 400 a 2400, cada um com um nome e uma carinha. O nível 400 é ideal para o primeiro jogo de quem tem cinco
    anos. Fácil é 700, Normal é 1200 e Difícil é 1800. O nível 2400 joga o melhor que pode, muitas vezes sem
    nenhum erro. Os números são uma escala nossa, não uma pontuação de xadrez.
rules-solve-html = Está jogando num tabuleiro de madeira ou em outro app? <a href="/solve">Copie o tabuleiro aqui</a> para ver a
    melhor sequência, com capturas ou avalanche.
rules-more-html = Mais dúvidas? <a href="/faq">Leia as perguntas e respostas</a>.
