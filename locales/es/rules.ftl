### The front page.

rules-title = Kalah (mancala): aprende las reglas y juega gratis
rules-description = Aprende Kalah, un juego de mancala, en dos minutos. Luego juega con un amigo por enlace, o con la CPU incluso sin conexión. Gratis y sin cuenta.
rules-heading = Kalah, el juego de sembrar semillas
rules-lede = Toma un puñado de semillas y suéltalas una a una por el tablero. Gana quien junte más. Si sabes contar, sabes jugar.
rules-opening-caption = Todo listo: cuatro semillas en cada hoyo, y empieza Sur.
rules-facts-html = <li><b>2</b> personas</li> <li><b>5–10</b> minutos</li> <li><b>5+</b> años</li>
    <li><b>12</b> hoyos</li> <li><b>2</b> graneros</li> <li><b>48</b> semillas</li>
rules-changed-html = Estas reglas cambiaron por última vez el <time datetime="2027-01-05">5 de enero de 2027</time>.

rules-family = De una familia muy antigua
rules-family-text = El mancala no es un solo juego, sino cientos: una antigua familia de juegos de siembra de África, Oriente Medio y Asia. El Kalah es solo uno de ellos, y es moderno. Suele ser el que viene en las cajas que dicen «mancala».

rules-how = Cómo se juega
rules-how-html = Juegan dos: Sur y Norte. Cada cual tiene una fila de seis <b>hoyos</b> pequeños y, al final de esa fila, un gran <b>granero</b>. Se trata de juntar en tu granero más semillas que tu rival en el suyo. Siempre empieza Sur, y después ya no se puede cambiar de lado.

rules-sow = Siembra
rules-sow-text = Elige un hoyo de tu fila que tenga semillas y sácalas todas. Sigue las flechas, al revés que las agujas del reloj, y deja una semilla en cada lugar por el que pases. Tu granero recibe una. El de tu rival te lo saltas. Un puñado muy grande da la vuelta entera y deja también una semilla en el hoyo del que salió.
rules-sow-caption = Sur sembró el hoyo S5. Sus cuatro semillas cayeron en S6, el granero de Sur, N1 y N2.

rules-again = Juega otra vez
rules-again-text = Si tu última semilla cae en tu granero, ganas un turno extra, salvo que esa jugada termine la partida. Puedes hacerlo una y otra vez.
rules-again-task = Prueba: ¿qué hoyo termina en tu granero?
rules-again-praise = ¡Sí! Jugarías otra vez.

rules-capture = Captura
rules-capture-text = Si tu última semilla cae en un hoyo vacío de tu fila, mira el hoyo de enfrente. ¿Tiene semillas? Entonces van todas a tu granero, junto con tu última semilla. Si el hoyo de enfrente está vacío, no capturas nada. En los dos casos, tu turno termina.
rules-capture-task = Prueba: termina en tu hoyo vacío.
rules-capture-praise = ¡Sí! Seis semillas para tu granero.

rules-sweep = Recoge y cuenta
rules-sweep-text = La partida termina en cuanto una de las filas queda vacía, sin importar quién la vació. Las semillas de la otra fila se recogen y van al granero de ese lado. Gana el granero más lleno; si están iguales, hay empate. Tener más de la mitad de las semillas no acaba la partida antes de tiempo.
rules-sweep-task = Prueba: siembra tu última semilla.
rules-sweep-praise = Norte recoge, ¡pero ganas tú por 26 a 22!

rules-options = Otras formas de jugar
rules-options-text = Las encontrarás en Detalles, al preparar una partida.
rules-seeds-text = Empieza con 3, 4, 5 o 6. Lo normal son cuatro. Con más semillas, la partida es más larga y hace pensar más.
rules-captures-html = <li><b>Estándar</b> es la regla 3 de arriba.</li>
    <li><b>Ninguna</b> quiere decir que nunca se captura. Es más fácil para los más pequeños.</li>
    <li><b>En vacío</b> manda tu última semilla a tu granero aunque el hoyo de enfrente esté vacío. Es la regla que usan quienes investigan el Kalah.</li>
rules-empty-caption = Con la regla «en vacío»: la última semilla de Sur cayó en S6, sin nada enfrente, y aun así fue al granero.

rules-avalanche-text = Si tu última semilla cae en un hoyo que ya tenía semillas, de cualquiera de las dos filas, sácalas todas y sigue sembrando. Si la última cae en un hoyo vacío, tu turno termina. Si cae en tu granero, juegas otra vez. No se captura nada. Solo al parar se mira si hay una fila vacía.
rules-avalanche-task = Prueba: ¿qué hoyo sigue hasta tu granero?
rules-avalanche-praise = ¡Sí! Dos puñados, y jugarías otra vez.
rules-starts-html = <li><b>Clásico</b> pone la misma cantidad en cada hoyo. Con juego perfecto, Sur gana por 8, y por 42 con avalancha.</li>
    <li><b>Al azar</b> reparte las mismas semillas de forma desigual, sin dejar hoyos vacíos.</li>
    <li><b>Justo</b> es un inicio al azar que, según ha demostrado el solucionador, acaba en empate, así que no favorece a nadie. Se juega con 3 o 4 semillas, y con captura estándar o avalancha.</li>
rules-clock-text = Solo hay reloj si lo eliges: 3, 5 o 10 minutos por persona, con unos segundos más en cada turno, o 1, 3 o 7 días por turno. Los relojes arrancan cuando los dos lados han jugado, y se paran mientras caen las semillas. Si se te acaba el tiempo, pierdes, salvo que ya tengas más de la mitad de las semillas en tu granero.
rules-head-text = Un lado empieza con hasta seis semillas extra en su granero. Así, un niño o una niña puede ganarle a un adulto que juega en serio. En la revancha, la ventaja sigue siendo de la misma persona.

rules-reading = Cómo leer el tablero
rules-reading-html = <li>Sur está abajo. En un teléfono, el tablero se pone de pie, con Sur a la izquierda. El botón Girar le da la vuelta.</li>
    <li>El número grande junto a cada hoyo y granero dice cuántas semillas tiene.</li>
    <li>Un aro dorado indica que puedes jugar ese hoyo. Las rayitas marcan dónde cayó la última semilla.</li>
    <li>Señala un hoyo, o deja el dedo encima, para ver dónde caería su última semilla. Si cambias de idea, desliza el dedo hacia fuera.</li>
    <li>Toca el tablero mientras se mueven las semillas para que vayan más rápido.</li>
rules-keyboard = Con teclado o lector de pantalla
rules-keyboard-text = Todas las jugadas se anuncian, y cada hoyo dice de quién es y cuántas semillas tiene.

rules-cpu = ¿Juega bien la CPU?
rules-cpu-text = Tiene 21 niveles, del 400 al 2400, cada uno con su nombre y su cara. El 400 es tan suave que sirve para una primera partida a los cinco años. Fácil es 700, Normal es 1200 y Difícil es 1800. El 2400 juega lo mejor que puede, muchas veces a la perfección. Los números son una escala nuestra, no una puntuación de ajedrez.
rules-solve-html = ¿Juegas en un tablero de madera o en otra aplicación? <a href="/solve">Copia aquí el tablero</a> para ver el mejor turno, con capturas o con avalancha.
rules-more-html = ¿Más dudas? <a href="/faq">Lee las preguntas y respuestas</a>.
