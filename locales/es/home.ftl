### "Your games", "Forget me", and what moves on the front page.

game-state = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
} · { $when }
just-now = ahora mismo
minutes-ago = { $count ->
    [one] hace un minuto
   *[other] hace { $count } minutos
}
hours-ago = { $count ->
    [one] hace una hora
   *[other] hace { $count } horas
}
days-ago = { $count ->
    [one] hace un día
   *[other] hace { $count } días
}
your-games = Tus partidas
time-to-go = quedan { $time }
offer-waits = { $proposal ->
    [draw] Propuesta de empate
    [takeback] Propuesta de retroceder
   *[rematch] Propuesta de revancha
}
tables-need-network = { $listed ->
    [true] No hay conexión con el sitio, así que las partidas con amigos pueden haber cambiado.
   *[false] Las partidas con amigos aparecerán cuando tengas conexión.
}
row-button = { $action ->
    [away] Apartar
    [back] Recuperar
   *[remove] Quitar
}: { $title }. { $headline }, { $state }
not-put-away = No se pudo conectar con el sitio, así que la partida sigue donde estaba.
table-put-away = La partida queda apartada hasta que pase algo en ella. La encontrarás en «Ver más».
game-removed = Se quitó la partida.
put-back = Recuperarla
game-put-back = La partida está de vuelta.
show-more = Ver más

forget-me = Olvídame
forget-question = ¿Te olvidamos en este dispositivo?
forget-yes = Sí, olvídame
forget-losses = Asientos que se perderían: { $known ->
    [unknown] ninguno mientras no haya conexión con el servidor
    [none] ninguno
   *[some] { $seats }
}. Partidas guardadas que se perderían: { $games }.
forget-unsent = Se perdería una jugada o una petición que aún no se ha enviado.
forget-rooms = Perderías tu lugar en { $count ->
    [one] una sala
   *[other] { $count } salas
}. Si organizas alguna, copia antes el enlace privado que hay en sus Ajustes.
forget-notices = Este dispositivo dejaría de avisarte cuando te toque.
forget-progress = Perderías tu escalera, tu puntuación, el curso y la práctica. Para conservarlo todo, guárdalo antes en un archivo, desde Aprender.
forget-streak = Perderías tu racha de retos y tu mejor racha.
forget-settings = Perderías tus ajustes (velocidad, sonido y demás) y las últimas opciones de partida que elegiste.
forget-advice = Para conservar un asiento, copia antes su enlace de regreso fuera de este dispositivo: abre la mesa y luego Enlaces.
forgotten = Este navegador ya te olvidó.
forgotten-offline = Se borraron las partidas guardadas y los ajustes. Para borrar también tus asientos, vuelve a intentarlo con conexión.

lesson-wrong = Ese no: termina en el { $landing }. ¡Prueba otra vez!
continue-game = Continuar
your-room = Volver a tu sala
continue-any = Tus partidas
continue-your-turn = Te espera: { $name }
continue-awaited = { $count ->
    [one] Te espera una partida
   *[other] Te esperan { $count } partidas
}
