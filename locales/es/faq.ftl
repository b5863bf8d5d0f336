### Questions and answers.

faq-title = Preguntas sobre Kalah
faq-description = Quién puede jugar al Kalah, cuánto cuesta, cómo invitar a alguien, cómo jugar sin conexión y qué guarda este sitio.
faq-heading = Preguntas y respuestas

faq-players = ¿Cuántas personas pueden jugar?
faq-players-answer = Dos. Juega con un amigo por enlace, en un mismo dispositivo o contra la CPU. Además, cada mesa admite { $spectators ->
    [one] a una persona
   *[other] hasta { $spectators } personas
} mirando.

faq-age = ¿Qué edad hay que tener?
faq-age-answer = Unos cinco años, o los que hagan falta para contar semillas. Es solo una guía: nunca preguntamos ni comprobamos la edad. No hay chat, y nadie puede llegar a tu mesa sin el enlace.

faq-cost = ¿Cuánto cuesta?
faq-cost-answer = Nada. Tampoco hay anuncios ni cuentas.

faq-length = ¿Cuánto dura una partida?
faq-length-answer = De cinco a diez minutos. Si no eliges un reloj, puedes parar y volver días después: nadie pierde por no estar.

faq-clock = ¿Podemos jugar con reloj, o una jugada al día?
faq-clock-answer = Sí. Pulsa Jugar, abre Detalles y elige un reloj: unos minutos por persona o días por turno. Quien se queda sin tiempo pierde, salvo que ya tenga más de la mitad de las semillas en su granero. Si el sitio deja de funcionar un rato, ese tiempo se devuelve.

faq-notices = ¿Puede avisarme cuando me toque?
faq-notices-answer = { $sends ->
    [true] Sí. En una mesa, abre Más y pulsa «Avísame cuando me toque». En un iPhone, agrega antes el sitio a la pantalla de inicio.
   *[false] Este sitio no envía notificaciones.
} En la portada y en Jugar siempre ves qué partidas te esperan. Si un navegador no puede avisarte, ofrece el botón Avisar, que comparte el enlace en tu chat.

faq-class = ¿Puede jugar toda una clase o un club?
faq-class-answer = Sí, hasta { $players } a la vez. Pulsa Jugar, «Una clase o un club» y «Abrir sala», y proyecta esa página. Cada cual escribe el código. El sitio forma las parejas de cada ronda, muestra todos los tableros y lleva la clasificación.

faq-phone = ¿Funciona en un teléfono?
faq-phone-answer = Sí, en el navegador y sin instalar nada. Si quieres, agrégalo a la pantalla de inicio desde el menú del navegador y se abrirá como una aplicación.

faq-invite = ¿Cómo invito a un amigo?
faq-invite-answer = Pulsa Jugar, luego «Abrir mesa» y luego Invitar. Envíale el enlace o deja que escanee el código. El asiento es para la primera persona que pulse Unirme.

faq-device = ¿Puedo seguir en otro dispositivo?
faq-device-answer = En una mesa, sí: abre Enlaces y envíate el enlace de regreso. No lo compartas, porque da acceso a tu asiento; si alguien lo consigue, cancélalo allí mismo. Las partidas con la CPU se quedan en el navegador donde empezaron.

faq-locked-out = Mi amigo se unió desde una aplicación de chat y ya no puede entrar. ¿Qué hacemos?
faq-locked-out-answer = El asiento se queda en el navegador que lo ocupó, así que debería bastar con tocar el enlace en el mismo chat. Si no funciona, abre Más, Enlaces y «¿Tu rival no puede entrar?». Tendrás una mesa nueva con las mismas jugadas y otra invitación para enviar.

faq-offline = ¿Puedo jugar sin conexión?
faq-offline-answer = Sí. Después de la primera visita, las reglas, la CPU, las partidas en un dispositivo, los repasos, el solucionador, el curso y los retos funcionan sin internet. Solo las mesas con amigos necesitan conexión.

faq-avalanche = ¿Puedo jugar con avalancha, o con un tablero al azar?
faq-avalanche-answer = Sí. Pulsa Jugar y abre Detalles. Allí puedes elegir la siembra en avalancha, un inicio al azar, un inicio justo (un empate demostrado) o una ventaja para quien tenga menos edad.
faq-solve = ¿Puede decirme la mejor jugada en mi propio tablero?
faq-solve-answer = Sí. Abre «Resolver un tablero» y copia los hoyos de un tablero de madera o de otra aplicación, con capturas o con avalancha. Verás al momento el mejor turno completo, que suele quedar demostrado unos segundos después.
faq-better = ¿Cómo puedo mejorar?
faq-better-answer = Abre Aprender. Hay una escalera de 21 rivales, un curso corto y una práctica hecha con tus propios errores. Al acabar cualquier partida, Repasar te muestra dónde se decidió y por qué.
faq-progress = ¿Se guarda mi progreso?
faq-progress-answer = Se queda en tu navegador, y le pedimos que lo conserve. Safari borra los datos de un sitio tras una semana sin visitas, salvo que esté en tu pantalla de inicio. Para no perderlo, o para llevarlo a otro dispositivo, abre Aprender y pulsa «Guardar en un archivo».
faq-languages = ¿Está en mi idioma?
faq-languages-answer = Pulsa el globo terráqueo de arriba, o Más y luego Idioma. En una mesa, cada cual ve el suyo. Las traducciones las escribió un modelo de lenguaje y aún no las han revisado hablantes nativos.
faq-stored = ¿Qué se guarda, y por cuánto tiempo?
faq-stored-answer = De cada mesa, el servidor guarda los nombres que se escribieron y las jugadas de todas sus partidas. { $retention } Las cookies recuerdan tus asientos y tu idioma. Las demás partidas y tus ajustes se quedan en tu navegador. No se envía nada a nadie más, salvo que actives las notificaciones.

faq-children = ¿Qué guarda una sala sobre los niños?
faq-children-answer = El nombre que cada uno escribió o recibió, sus jugadas y sus resultados. Basta con el nombre de pila o con uno inventado. Una cookie les guarda el lugar, y la sala conserva, de forma codificada, las primeras direcciones de red desde las que se usó, para que una escuela nunca se quede sin acceso. Solo quien organiza ve la lista de nombres; quien juega ve el de su rival. Las salas nunca aparecen en listas ni en buscadores. { $retention }

faq-sent = ¿Qué envía una notificación, y a través de quién?
faq-sent-answer = El nombre de tu rival, lo que pasó, el enlace de la mesa y cuántas partidas te esperan. Viaja por el servicio de notificaciones de tu navegador, que es de Google, Apple, Mozilla o Microsoft. Va cifrada, así que el servicio solo sabe que este sitio envió algo a tu dispositivo, y cuándo. Guardamos la dirección de notificaciones de tu dispositivo hasta que las desactives o pulses Olvídame.

faq-clear = ¿Cómo borro mis datos de un dispositivo compartido?
faq-clear-answer = Pulsa Jugar y luego Olvídame. Antes de borrar nada, verás lo que se perdería.
