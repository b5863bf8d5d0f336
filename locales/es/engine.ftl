### The CPU's worker, and notation that cannot be read.

engine-not-downloaded = La CPU aún no se ha descargado. Revisa tu conexión.
engine-cannot-start = La CPU no pudo arrancar en este navegador. Probando otra vez.
engine-stopped = La CPU se detuvo, quizá por falta de memoria. Arrancando de nuevo.

bad-link = Este enlace tiene un error: { $reason }.
bad-side = el lado debe ser S (Sur) o N (Norte)
bad-capture = la regla de captura debe ser standard, empty u off
bad-sowing = la siembra debe ser single o avalanche
bad-deal = el inicio debe ser usual, random o fair
bad-head = la ventaja debe indicar un lado y de 1 a 6 semillas, como S3
avalanche-captures = en la siembra en avalancha no se captura, así que no lleva regla de captura
no-fair-start = el inicio justo solo está demostrado con 3 o 4 semillas, y con captura estándar o avalancha
already-started = «{ $parameter }» prepara una partida nueva, así que no sirve para una que ya está preparada
bad-clock = el reloj debe indicar segundos e incremento, como 180+2 (de 10 a 10800, y hasta 600), o de 1 a 14 días, como 3d
bad-seeds = las semillas por hoyo deben ser 3, 4, 5 o 6
bad-level = el nivel debe ir de 400 a 2400, de 100 en 100
bad-grade = la dificultad debe ser easy, medium o hard
bad-theme = el tema debe ser capture, chain, rescue, trap, tempo o sweep
bad-number = «{ $parameter }» debe ser un número entero

position-shape = una posición lleva la fila de Sur, la de Norte y el lado que juega, como 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S
position-row = la fila de { side } debe tener seis hoyos y un granero, como 4,4,4,4,4,4:0
position-count = el { $place } debe tener un número entero de semillas
position-turn = el lado que juega debe ser S o N, o bien - si la partida terminó
position-too-many = en una posición caben como máximo { $most } semillas, o { $all } si hay ventaja en un granero
position-empty-row = la fila de { side } está vacía, así que la partida terminó y nadie puede jugar
position-not-swept = una partida terminada (con /- al final) tiene todas las semillas en los graneros

bad-move = no se puede hacer la jugada { $number }, porque { $reason }
move-control-code = un carácter de control no es una jugada
move-stray = «{ $character }» no es una jugada; escríbelas así: S3 S6 N2
move-maybe-number = esto puede ser una jugada o su número; escribe las jugadas así: S3 S6 N2
move-maybe-score = esto puede ser un marcador o varias jugadas; escríbelas sin marcador, así: S3 S6 N2
move-no-number = a { $letter } le falta un número de hoyo del 1 al 6
move-no-such-pit = no existe el hoyo { $number }; los hoyos van del 1 al 6
illegal-game-over = la partida ya terminó
illegal-empty = { $pit } está vacío
illegal-out-of-turn = { $pit } es { $side ->
    [S] un hoyo de Sur y le toca a Norte
   *[N] un hoyo de Norte y le toca a Sur
}
