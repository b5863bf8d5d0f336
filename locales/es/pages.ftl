### Pages that the server renders.

site-name = Kalah
site-description = Juega al Kalah (mancala) con un amigo o con la CPU.
site-navigation = Sitio
nav-rules = Reglas
nav-learn = Aprender
nav-analysis = Análisis
nav-faq = Preguntas
footer = Jugar es gratis. Sin cuentas, sin anuncios y sin rastreo.
start-download = El juego aún no se ha descargado. Revisa tu conexión; esta página lo seguirá intentando.
start-browser = El juego no funciona en este navegador: necesita WebAssembly. Actualízalo o prueba con otro.
play = Jugar

learn-tile = Mejora tu juego
learn-title = Mejora en Kalah: escalera, curso y práctica
learn-description = Sube una escalera de 21 rivales, haz un curso corto de Kalah (mancala) y aprende de tus errores. Es gratis y funciona sin conexión.
learn-heading = Mejora tu juego
course-title = Curso de Kalah
practice-title = Corrige tus errores de Kalah

play-title = Jugar al Kalah
play-description = Empieza una partida de Kalah con un amigo por enlace, con la CPU o con alguien a tu lado.
play-heading = ¿Con quién juegas?
young-player = Para peques
young-player-about = Tres semillas, sin capturas, siembra lenta y una CPU amable.
ladder-link-about = 21 rivales por vencer, desde un pollito hasta un dragón.
a-friend = Un amigo o amiga
a-friend-about = Abre una mesa y envíale el enlace.
open-table = Abrir mesa
the-cpu = La CPU
the-cpu-about = Siempre lista, incluso sin conexión.
play-the-cpu = Jugar con la CPU
beside-you = Alguien a tu lado
beside-you-about = Por turnos, en este dispositivo.
play-on-this-device = Jugar en este dispositivo

your-name = Tu nombre
your-side = Tu lado
goes-first = empieza
goes-second = va después
random = Al azar
toss-a-coin = por sorteo
as-north = como Norte
random-side = lado al azar
strength = Dificultad
level = Nivel
any-level = Cualquier nivel
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-named = { $level } ({ $name })
details = Detalles
capture-rule = Captura
capture-name = { $capture ->
    [off] Ninguna
    [empty] En vacío
   *[standard] Estándar
}
sowing-rule = Siembra
sowing-name = { $sowing ->
    [avalanche] Avalancha
   *[single] Simple
}
sowing-about = { $sowing ->
    [avalanche] sigue y sigue
   *[single] un puñado
}
start = Inicio
deal-name = { $deal ->
    [random] Al azar
    [fair] Justo
   *[usual] Clásico
}
deal-about = { $deal ->
    [random] desigual
    [fair] da empate
   *[usual] hoyos iguales
}
clock = Reloj
no-clock = Sin reloj
usual-game = Volver al juego clásico
head-start = Ventaja
no-head-start = Ninguna
seeds-per-pit = Semillas por hoyo
capture-about = { $capture ->
    [off] más fácil
    [empty] siempre suma
   *[standard] la de siempre
}

name-moods = Ágil, Alegre, Amable, Audaz, Feliz, Fuerte, Genial, Leal, Valiente, Veloz
name-animals = Cebra, Colibrí, Delfín, Garza, Halcón, Koala, Lémur, Nutria, Panda, Tejón
suggested-name = { $animal } { $mood }

local-description = Juega al Kalah (mancala) en tu navegador. Es gratis y funciona sin conexión.
cpu-title = Kalah contra la CPU
one-device-title = Kalah para dos en un dispositivo
analysis-title = Tablero de análisis de Kalah
analysis-description = Repasa una partida de Kalah o explora cualquier posición, con valores demostrados por un solucionador.
play-from-here = Jugar desde esta posición
solve-heading = Resolver un tablero
solve-title = Solucionador de mancala: el mejor turno en cualquier tablero de Kalah
solve-description = Copia en unos toques un tablero con capturas o avalancha y descubre su mejor turno, demostrado. Gratis y en tu teléfono.
puzzles-title = Retos de Kalah
puzzles-description = Un reto de Kalah cada día, y todos los demás que quieras. Cada uno tiene una sola solución, demostrada.
table-title = Una partida de Kalah
table-description = Mira en vivo esta partida de Kalah (mancala).
needs-scripts = Para mover las semillas hace falta JavaScript. Actívalo, por favor.

keys = Teclas
key-enter = Enter
key-space = Espacio
keys-arrows = Ir de un hoyo a otro
keys-sow = Sembrar este hoyo
keys-digits = Sembrar uno de tus hoyos
keys-rows = Leer la fila de Sur o la de Norte
keys-read = Leer el marcador o el último turno
keys-replay = Volver a ver el último turno
keys-undo-hint = Deshacer, pista
keys-flip-mute = Girar, silenciar
keys-step = Ir atrás o adelante en el análisis

invite-a-friend = Invita a alguien
invite-label = El asiento es para quien primero pulse Unirme
watch-label = Enlace para mirar: para quien quiera ver la partida
resume-label = Enlace de regreso: tu asiento en otro dispositivo. No lo compartas
cancel-links = Cancelar los enlaces de regreso anteriores
cancel-links-question = ¿Cancelar tus enlaces de regreso anteriores?
cancel-links-about = Los enlaces que copiaste dejarán de funcionar, y tus otros dispositivos perderán este asiento. Este navegador lo conserva y recibe un enlace nuevo.
cancel-links-invite = Tu invitación también cambiará, así que vuelve a enviarla.
cancel-links-yes = Sí, cancelarlos
links-cancelled = Enlaces anteriores cancelados
links-cancelled-about = Ahora solo este navegador tiene tu asiento. El nuevo enlace de regreso está en la mesa, en Enlaces.
carry-on = ¿Tu rival no puede entrar?
carry-on-question = ¿Seguir en una mesa nueva?
carry-on-about = Si { $name } se unió en un navegador y ahora está en otro, no puede llevarse su asiento. La mesa nueva tendrá la misma partida, con sus jugadas, y otra invitación para que la envíes.
carry-on-old-table = Esta mesa se queda como está, y { $name } conserva su asiento en ella. Estará apartada hasta que alguien juegue allí.{ $timed ->
    [true] {" "}Los relojes de la mesa nueva esperarán a que los dos lados vuelvan a jugar.
   *[false] {""}
}
carry-on-yes = Abrir la mesa nueva
carry-on-needless-title = No hay partida que continuar
carry-on-needless = { $reason ->
    [not_started] El otro asiento sigue libre, así que tu enlace de invitación aún sirve.
    [in_room] En una sala, quien organiza puede pasar a alguien a otro dispositivo.
    [seat_taken] La CPU ocupa el otro asiento.
   *[game_over] Esta partida terminó. Si quieres otra, abre una mesa nueva desde Jugar.
}
qr-code = El mismo enlace en un código QR
loopback-html = <b class="alert">Este enlace solo funciona en este equipo.</b> Para llegar a otros dispositivos, inicia el servidor con <code>--listen 0.0.0.0:3000</code> y ábrelo con la dirección de red de este equipo, o configura <code>--public-url</code>.

card-description = Kalah es un juego rápido de sembrar semillas. Es gratis y no hay que instalar nada.
invited = { $name } te invita a jugar al Kalah
join = Unirme
own-invite = Esta es tu propia invitación
take-other-seat = Ocupar el otro asiento en esta pestaña
back-to-my-seat = Volver a mi asiento
terms = Serás { side }{ $order ->
    [first] {" "}y empiezas tú
    [second] {" "}y empieza tu rival
    [yours] . La partida lleva { moves-made } y te toca a ti
   *[theirs] . La partida lleva { moves-made } y el próximo turno es el tuyo
}.
moves-made = { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}
terms-usual = Las reglas son las de siempre.
terms-options = En esta partida: { $options }.
new-to-kalah = ¿No conoces el Kalah?
read-the-rules = Las reglas se leen en dos minutos.
back-to-invite = Volver a tu invitación

seat-taken = Este asiento está ocupado
seat-taken-by-person = Alguien se unió ya a esta mesa, pero puedes mirar. ¿Fuiste tú, desde una aplicación de chat u otro navegador? Entonces vuelve a tocar el enlace en el chat. O pídele a { $name } que abra Más, Enlaces y «¿Tu rival no puede entrar?», y recibirás otra invitación a la misma partida.
seat-taken-by-cpu = { $name } está jugando con la CPU en esta mesa. Puedes mirar o pedir otra invitación.
watch-the-game = Mirar la partida
start-your-own = Empezar la tuya

resume-title = Sigue con tu partida
resume-about = Este enlace trae el asiento de { $name } a este navegador.
resume-my-seat = Recuperar mi asiento

start-a-game = Empezar una partida
table-not-here = Esta mesa no está aquí
table-not-here-about = Caducó, o su enlace no se copió completo. { $retention }
did-not-work = Eso no funcionó
not-found = Un hoyo vacío
not-found-about = No hay ninguna página en esta dirección.
no-connection = Sin conexión
no-connection-about = No hay conexión con el sitio, y esta página la necesita. Las partidas en este dispositivo funcionan sin ella.

days = { $days ->
    [1] un día
    [365] un año
   *[other] { $days } días
}
retention = Una mesa a la que nadie se une se guarda durante { $unjoined }; las demás, durante { $joined } desde su última jugada.
