### Why the server said no.

refused-illegal = Esa jugada no vale: { $reason }.
refused-late = Eso llegó tarde: la mesa ya había cambiado.
refused-not-your-turn = No te toca.
refused-not-started = Para eso, espera a que alguien ocupe el otro asiento.
refused-game-over = Esta partida terminó.
refused-out-of-time = Se acabó el tiempo.
refused-still-playing = Termina esta partida antes de la revancha.
refused-nothing-to-take-back = No tienes jugadas para retroceder.
refused-cpu-plays-on = La CPU no acepta empates.
refused-offer-gone = Esa propuesta ya no sigue en pie.
refused-own-offer = Solo tu rival puede aceptar tu propuesta.
refused-seat-taken = Alguien ya ocupó este asiento.
refused-not-your-seat = Este navegador no tiene ese asiento.
refused-wrong-link = Este enlace no sirve para su mesa. Se canceló o no se copió completo.

refused-in-room = En las partidas de una sala no se puede retroceder, no hay revanchas ni enlaces privados, y el repaso se hace entre rondas.
name-empty = Escribe un nombre para que tu rival sepa quién eres.
name-too-long = Ese nombre es demasiado largo. Puede tener hasta { $most } letras.
bad-subscription = Eso no es una suscripción de notificaciones de un navegador.
unknown-push-service = Este sitio no envía notificaciones por el servicio que usa tu navegador.
no-table = No hay ninguna mesa en esta dirección. Puede que haya caducado.
no-game = Esta mesa no tiene ninguna partida terminada con ese número.
bad-option = No se puede preparar esa partida: { $reason }.
spent-link = Este enlace se abrió aquí antes de pulsar «Olvídame», así que ya no le da el asiento a este navegador. En cualquier otro sigue funcionando.
request-unclear = El sitio no entendió esa petición.
no-cookie = El asiento se guarda con una cookie, y este navegador no envió ninguna. Permite las cookies y prueba otra vez.
foreign-origin = Esta petición vino de otro sitio, así que se rechazó. Si este sitio está detrás de un proxy que cambia su dirección, quien lo administra debe configurar --public-url.
too-large = Esta petición es demasiado grande. El límite es de { $bytes } bytes.
too-many = { $limit ->
    [tables] Demasiadas mesas nuevas
    [sockets] Demasiadas mesas abiertas
    [messages] Demasiados mensajes
    [rooms] Demasiadas salas nuevas
    [guesses] Demasiados códigos incorrectos
   *[requests] Demasiadas peticiones
} desde tu red. Espera un momento, por favor.
server-full = El servidor está lleno. Prueba otra vez dentro de un rato.
gallery-full = No cabe más público. Entrarás cuando alguien salga.
table-damaged = Los datos de esta mesa están dañados y no se puede abrir. Quien administra el sitio puede ver cuál es.
storage-failed = El servidor no puede guardar partidas ahora. No se perdió nada; prueba otra vez.
