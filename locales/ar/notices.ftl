### What a device is told while no page of the table is in view.

notice-title = كالاه مع { $name }
notice-turn = جاء دورك.
notice-joined = { $name } على طاولتك الآن{ $yours ->
    [true] ، والدور لك
   *[false] {""}
}.
notice-offer = وصل من { $name } { $proposal ->
    [draw] عرض بالتعادل
    [takeback] طلب بإرجاع نقلة
   *[rematch] عرض بإعادة المباراة
}.
