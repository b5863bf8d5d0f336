### What has happened in a match.

game-begins = حضر اللاعبان. تبدأ المباراة!
new-game-swapped = مباراة جديدة، مع تبادل الجهتين.
game-goes-on = تستمر المباراة.
taken-back = أُرجعت { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.

offered = { $who ->
    [you] أرسلت عرضًا
   *[other] وصل من { $name } عرض
} { $proposal ->
    [draw] بالتعادل
   *[rematch] بإعادة المباراة
}.
asked-takeback = { $who ->
    [you] طلبت إرجاع
   *[other] وصل من { $name } طلب بإرجاع
} { $count ->
    [zero] { $count } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $count } نقلات
    [many] { $count } نقلة
   *[other] { $count } نقلة
}. سنلغي { $moves }، ويأتي { $who ->
    [you] دورك
   *[other] دور { $name }
}.

proposal = { $proposal ->
    [draw] التعادل
    [takeback] إرجاع النقلة
   *[rematch] إعادة المباراة
}
offer-accepted = { $who ->
    [you] وافقت على { proposal }.
   *[other] ردّ { $name }: موافقة على { proposal }.
}
offer-declined = { $who ->
    [you] رفضت { proposal }.
   *[other] ردّ { $name }: رفض { proposal }.
}
offer-withdrawn = { $who ->
    [you] سحبت طلب { proposal }.
   *[other] من { $name }: سحبتُ طلب { proposal }.
}
offer-matched = طلب اللاعبان معًا { proposal }.
offer-lapsed = أُلغي طلب { proposal } الذي { $who ->
    [you] أرسلته
   *[other] وصل من { $name }
}.
offer-crossed = تعارض الطلبان، فأُلغي طلب { proposal } الذي { $who ->
    [you] أرسلته
   *[other] وصل من { $name }
}.
