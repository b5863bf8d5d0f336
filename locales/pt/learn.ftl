### The ladder, the rating, and saving progress.

play-vs-cpu = Contra a CPU
next-up = A seguir
play-opponent = Jogar com { $name }
your-rating = Sua pontuação
rating-about = { $games ->
    [0] Ela conta os seus jogos sem Desfazer nem Dica.
    [one] Depois de { $games } jogo pontuado.
   *[other] Depois de { $games } jogos pontuados. Recorde: { $best }.
}
rating-graph = { $games ->
    [0] Ainda não há jogos pontuados
    [one] A sua pontuação foi de { $first } para { $last } em um jogo
   *[other] A sua pontuação foi de { $first } para { $last } nos últimos { $games } jogos
}
ladder = A escada
ladder-about = Vença e ganhe uma estrela. Sem ajuda, ela é dourada.
opponent-label = { $name } { $level }{ $standing ->
    [beaten] , você já venceu
    [helped] , você venceu com ajuda
   *[unbeaten] {""}
}
course-progress = Já fez { $solved } de { $all }
practice-due = { $count ->
    [0] Nenhum erro para corrigir
    [one] Um erro para corrigir
   *[other] { $count } erros para corrigir
}
practice-next = { $days ->
    [1] Amanhã há mais
   *[other] Mais daqui a { $days } dias
}
practice-none = Aprenda com os seus jogos
daily-state = { $solved ->
    [true] Resolvido
   *[false] Falta resolver
}{ $days ->
    [0] {""}
    [one] {" "}· { $days } dia
   *[other] {" "}· { $days } dias
}

keep-progress = Guarde o seu progresso
keep-progress-about = Está tudo neste navegador, { $promised ->
    [true] que aceitou guardar os dados.
   *[false] que pode apagar os dados: o Safari faz isso depois de uma semana sem visitas.
} Com um arquivo, o progresso fica seguro e pode ir para outro aparelho.
keep-progress-blocked = O armazenamento deste navegador está bloqueado, por isso o progresso não fica guardado.
save-to-file = Guardar em arquivo
load-from-file = Carregar um arquivo
file-offered = Procure “{ $file }” na sua pasta de downloads.
file-foreign = “{ $file }” não é um arquivo de progresso do Kalah, por isso nada foi carregado.
file-newer = “{ $file }” é de uma versão mais nova deste site, por isso nada foi carregado. Com internet, atualize esta página e tente de novo.
file-unreadable = Não foi possível ler “{ $file }”, por isso nada foi carregado.
file-no-room = Não foi possível guardar tudo de “{ $file }”: o armazenamento do navegador está bloqueado ou cheio. Não apague o arquivo.
file-loaded = “{ $file }” se juntou ao que já estava aqui{ $games ->
    [0] {""}
    [one] {" "}e trouxe mais um jogo
   *[other] {" "}e trouxe mais { $games } jogos
}.{ $damaged ->
    [true] {" "}Uma parte estava danificada e ficou de fora.
   *[false] {""}
}
