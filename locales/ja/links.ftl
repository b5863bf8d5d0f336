### Handing someone a link.

share = シェア
copy = コピー
copied = コピーしました。
selected = 選択しました。入力欄からコピーしてください。
