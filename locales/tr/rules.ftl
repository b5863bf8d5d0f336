### The front page.

rules-title = Kalah (mangala): kuralları öğren, ücretsiz oyna
rules-description = Mangalanın akrabası Kalah’ı iki dakikada öğren. Sonra bağlantı gönderip arkadaşınla ya da internetin olmasa bile bilgisayarla oyna. Ücretsiz, üyeliksiz.
rules-heading = Kalah, taş dağıtma oyunu
rules-lede = Bir avuç taş al, tahtaya birer birer dağıt. Daha çok taş toplayan kazanır. Saymayı biliyorsan sen de oynayabilirsin.
rules-opening-caption = Oyun hazır: her kuyuda dört taş var, sıra Güney’de.
rules-facts-html = <li><b>2</b> oyuncu</li> <li><b>5–10</b> dakika</li> <li><b>5+</b> yaş</li>
    <li><b>12</b> kuyu</li> <li><b>2</b> hazine</li> <li><b>48</b> taş</li>
rules-changed-html = Bu kurallar en son <time datetime="2027-01-05">5 Ocak 2027</time> tarihinde değişti.

rules-family = Çok eski bir aileden
rules-family-text = Mankala tek bir oyun değil, yüzlerce oyundur: Afrika’dan, Orta Doğu’dan ve Asya’dan gelen çok eski bir taş dağıtma oyunları ailesi. Kalah, bu ailenin genç üyelerinden biri. Üzerinde “mancala” yazan kutulardan çoğu zaman o çıkar. Türk mangalasına benzer ama kuralları biraz farklıdır.

rules-how = Nasıl oynanır?
rules-how-html = Oyunculardan birine Güney, ötekine Kuzey denir. Her birinin bölgesinde altı küçük <b>kuyu</b>, bölgenin sonunda da büyük bir <b>hazine</b> vardır. Amacın, hazinende rakibinden daha çok taş toplamak. Oyuna hep Güney başlar, ondan sonra da taraf değiştirilmez.

rules-sow = Dağıt
rules-sow-text = Kendi bölgenden dolu bir kuyu seç, içindeki bütün taşları al. Okları izleyerek saat yönünün tersine git ve sonraki kuyudan başlayıp geçtiğin her yere bir taş bırak. Kendi hazinene de bir taş koy, rakibinin hazinesini ise atla. Avucunda çok taş varsa bütün tahtayı dolaşır, başladığın kuyuya da bir taş bırakırsın.
rules-sow-caption = Güney, S5 kuyusunu dağıttı. Dört taş sırayla S6’ya, Güney’in hazinesine, N1’e ve N2’ye gitti.

rules-again = Bir daha oyna
rules-again-text = Son taşın hazinene düşerse ve o hamleyle oyun bitmediyse bir daha oynarsın. Bunu art arda yapabilirsin.
rules-again-task = Dene: hangi kuyunun son taşı hazinene düşer?
rules-again-praise = Evet! Sıra yine sende olurdu.

rules-capture = Taş al
rules-capture-text = Son taşın kendi bölgendeki boş bir kuyuya düşerse tam karşısındaki kuyuya bak. İçinde taş var mı? Varsa hepsi, son taşınla birlikte hazinene gider. Karşı kuyu boşsa hiç taş alamazsın. İki durumda da sıra rakibine geçer.
rules-capture-task = Dene: son taşını boş kuyuna düşür.
rules-capture-praise = Evet! Hazinene altı taş girdi.

rules-sweep = Topla ve say
rules-sweep-text = Bölgelerden biri boşaldığı an oyun biter; kimin boşalttığı fark etmez. Öteki bölgede kalan taşlar, o bölgenin sahibinin hazinesine gider. Hazinesinde daha çok taş olan kazanır, taşlar eşitse oyun berabere biter. Taşların yarısından fazlasını toplamak oyunu erken bitirmez.
rules-sweep-task = Dene: son taşını oyna.
rules-sweep-praise = Kalanları Kuzey topladı ama 26–22 sen kazandın!

rules-options = Oyunu değiştirmenin yolları
rules-options-text = Bunları oyun kurarken “Ayrıntılar” bölümünde bulabilirsin.
rules-seeds-text = 3, 4, 5 ya da 6 taşla başla. Klasik oyun dört taşla oynanır. Taş arttıkça oyun uzar, daha çok düşündürür.
rules-captures-html = <li><b>Standart</b>, yukarıdaki 3. kuraldır.</li>
    <li><b>Kapalı</b> seçilirse hiç taş alınmaz. Küçük çocuklar için daha kolaydır.</li>
    <li><b>Boşken de</b> seçilirse karşı kuyu boş olsa bile son taşın hazinene gider. Kalah’ı inceleyen araştırmacılar bu kuralı kullanır.</li>
rules-empty-caption = “Boşken de” kuralıyla: Güney’in son taşı S6’ya düştü. Karşısı boştu ama taş yine de hazineye gitti.

rules-avalanche-text = Son taşın, hangi bölgede olursa olsun, dolu bir kuyuya düşerse oradaki bütün taşları alıp dağıtmaya devam et. Boş bir kuyuda durursan sıra rakibine geçer, kendi hazinende durursan bir daha oynarsın. Taş alma kuralı yoktur. Bir bölgenin boşalıp boşalmadığına ancak durduğunda bakılır.
rules-avalanche-task = Dene: hangi kuyudan başlarsan hazinende durursun?
rules-avalanche-praise = Evet! İki avuç dağıttın, sıra yine sende olurdu.
rules-starts-html = <li><b>Klasik</b> başlangıçta her kuyuda aynı sayıda taş olur. İki taraf da en iyi şekilde oynarsa Güney 8 farkla, çığ kuralında ise 42 farkla kazanır.</li>
    <li><b>Rastgele</b> başlangıçta aynı taşlar kuyulara farklı sayılarda konur, hiçbir kuyu boş kalmaz.</li>
    <li><b>Adil</b>, en iyi oyunla berabere bittiğini bilgisayarın kanıtladığı rastgele bir başlangıçtır; iki taraf da avantajlı değildir. 3 ya da 4 taşla, standart taş alma ya da çığ kuralıyla oynanır.</li>
rules-clock-text = Sen seçmedikçe saat yoktur. Oyuncu başına 3, 5 ya da 10 dakika ve her el için birkaç saniye ek süre, ya da her el için 1, 3 veya 7 gün seçebilirsin. Saatler iki oyuncu da hamle yapınca başlar, taşlar dağıtılırken durur. Süren biterse ve taşların yarısından fazlası hazinende değilse kaybedersin.
rules-head-text = Oyunculardan biri, hazinesinde fazladan en çok altı taşla başlar. Böylece bir çocuk, var gücüyle oynayan bir büyüğü yenebilir. Rövanşta avans aynı oyuncuda kalır.

rules-reading = Tahtayı tanı
rules-reading-html = <li>Güney alttadır. Telefonda tahta dik durur, Güney solda kalır. “Çevir” düğmesi tahtayı döndürür.</li>
    <li>Her kuyunun ve hazinenin yanındaki büyük sayı, içinde kaç taş olduğunu gösterir.</li>
    <li>Altın halkalı kuyuları oynayabilirsin. Kesik çizgiler son taşın düştüğü yeri gösterir.</li>
    <li>Son taşın nereye düşeceğini görmek için imleci bir kuyuya getir ya da parmağını üstünde tut. Vazgeçersen dışarı kaydır.</li>
    <li>Taşlar dağıtılırken tahtaya dokunursan hızlanırlar.</li>
rules-keyboard = Klavye ya da ekran okuyucuyla
rules-keyboard-text = Her hamle sesli okunur. Her kuyu, kimin olduğunu ve içinde kaç taş bulunduğunu söyler.

rules-cpu = Bilgisayar ne kadar güçlü?
rules-cpu-text = 400’den 2400’e kadar 21 seviyesi var; her birinin bir adı, bir de yüzü var. 400, beş yaşında ilk kez oynayanlara uyacak kadar kolaydır. Kolay 700, Normal 1200, Zor 1800’dür. 2400 elinden gelenin en iyisini yapar, çoğu zaman da kusursuz oynar. Bu sayılar bizim kendi ölçeğimizdir, satranç puanı değildir.
rules-solve-html = Ahşap bir tahtada ya da başka bir uygulamada mı oynuyorsun? <a href="/solve">Tahtanı buraya gir</a>, taş alma ya da çığ kuralıyla en iyi eli gör.
rules-more-html = Başka soruların mı var? <a href="/faq">Sık sorulan sorulara bak</a>.
