### Review and the analysis board.

back = Geri
next = İleri
another-try = Yine dene
play-on = Devam et
best-line = En iyi devam
branches = Dallar
the-game = Oyun
delete-branch = { $moves } dalını sil
branch-deleted = Dal silindi. “Geri al” ile geri getirebilirsin.
too-many-branches = Bir oyunda en çok { $most } dal olabilir. Yer açmak için birini sil.
opened-in-part = { $fault } Okunabilen bölüm gösteriliyor.
branch-cut-short = { $number }. dal yarıda kesildi. { $fault }
branches-left-out = Bu bağlantıda çok fazla dal var, yalnızca ilk { $most } dal alındı.
to-move = Sıra { side }’de
thinking = Düşünüyor…
hidden-while-trying = Sen denerken gizli.
certainty = { $certainty ->
    [exact] kesin
   *[estimate] tahmin
}
line-with-certainty = { $moves } ({ certainty })

table-game = { $number }. oyun: { $south } ve { $north }. { $result }.
back-to-table = Masaya dön
back-to-game = Oyuna dön

outlook = { $certainty ->
    [exact] { $by ->
        [0] En iyi oyunla berabere
       *[other] En iyi oyunla { side } { $by } farkla kazanır
    }
   *[estimate] { $by ->
        [0] Hemen hemen eşit
       *[other] { side } yaklaşık { $by } taş önde
    }
} ({ certainty })
about = { $certainty ->
    [exact] {""}
   *[estimate] yaklaşık{" "}
}
brings = { $result ->
    [win] { about }{ $by } farkla kazandırıyor
    [loss] { about }{ $by } farkla kaybettiriyor
   *[draw] { $certainty ->
        [exact] beraberlik getiriyor
       *[estimate] dengeli görünüyor
    }
}
pit-value = { $certainty ->
    [exact] kesin
   *[estimate] tahmini
} değer { $value }{ $rank ->
    [best] , en iyisi
   *[less] {""}
}
value = { about }{ $value }
grade = { $grade ->
    [best] en iyi
    [good] iyi
    [slip] küçük hata
    [mistake] hata
   *[blunder] büyük hata
}
graded = { grade }, { $value }
graded-error = { grade }, { $value }. { $best } oynansa { $best_value } olurdu

review-blank = İki taraf için de oyna. Her kuyu, oyunun kaç farkla biteceğini gösterir.
review-progress = İnceleniyor: { $done }/{ $moves } hamle…
review-flawless = { $certainty ->
    [exact] { $who ->
        [both] Kimse hata yapmadı.
        [you] Hiç hata yapmadın.
       *[other] { $name } hiç hata yapmadı.
    }
   *[estimate] Bilgisayarın görebildiği kadarıyla { $who ->
        [both] kimse hata yapmadı.
        [you] hiç hata yapmadın.
       *[other] { $name } hiç hata yapmadı.
    }
}
review-lead = { $turned ->
    [true] Oyun { $number }. hamlede döndü
   *[false] En çok { $number }. hamle kaybettirdi
}: başka bir hamle { $best_brings }. Ama { $who ->
    [you] sen { $pit } oynadın
   *[other] { $name } { $pit } oynadı
}; bu hamle { $brings } ({ certainty }).
review-brief = { $turned ->
    [true] Oyun { $number }. hamlede döndü: { $pit }.
   *[false] En çok { $number }. hamle kaybettirdi: { $pit }.
}
resigned-too-soon = { $who ->
    [you] Erken pes ettin
   *[other] { $name } erken pes etti
}: o konumda en iyi oyun { $brings }.
error-verdict = { $pit } bir { grade }ydı: { $brings }.
percent = %{ $percent }
accuracy = { $who ->
    [you] İsabet oranın
   *[other] İsabet oranı: { $name }
}
note-accuracy = %{ $percent } isabet
error-count = { $count } { $grade ->
    [blunder] büyük hata
    [mistake] hata
   *[slip] küçük hata
}
all-moves = Tüm hamleler
show-why = Neden?
next-error = Sonraki hata
retry-verdict = { $right ->
    [true] Evet! { $pit } hamlesi { $brings }.
   *[false] { $pit } değil: o hamle { $brings }.
}
try-that-move-again = Hamleyi yine dene
find-better = { $pit } hamlesinden daha iyisini bul.

graph = Hamlelere göre oyun sonu farkının grafiği
graph-legend = Çubuklar yukarı ya da sola uzanıyorsa Güney önde. İçi boş çubuklar ve ≈ tahmindir. Noktalar hataları gösterir.
graph-move = { $number }. hamle
graph-verdict = { $number }. hamle, { $pit }, { grade }. { $outlook }

paste = Oyun yapıştır
paste-field = Hamleler, konum ya da bağlantı
paste-open = Aç
paste-empty = Burada bir oyun yok. Hamleleri, bir konumu ya da bir bağlantıyı yapıştır.
paste-too-long = Bu, bir oyun için fazla uzun. Sınır bir milyon karakter.
paste-repeat = { $line }. satırda ikinci bir oyun başlıyor. Oyunları teker teker yapıştır.
paste-unclear = { $line }. satırdaki “{ $word }” oyunun bir parçası olabilir. Düzelt ya da yalnızca hamleleri bırak.
paste-move-fault = { $number }. hamleyi kontrol et (satır { $line }, sütun { $column }): { $reason }.
paste-fault = Bu bir oyun değil: { $reason }.
paste-not-a-game = Bu bağlantının içinde oyun yok. Bağlantıyı aç ve oyun bitince “İncele” düğmesine bas.

edit = Düzenle
edit-title = Konumu düzenle
edit-apply = Bu konumu kur
editor-rules = Kurallar
editor-turn = Sıra kimde
editor-keypad = Seçili yerdeki taşlar
editor-clear = Sil
editor-add-ten = +10
editor-prompt = { $place }: kaç taş var? Toplam: { $total }.
editor-complete = Toplam: { $total }. Değiştirmek istediğin yere dokun.
editor-odd-total = Toplam { $usual } değil, { $total } taş ediyor. Kuyuları ve iki hazineyi kontrol et.
editor-insist = Böyle doğru
editor-fault = Henüz olmadı: { $reason }. Hazinelerle toplam: { $total }.
variant-name = { $variant ->
    [avalanche] Çığ
    [off] Taş alma yok
    [empty] “Boşken de” alma
   *[standard] Taş alma
}

solve = Çöz
copy-your-board = Tahtanı buraya gir
edit-board = Düzenle
play-turn = Eli oyna
best-turn = En iyi el
analyse-board = Analiz et
board-cannot-open = Bu tahta açılamıyor
play-moves = { $side ->
    [S] Oyna:
   *[N] Kuzey için en iyisi:
} { $moves }{ $more ->
    [0] {""}
   *[other] {" "}+ { $more } hamle
}
tap-reply = { side }’in oynadığı kuyuya dokun
turn-steps = en iyi el: hamle { $numbers }
best-turn-spoken = { side } için en iyi el: { $moves }. { $outlook }.
proving = { $millions ->
    [0] Kanıtlanıyor…
   *[other] Kanıtlanıyor: { $millions } milyon konum…
}
outlook-proving = { $outlook }. { proving }
outlook-out-of-reach = { $outlook }. Taş çok olduğu için kanıtlanamıyor.

share-title = Bu oyunu paylaş
share-link = Bağlantı olarak
share-text = Metin olarak
