### The engine's reasons.

extra-turns = { $count ->
    [1] 「もう1回」
   *[other] { $count }れんぞくの「もう1回」
}
why-good = { $which ->
    [another] べつの手なら、
   *[this] この手なら、
}{ $motif ->
    [capture] { $moves ->
        [1] { $pit }から{ $count }こをよこどりできるよ。
       *[other] つづけて{ $pit }から{ $count }こをよこどりできるよ。
    }
    [trap] わなをしかけて、{ $pit }の{ $count }こをねらえるよ。
    [chain] { extra-turns }ができるよ。
    [tempo] { extra-turns }をねらえるよ。
    [rescue] { $pit }の{ $count }こを、よこどりからまもれるよ。
   *[sweep] { $count }こを、さいごのたねあつめまでとっておけるよ。
}
why-allowed = { $motif ->
    [capture] { side }に{ $pit }の{ $count }こをよこどりされてしまうよ。
    [trap] { side }にわなをしかけられて、{ $pit }の{ $count }こをねらわれるよ。
    [chain] { side }に{ extra-turns }をされてしまうよ。
    [tempo] { side }に{ extra-turns }をねらわれるよ。
   *[sweep] じんちが早くからっぽになって、{ side }に{ $count }こあつめられてしまうよ。
}
why-line = 手じゅんは{ $moves }。
