### The course and practice.

chapter-task = { $chapter ->
    [counting] Termine no seu depósito
    [captures] Encontre a melhor captura
    [chains] Jogue de novo, e de novo
    [defence] Salve as suas sementes
    [laps] Dê a volta e capture
    [traps] Prepare uma armadilha
    [hoarding] Poupe as suas sementes
    [starving] Deixe o Norte sem nada
   *[opening] Encontre o melhor começo
}
chapter-advice = { $chapter ->
    [counting] Conte os passos até o depósito. Qual casa tem o número certo?
    [captures] Caia numa casa sua vazia, de frente para uma cheia.
    [chains] A ordem importa. Cada jogada muda as casas por onde passa.
    [defence] Em que casa vazia o Norte pode cair? O que há em frente?
    [laps] Um punhado grande volta à sua fileira. Onde ele termina?
    [traps] Prepare uma captura que o Norte mal consiga evitar.
    [hoarding] O que fica na sua fileira é seu no final.
    [starving] Não dê sementes ao Norte, e a fileira dele logo fica vazia.
   *[opening] Costuma ser bom ganhar uma jogada extra e proteger as sementes.
}
chapter-about = { $chapter ->
    [counting] A casa 6 fica a um passo do seu depósito, a casa 5 fica a dois, e assim por diante. Se a casa tem tantas sementes quantos são os passos, a última cai no depósito e você joga de novo.
    [captures] Quando a sua última semente cai numa casa vazia da sua fileira, ela leva as sementes da casa em frente. Procure primeiro as suas casas vazias e depois conte para trás.
    [chains] Uma jogada extra pode trazer outra, porque cada semente que cai muda uma casa. Muitas vezes, vale a pena começar pela casa mais perto do seu depósito.
    [defence] Antes de jogar, imagine a jogada do Norte. Se ele pode capturar uma casa sua cheia, semeie essa casa, ou estrague a captura mudando as casas dele.
    [laps] Um punhado de oito ou mais pode passar pela fileira do Norte e terminar na sua. Com exatamente treze, ele termina na casa de onde saiu, que está vazia.
    [traps] Uma jogada discreta pode esvaziar uma casa ou encher a anterior. Se o Norte só consegue evitar a captura perdendo ainda mais, a armadilha está pronta.
    [hoarding] Quando uma das fileiras fica vazia, você leva o que sobrou na sua. Não mexa nas casas cheias e faça jogadas pequenas, que não saiam do seu lado.
    [starving] O Norte tem de jogar, mesmo que isso esvazie a fileira dele. Faça jogadas que não cheguem até lá, e o jogo acaba com a sua fileira ainda cheia.
   *[opening] O melhor começo é a casa 3, que dá uma jogada extra, e depois a casa 6. Quem joga em segundo muitas vezes também pode responder com uma jogada extra.
}
exercises = Posições
exercise-note = { $name } · { $step } de { $steps }
exercise-label = Posição { $step }{ $solved ->
    [true] , resolvida
   *[false] {""}
}
exercise-right = O melhor é { $moves }.
exercise-wrong = { $pit } vai até { $landing }.
no-such-exercise = O curso não tem esse capítulo ou essa posição.
keep-going = Boa! Continue
well-done = Muito bem
course-end = O curso chegou ao fim
progress-not-saved = Isto não está sendo guardado: o armazenamento do navegador está bloqueado ou cheio.
not-quite = Ainda não
the-answer = A resposta
checking = Verificando a jogada…
back-to-learn = Voltar às Aulas

practice-about = Estas posições vêm dos seus jogos, viradas para você ser o Sul. Cada uma que você acerta volta depois de 1, 3, 7, 16 e 35 dias.
practice-note = { $count ->
    [0] por hoje é só
    [one] falta { $count }
   *[other] faltam { $count }
}
find-best-move = Encontre a melhor jogada
you-once-played = No seu jogo, você semeou a casa { $number }. Há jogada melhor.
looking-for-mistakes = Revendo o seu último jogo…
nothing-to-practise = Nada para treinar agora
practice-empty = Jogue uma partida. Se houver erros, eles aparecem aqui.
practice-back-in = { $days ->
    [1] O próximo erro volta amanhã.
   *[other] O próximo erro volta daqui a { $days } dias.
}
