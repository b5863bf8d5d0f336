### The board, and what is said of each move.

side = { $side ->
    [S] Güney
   *[N] Kuzey
}
subject = { $who ->
    [you] Sen
   *[other] { $name }
}
seeds = { $seeds } taş
pit = { side }’in { $number }. kuyusu
store = { side }’in hazinesi
sentences = { $first } { $second }
list = { $first }, { $second }
spoken = { $headline }.

board = Tahta
place-label = { $place }, { seeds }
place-label-playable = { $label }, oynanabilir, son taşın düşeceği yer { $landing }{ $effect ->
    [again] , ek hamle
    [none] {""}
   *[capture] , taş alır
}
place-label-badge = { $label }, { $badge }

capture = { $facing ->
    [0] son taş hazineye gitti
   *[other] { $facing } + 1 taş alındı
}
move-effect = { $effect ->
    [capture] {" "}ve { $facing } + 1 taş aldı
    [bank] {" "}ve son taşı hazineye koydu
    [again] {" "}ve ek hamle kazandı
   *[none] {""}
}
move-effect-you = { $effect ->
    [capture] {" "}ve { $facing } + 1 taş aldın
    [bank] {" "}ve son taşı hazineye koydun
    [again] {" "}ve ek hamle kazandın
   *[none] {""}
}
move-caption = { subject } { $number }. kuyuyu{ $handfuls ->
    [1] {""}
   *[other] {" "}{ $handfuls } avuçta
} { $who ->
    [you] dağıttın{ move-effect-you }
   *[other] dağıttı{ move-effect }
}.
move-spoken = { subject } { $handfuls ->
    [1] { seeds }
   *[other] hazineye { $banked } taş bırakarak { $handfuls } avuç
} { $who ->
    [you] dağıttın{ move-effect-you }
   *[other] dağıttı{ move-effect }
}. Başlangıç: { $from }, bitiş: { $to }.
swept = { $who ->
    [you] Kalan { $seeds } taşı topladın.
   *[other] { $name } kalan { $seeds } taşı topladı.
}
score = Güney { $south }, Kuzey { $north }.
sowing = { $who ->
    [you] { seeds } dağıtıyorsun
   *[other] { $name } { seeds } dağıtıyor
}
sowing-on = { $who ->
    [you] Dağıtıyorsun
   *[other] { $name } dağıtıyor
}: { $number }/{ $handfuls }
bubble-extra-turn = ek hamle!
bubble-sweep = son toplama: { $seeds }

turn = { $who ->
    [you] Sıra sende
   *[other] { $name } oynayacak
}
won = { $who ->
    [you] Kazandın
   *[other] { $name } kazandı
}: { $most }–{ $least }
drawn = Berabere: { $each }–{ $each }
draw-agreed = Beraberlikte anlaşıldı
resigned = { $who ->
    [you] Pes ettin.
   *[other] { $name } pes etti.
} { $winner_who ->
    [you] Sen kazandın
   *[other] { $winner } kazandı
}
out-of-time = { $who ->
    [you] Süren bitti.
   *[other] { $name } süreyi aştı.
} { $winner_who ->
    [you] Sen kazandın
   *[other] { $winner } kazandı
}
awarded = Oyun durduruldu. { $who ->
    [you] Sen kazandın
   *[other] { $name } kazandı
}
awarded-draw = Oyun durduruldu: berabere
out-of-time-won = Süre bitti ama { $who ->
    [you] { $most } taşla kazandın
   *[other] { $name } { $most } taşla kazandı
}

stalled = Bilgisayar bekleniyor
pick-a-pit = Altın halkalı bir kuyu seç.
move-early = Beklemene gerek yok: ilk hamleni yap.
hint-pit = { $number }. kuyuyu, yıldızlı olanı dene.
game-over = Oyun bitti.
not-your-turn-yet = Sıra henüz sende değil.
only-watching = Bu oyunu izliyorsun.
pit-empty = Bu kuyu boş.
other-row = Orası karşı bölge. Altın halkalı bir kuyu seç.
