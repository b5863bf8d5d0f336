### What a device is told while no page of the table is in view.

notice-title = { $name }とのカラハ
notice-turn = あなたの番だよ。
notice-joined = { $name }がテーブルに来たよ。{ $yours ->
    [true] あなたの番だよ。
   *[false] {""}
}
notice-offer = { $name }が{ $proposal ->
    [draw] 「ひきわけ」
    [takeback] 「まった」
   *[rematch] 「もう1ゲーム」
}をもうしこんでいるよ。
