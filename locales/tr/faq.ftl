### Questions and answers.

faq-title = Kalah hakkında sorular
faq-description = Kalah’ı kimler oynayabilir, ücretli mi, arkadaş nasıl davet edilir, internetsiz oynanır mı, bu site neleri saklar?
faq-heading = Sorular ve cevaplar

faq-players = Kaç kişiyle oynanır?
faq-players-answer = İki kişiyle. Arkadaşınla bağlantı göndererek ya da aynı cihazda oynayabilir, bilgisayarla da yarışabilirsin. Bir masayı ayrıca en çok { $spectators } kişi izleyebilir.

faq-age = Oynamak için kaç yaşında olmak gerekir?
faq-age-answer = Beş yaş civarı, yani taşları sayabilecek kadar. Bu yalnızca bir öneri: yaşını sormayız, kontrol de etmeyiz. Sitede sohbet yok, bağlantıyı bilmeyen kimse de masana gelemez.

faq-cost = Ücretli mi?
faq-cost-answer = Hayır, ücretsiz. Reklam da yok, üyelik de.

faq-length = Bir oyun ne kadar sürer?
faq-length-answer = Beş on dakika. Saat seçmediysen ara verip günler sonra dönebilirsin. Kimse ara verdi diye kaybetmez.

faq-clock = Saatle ya da günde bir hamleyle oynayabilir miyiz?
faq-clock-answer = Evet. “Oyna” düğmesine bas, “Ayrıntılar” bölümünü aç ve bir saat seç: oyuncu başına birkaç dakika ya da her el için birkaç gün. Süresi biten, taşların yarısından fazlası hazinesinde değilse kaybeder. Site bir süre çalışmazsa o süre geri verilir.

faq-notices = Sıra bana gelince haber verir mi?
faq-notices-answer = { $sends ->
    [true] Evet. Masadayken “Diğer” menüsünü aç ve “Sıram gelince haber ver” düğmesine bas. iPhone’da önce siteyi Ana Ekran’a ekle.
   *[false] Bu site bildirim göndermez.
} Seni bekleyen oyunlar ana sayfada ve “Oyna” sayfasında her zaman görünür. Tarayıcı haber veremiyorsa “Hatırlat” düğmesi çıkar; bununla bağlantıyı sohbetinizde paylaşabilirsin.

faq-class = Sınıfça ya da kulüpçe oynayabilir miyiz?
faq-class-answer = Evet, aynı anda en çok { $players } kişi. Sırayla “Oyna”, “Sınıf ya da kulüp” ve “Oda aç” düğmelerine bas, açılan sayfayı duvara yansıt. Herkes oradaki kodu yazsın. Site her turda oyuncuları eşleştirir, bütün tahtaları gösterir ve puan durumunu tutar.

faq-phone = Telefonda çalışır mı?
faq-phone-answer = Evet, tarayıcıda çalışır, bir şey kurman gerekmez. İstersen tarayıcının menüsünden “Ana Ekrana Ekle” seçeneğine bas, uygulama gibi açılsın.

faq-invite = Arkadaşımı nasıl davet ederim?
faq-invite-answer = Sırayla “Oyna”, “Masa aç” ve “Davet et” düğmelerine bas. Bağlantıyı arkadaşına gönder ya da karekodu okut. “Katıl” düğmesine ilk basan masaya oturur.

faq-device = Başka bir cihazdan devam edebilir miyim?
faq-device-answer = Masadaysan evet: “Bağlantılar” bölümünü aç ve devam bağlantısını kendine gönder. Bu bağlantıyı açan senin yerine oturur, o yüzden kimseyle paylaşma; başkasının eline geçerse aynı yerden iptal et. Bilgisayarla oynanan oyunlar, başladıkları tarayıcıda kalır.

faq-locked-out = Arkadaşım bir sohbet uygulamasından katıldı, şimdi geri giremiyor. Ne yapalım?
faq-locked-out-answer = Masadaki yer, hangi tarayıcıdan alındıysa onda kalır. Bu yüzden aynı sohbetteki bağlantıya yeniden dokunması yeterli olmalı. Olmazsa sırayla “Diğer”, “Bağlantılar” ve “Arkadaşın giremiyor mu?” düğmelerine bas. Aynı hamlelerle yeni bir masa açılır, sen de yeni daveti gönderirsin.

faq-offline = İnternetsiz oynayabilir miyim?
faq-offline-answer = Evet. Siteye bir kez girdikten sonra kurallar, bilgisayar rakip, tek cihazda oyun, inceleme, “Tahta çöz”, dersler ve bulmacalar internetsiz de çalışır. İnternet yalnızca arkadaşlarınla açtığın masalar için gerekir.

faq-avalanche = Çığ kuralıyla ya da rastgele bir tahtada oynayabilir miyim?
faq-avalanche-answer = Evet. “Oyna” düğmesine bas ve “Ayrıntılar” bölümünü aç. Orada çığ kuralını, rastgele başlangıcı, berabere bittiği kanıtlanmış adil bir başlangıcı ya da küçük oyuncu için avans seçebilirsin.
faq-solve = Kendi tahtamdaki en iyi hamleyi söyleyebilir mi?
faq-solve-answer = Evet. “Tahta çöz” sayfasını aç, ahşap tahtandaki ya da başka bir uygulamadaki taş sayılarını gir. Taş alma kuralı da olur, çığ da. En iyi elin bütün hamlelerini hemen görürsün; kanıtı da çoğu zaman birkaç saniyede gelir.
faq-better = Nasıl daha iyi oynarım?
faq-better-answer = “Öğren” sayfasını aç. Orada 21 rakipli bir merdiven, kısa dersler ve kendi hatalarından oluşan alıştırmalar var. Her oyundan sonra “İncele”, oyunun nerede ve neden döndüğünü gösterir.
faq-progress = İlerlemem saklanır mı?
faq-progress-answer = İlerlemen tarayıcında durur, biz de tarayıcıdan onu saklamasını isteriz. Safari, bir hafta girilmeyen sitelerin verilerini siler; site Ana Ekran’daysa silmez. İşini sağlama almak ya da başka bir cihaza geçmek için “Öğren” sayfasında “Dosyaya kaydet” düğmesine bas.
faq-languages = Benim dilimde de var mı?
faq-languages-answer = Üstteki dünya simgesine ya da önce “Diğer”, sonra “Dil” düğmesine bas. Masada herkes oyunu kendi dilinde görür. Çevirileri bir dil modeli yazdı; bu dilleri ana dili olarak konuşanlar henüz kontrol etmedi.
faq-stored = Neler, ne kadar süre saklanır?
faq-stored-answer = Sunucu, her masa için yazdığınız adları ve orada oynanan bütün oyunların hamlelerini saklar. { $retention } Çerezler, masalardaki yerlerini ve dilini hatırlar. Öteki oyunların ve ayarların kendi tarayıcında kalır. Sen bildirimleri açmadıkça başka kimseye bir şey gönderilmez.

faq-children = Oda, çocuklarla ilgili neleri saklar?
faq-children-answer = Her çocuğun yazdığı ya da ona verilen adı, hamlelerini ve sonuçlarını. Soyadı gerekmez, uydurma bir ad da olur. Çocuğun odadaki yerini tek bir çerez tutar. Oda ayrıca, okulun erişimi hiç kesilmesin diye, kullanıldığı ilk birkaç ağ adresini karıştırılmış biçimde saklar. Ad listesini yalnızca yönetici görür; oyuncu ise rakibinin adını görür. Odalar hiçbir yerde listelenmez, arama motorlarına eklenmez. { $retention }

faq-sent = Bildirimde neler gönderilir, kimin üzerinden gider?
faq-sent-answer = Öteki oyuncunun adı, ne olduğu, masanın bağlantısı ve seni bekleyen oyun sayısı gönderilir. Bildirim, tarayıcının Google, Apple, Mozilla ya da Microsoft tarafından işletilen kendi bildirim hizmetinden geçer. Şifreli olduğu için hizmet yalnızca bu sitenin cihazına bir şey gönderdiğini ve bunun zamanını öğrenir. Cihazının bildirim adresini, sen bildirimleri kapatana ya da “Beni unut” düğmesine basana kadar saklarız.

faq-clear = Ortak kullanılan bir cihazı nasıl temizlerim?
faq-clear-answer = Önce “Oyna”, sonra “Beni unut” düğmesine bas. Nelerin silineceğini önceden görürsün.
