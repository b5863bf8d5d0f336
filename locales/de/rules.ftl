### The front page.

rules-title = Kalaha (Mancala): Regeln lernen und kostenlos spielen
rules-description = Lerne das Mancala-Spiel Kalaha in zwei Minuten. Spiel dann per Link mit Freunden oder gegen den Computer, das sogar offline. Kostenlos und ohne Konto.
rules-heading = Kalaha, das Spiel mit den Bohnen
rules-lede = Nimm eine Handvoll Bohnen und verteile sie einzeln rund ums Brett. Wer mehr sammelt, gewinnt. Wenn du zählen kannst, kannst du mitspielen.
rules-opening-caption = Es kann losgehen: In jeder Mulde liegen vier Bohnen, und Süd ist dran.
rules-facts-html = <li><b>2</b> Personen</li> <li><b>5–10</b> Minuten</li> <li><b>5+</b> Jahre</li>
    <li><b>12</b> Mulden</li> <li><b>2</b> Gewinnmulden</li> <li><b>48</b> Bohnen</li>
rules-changed-html = Diese Regeln wurden zuletzt am <time datetime="2027-01-05">5. Januar 2027</time> geändert.

rules-family = Aus einer uralten Familie
rules-family-text = Mancala ist nicht ein Spiel, es sind Hunderte: eine uralte Familie von Saatspielen aus Afrika, dem Nahen Osten und Asien. Kalaha, auch Kalah genannt, ist nur eines davon, und ein junges. Wenn „Mancala“ auf der Schachtel steht, ist oft Kalaha drin.

rules-how = So wird gespielt
rules-how-html = Die beiden Seiten heißen Süd und Nord. Jede hat eine Reihe mit sechs kleinen <b>Mulden</b> und am Ende der Reihe eine große <b>Gewinnmulde</b>. Dort willst du mehr Bohnen sammeln als dein Gegenüber. Süd fängt immer an, und danach werden die Seiten nicht mehr getauscht.

rules-sow = Säen
rules-sow-text = Wähle in deiner Reihe eine Mulde mit Bohnen und nimm alle heraus. Folge den Pfeilen gegen den Uhrzeigersinn und leg in jede Mulde auf dem Weg eine Bohne. Auch deine Gewinnmulde bekommt eine. Die andere Gewinnmulde lässt du aus. Eine ganz große Handvoll reicht einmal rundherum: Dann bekommt auch die Mulde, aus der sie kam, wieder eine Bohne.
rules-sow-caption = Süd hat Mulde S5 ausgesät. Die vier Bohnen sind in S6, Süds Gewinnmulde, N1 und N2 gelandet.

rules-again = Noch mal ziehen
rules-again-text = Landet deine letzte Bohne in deiner Gewinnmulde, bekommst du einen Extrazug, außer das Spiel ist damit aus. Das geht immer wieder.
rules-again-task = Probier’s: Welche Mulde trifft deine Gewinnmulde?
rules-again-praise = Ja! Jetzt wärst du noch mal dran.

rules-capture = Fangen
rules-capture-text = Landet deine letzte Bohne in einer leeren Mulde deiner Reihe, schau in die Mulde gegenüber. Liegen dort Bohnen? Dann kommen sie alle in deine Gewinnmulde, und deine letzte Bohne auch. Ist die Mulde gegenüber leer, fängst du nichts. So oder so ist dein Zug vorbei.
rules-capture-task = Probier’s: Lande in deiner leeren Mulde.
rules-capture-praise = Ja! Sechs Bohnen für deine Gewinnmulde.

rules-sweep = Abräumen und zählen
rules-sweep-text = Sobald eine Reihe leer ist, endet das Spiel, egal wer sie geleert hat. Wer noch Bohnen in der Reihe hat, räumt sie in die eigene Gewinnmulde ab. Wer dort mehr hat, gewinnt. Sind es gleich viele, steht es unentschieden. Auch wenn jemand schon mehr als die Hälfte hat, wird zu Ende gespielt.
rules-sweep-task = Probier’s: Sä deine letzte Bohne.
rules-sweep-praise = Nord räumt ab, aber du gewinnst 26 zu 22!

rules-options = So kannst du das Spiel ändern
rules-options-text = All das findest du unter „Details“, wenn du ein Spiel aufbaust.
rules-seeds-text = Beginne mit 3, 4, 5 oder 6. Üblich sind vier. Mit mehr Bohnen wird das Spiel länger und kniffliger.
rules-captures-html = <li><b>Standard</b> ist Regel 3 von oben.</li>
    <li><b>Aus</b> heißt, dass nie etwas gefangen wird. Das ist für kleine Kinder leichter.</li>
    <li><b>Leer</b> bringt deine letzte Bohne auch dann in deine Gewinnmulde, wenn die Mulde gegenüber leer ist. Mit dieser Regel wird Kalaha erforscht.</li>
rules-empty-caption = Mit der Regel „Leer“: Süds letzte Bohne ist in S6 gelandet. Gegenüber lag nichts, trotzdem kam sie in die Gewinnmulde.

rules-avalanche-text = Landet deine letzte Bohne in einer Mulde, in der schon Bohnen liegen, egal in welcher Reihe, nimmst du alle heraus und säst weiter. Schluss ist in einer leeren Mulde, dann ist dein Zug vorbei, oder in deiner Gewinnmulde, dann bist du noch mal dran. Gefangen wird nichts. Ob eine Reihe leer ist, zählt erst, wenn du fertig gesät hast.
rules-avalanche-task = Probier’s: Welche Lawine endet in deiner Gewinnmulde?
rules-avalanche-praise = Ja! Zwei Handvoll, und du wärst noch mal dran.
rules-starts-html = <li><b>Normal</b> heißt: In jeder Mulde liegen gleich viele Bohnen. Bei bestem Spiel gewinnt Süd mit 8 Bohnen Vorsprung, bei der Lawine mit 42.</li>
    <li><b>Zufall</b> verteilt dieselben Bohnen ungleich, aber keine Mulde bleibt leer.</li>
    <li><b>Fair</b> ist ein Zufallsstart, für den der Computer ein Unentschieden bewiesen hat. So ist keine Seite im Vorteil. Das gibt es mit 3 oder 4 Bohnen und mit Standard-Fangregel oder Lawine.</li>
rules-clock-text = Eine Uhr gibt es nur, wenn du eine wählst: 3, 5 oder 10 Minuten pro Person und ein paar Sekunden dazu, sooft du dran bist, oder 1, 3 oder 7 Tage pro Zug. Die Uhren starten, wenn beide gezogen haben, und stehen still, solange Bohnen fallen. Ist deine Zeit um, verlierst du, außer in deiner Gewinnmulde liegt schon mehr als die Hälfte der Bohnen.
rules-head-text = Eine Seite beginnt mit bis zu sechs Extrabohnen in der Gewinnmulde. So kann ein Kind auch Erwachsene besiegen, die sich richtig anstrengen. Bei einer Revanche behält dieselbe Person den Vorsprung.

rules-reading = So liest du das Brett
rules-reading-html = <li>Süd ist unten. Auf dem Handy steht das Brett hochkant, und Süd ist links. Mit „Drehen“ drehst du es um.</li>
    <li>Die große Zahl neben jeder Mulde und Gewinnmulde zeigt, wie viele Bohnen darin liegen.</li>
    <li>Ein Goldring heißt: Diese Mulde kannst du spielen. Striche zeigen, wo die letzte Bohne gelandet ist.</li>
    <li>Zeig auf eine Mulde oder halte den Finger darauf. Dann siehst du, wo ihre letzte Bohne landen würde. Zieh den Finger zur Seite, wenn du es dir anders überlegst.</li>
    <li>Tipp aufs Brett, während die Bohnen wandern, dann beeilen sie sich.</li>
rules-keyboard = Mit Tastatur oder Screenreader
rules-keyboard-text = Jeder Zug wird angesagt, und jede Mulde sagt, wem sie gehört und wie viele Bohnen darin liegen.

rules-cpu = Wie stark ist der Computer?
rules-cpu-text = Er hat 21 Stufen von 400 bis 2400, jede mit Namen und Gesicht. Stufe 400 ist sanft genug für das erste Spiel mit fünf Jahren. „Leicht“ ist 700, „Normal“ 1200 und „Schwer“ 1800. Stufe 2400 spielt, so gut sie kann, und das ist oft perfekt. Die Zahlen sind unsere eigene Skala, keine Schachwertung.
rules-solve-html = Du spielst auf einem Holzbrett oder in einer anderen App? <a href="/solve">Übertrag das Brett hierher</a> und sieh die beste Zugfolge, mit Fangen oder Lawine.
rules-more-html = Noch Fragen? <a href="/faq">Hier sind die Antworten</a>.
