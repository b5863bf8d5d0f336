### The course and practice.

chapter-task = { $chapter ->
    [counting] Finis dans ton grenier
    [captures] Trouve la meilleure capture
    [chains] Rejoue, encore et encore
    [defence] Sauve tes graines
    [laps] Fais le tour et capture
    [traps] Tends un piège
    [hoarding] Garde tes graines chez toi
    [starving] Laisse Nord sans graines
   *[opening] Trouve le meilleur début
}
chapter-advice = { $chapter ->
    [counting] Compte les pas depuis chaque trou. Lequel a juste assez de graines ?
    [captures] Finis chez toi, dans un trou vide en face d’un trou plein.
    [chains] L’ordre compte. Chaque coup change les trous sur son chemin.
    [defence] Dans quel trou vide Nord peut-il finir ? Qu’y a-t-il en face ?
    [laps] Une grosse poignée revient dans ta rangée. Où finit-elle ?
    [traps] Prépare une capture que Nord aura du mal à éviter.
    [hoarding] Ce qui reste dans ta rangée est à toi à la fin.
    [starving] Ne donne rien à Nord : sa rangée sera vite vide.
   *[opening] Un tour bonus, c’est souvent le mieux. Protéger tes graines aussi.
}
chapter-about = { $chapter ->
    [counting] Le trou 6 est à un pas de ton grenier, le trou 5 à deux pas, et ainsi de suite. Avec autant de graines que de pas, tu finis dans le grenier et tu rejoues.
    [captures] Quand ta dernière graine tombe dans un trou vide de ta rangée, elle capture les graines d’en face. Repère d’abord tes trous vides, puis compte à reculons.
    [chains] Un tour bonus peut en amener un autre, car chaque graine semée change un trou. Mieux vaut souvent commencer par le trou le plus proche de ton grenier.
    [defence] Avant de jouer, imagine le tour de Nord. Si un de tes trous pleins risque d’être capturé, sème-le, ou empêche la capture en changeant les trous de Nord.
    [laps] Une poignée de huit graines ou plus peut traverser la rangée de Nord et finir dans la tienne. Avec treize tout juste, elle finit dans son trou de départ, qui est vide.
    [traps] Un coup discret peut vider un trou, ou remplir celui d’avant. Si Nord ne peut pas empêcher la capture sans perdre davantage, le piège est tendu.
    [hoarding] Dès qu’une rangée est vide, tu gardes ce qui reste dans la tienne. Ne touche pas aux trous bien remplis et joue de petits coups qui restent chez toi.
    [starving] Nord doit jouer, même si cela vide sa rangée. Joue des coups qui s’arrêtent avant elle : à la fin de la partie, la tienne sera encore pleine.
   *[opening] Le meilleur début, c’est le trou 3 pour un tour bonus, puis le trou 6. Si l’autre commence, tu peux souvent répondre par un tour bonus, toi aussi.
}
exercises = Positions
exercise-note = { $name } · { $step }/{ $steps }
exercise-label = Position { $step }{ $solved ->
    [true] , réussie
   *[false] {""}
}
exercise-right = Le mieux, c’est { $moves }.
exercise-wrong = { $pit } finit dans le { $landing }.
no-such-exercise = Ce chapitre ou cette position n’existe pas dans le cours.
keep-going = Bien ! Continue
well-done = Bravo
course-end = Tu as fini tout le cours
progress-not-saved = Rien n’est enregistré : le stockage du navigateur est bloqué ou plein.
not-quite = Pas tout à fait
the-answer = La solution
checking = On vérifie ce coup…
back-to-learn = Retour à Apprendre

practice-about = Ces positions viennent de tes parties, tournées pour que tu joues Sud. Celles que tu corriges reviennent après 1, 3, 7, 16 et 35 jours.
practice-note = { $count ->
    [0] fini pour aujourd’hui
   *[other] encore { $count }
}
find-best-move = Trouve le meilleur coup
you-once-played = Dans ta partie, tu as semé le trou { $number }. Il y a mieux.
looking-for-mistakes = On revoit ta dernière partie…
nothing-to-practise = Rien à revoir pour l’instant
practice-empty = Joue une partie. Si tu fais des erreurs, tu les retrouveras ici.
practice-back-in = La prochaine erreur revient { $days ->
    [1] demain
    [one] dans { $days } jour
   *[other] dans { $days } jours
}.
