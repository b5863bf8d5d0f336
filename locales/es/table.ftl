### A table shared through the server.

invite-link = Invitar
seat-a-cpu = Poner CPU
take-back = Retroceder
offer-draw = Pedir empate
rematch = Revancha
accept = Aceptar
decline = Rechazar
withdraw = Retirar
links = Enlaces
back-to-room = Volver a la sala
seat-cpu-question = ¿Jugar con la CPU en esta mesa?
seat-cpu-yes = Poner a la CPU
finished-games = Repasar una partida

tab-title = { $turn ->
    [yours] Te toca ·{" "}
   *[theirs] {""}
}{ $players } · Kalah
note-here = aquí
note-away = ausente
note-score = { $points } pts.
player-here = { $name } está aquí.
player-away = { $name } está ausente.
you-are-watching = Estás mirando.
watching = { $count } mirando.
send-new-invite = Envía a tu rival el nuevo enlace de invitación.
ask-for-invite = Este enlace es para mirar. Para ocupar el asiento libre, pídele a { $name } el enlace de invitación.

sending = { $held ->
    [true] { $waiting ->
        [resignation] Tu rendición está en espera
       *[move] Tu jugada está en espera
    }
   *[false] { $waiting ->
        [resignation] Enviando tu rendición…
       *[move] Enviando tu jugada…
    }
}
move-overtaken = Tu jugada se anuló: la partida ya había cambiado.
move-refused = Tu jugada se anuló. { $reason }
command-overtaken = Justo entonces cambió algo en la mesa, así que no se envió.
caught-up = La mesa cambió desde la última vez que la viste.

connection-lost = Se perdió la conexión. { $waiting ->
    [move] Tu jugada se enviará cuando vuelva.
    [resignation] Tu rendición se enviará cuando vuelva.
    [request] Tu petición se enviará cuando vuelva.
   *[nothing] Reconectando…
}
unreachable = No hay conexión con el servidor. Seguimos intentándolo…
connection-back = Volvió la conexión.
connected = Ya tienes conexión.

confirm-my-moves = Confirmar mis jugadas
confirm-move = Confirmar
confirm-pit = ¿Sembrar el hoyo { $number }? Púlsalo otra vez, o pulsa Confirmar.
move-cancelled = No se sembró nada.

tell-me = Avísame
notices-title = Avísame cuando me toque
notices-turn-on = Activar
notices-turn-off = Desactivar
notices-off = Este dispositivo puede avisarte cuando tu rival se une, juega o propone algo, y decirte cómo termina una partida. Ahora los avisos están desactivados.
notices-asking = Un momento…
notices-on = Avisos activados. Este dispositivo te contará lo que pasa en tus mesas cuando no las estés mirando.
notices-cannot = { $why ->
    [iphone] En un iPhone o iPad, agrega antes esta página a la pantalla de inicio: pulsa Compartir, elige la opción de la pantalla de inicio y ábrela desde allí.
    [http] Este sitio usa http sin cifrar, y así los navegadores no permiten notificaciones.
    [browser] Este navegador no tiene notificaciones. Los de las aplicaciones de chat casi nunca las tienen.
    [site] Este sitio no envía notificaciones.
    [blocked] Tu navegador no permitió las notificaciones. Puedes permitirlas en sus ajustes para este sitio.
    [service] Tu navegador no pudo activar las notificaciones. Quizá estén bloqueadas para este sitio o en las ventanas privadas.
   *[unreached] No se pudo conectar con el sitio, así que no cambió nada. Prueba otra vez.
}
nudge-label = También puedes avisar a tu rival: envía este enlace por tu chat
nudge = Avisar
nudge-text = Nuestra partida de Kalah te espera.
