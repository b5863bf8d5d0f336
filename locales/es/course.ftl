### The course and practice.

chapter-task = { $chapter ->
    [counting] Termina en tu granero
    [captures] Busca la mejor captura
    [chains] Juega una y otra vez
    [defence] Salva tus semillas
    [laps] Da la vuelta y captura
    [traps] Prepara una trampa
    [hoarding] Deja tus semillas en casa
    [starving] Deja a Norte sin semillas
   *[opening] Busca el mejor comienzo
}
chapter-advice = { $chapter ->
    [counting] Cuenta los pasos desde cada hoyo. ¿Cuál tiene las semillas justas?
    [captures] Termina en un hoyo tuyo vacío que tenga enfrente uno lleno.
    [chains] El orden importa. Cada jugada cambia los hoyos por los que pasa.
    [defence] ¿A qué hoyo vacío puede llegar Norte? ¿Qué hay enfrente?
    [laps] Un puñado grande vuelve a tu fila. ¿Dónde termina?
    [traps] Prepara una captura que a Norte le cueste evitar.
    [hoarding] Lo que quede en tu fila será tuyo al final.
    [starving] No le des semillas a Norte y su fila se vaciará pronto.
   *[opening] Suele convenir un turno extra. Y también cuidar tus semillas.
}
chapter-about = { $chapter ->
    [counting] El hoyo 6 está a un paso de tu granero; el 5, a dos, y así los demás. Si un hoyo tiene tantas semillas como pasos, terminas en el granero y juegas otra vez.
    [captures] Si tu última semilla cae en un hoyo vacío de tu fila, se lleva las de enfrente. Mira primero tus hoyos vacíos y luego cuenta hacia atrás.
    [chains] Un turno extra puede traer otro, porque cada semilla que sueltas cambia un hoyo. Suele convenir empezar por el hoyo más cercano a tu granero.
    [defence] Antes de jugar, imagina el turno de Norte. Si puede capturarte un hoyo lleno, siémbralo, o cambia los hoyos de Norte para que no le salga la captura.
    [laps] Un puñado de ocho o más puede cruzar la fila de Norte y terminar en la tuya. Con trece justas termina en el hoyo del que salió, que está vacío.
    [traps] Una jugada tranquila puede vaciar un hoyo o cargar el anterior. Si Norte no puede evitar la captura sin perder aún más, la trampa está lista.
    [hoarding] Cuando una fila se vacía, te quedas con lo que haya en la tuya. No toques los hoyos muy llenos y haz jugadas pequeñas que no salgan de casa.
    [starving] Norte tiene que jugar, aunque vacíe su fila. Haz jugadas que no lleguen hasta ella y la partida terminará con tu fila todavía llena.
   *[opening] El mejor comienzo es el hoyo 3, que da un turno extra, y luego el 6. Si empieza tu rival, muchas veces puedes responder con otro turno extra.
}
exercises = Posiciones
exercise-note = { $name } · { $step } de { $steps }
exercise-label = Posición { $step }{ $solved ->
    [true] , resuelta
   *[false] {""}
}
exercise-right = Lo mejor es { $moves }.
exercise-wrong = { $pit } termina en el { $landing }.
no-such-exercise = El curso no tiene ese capítulo o esa posición.
keep-going = ¡Bien! Sigue así
well-done = Muy bien
course-end = Llegaste al final del curso
progress-not-saved = Esto no se está guardando: el almacenamiento del navegador está bloqueado o lleno.
not-quite = Casi, casi
the-answer = La solución
checking = Comprobando la jugada…
back-to-learn = Volver a Aprender

practice-about = Son posiciones de tus propias partidas, giradas para que seas Sur. Cada una que corrijas volverá al cabo de 1, 3, 7, 16 y 35 días.
practice-note = { $count ->
    [0] listo por hoy
    [one] queda { $count }
   *[other] quedan { $count }
}
find-best-move = Busca la mejor jugada
you-once-played = En tu partida sembraste el hoyo { $number }. Hay algo mejor.
looking-for-mistakes = Mirando tu última partida…
nothing-to-practise = Nada que practicar por ahora
practice-empty = Juega una partida. Si cometes algún error, aparecerá aquí.
practice-back-in = { $days ->
    [1] El próximo error vuelve mañana.
   *[other] El próximo error vuelve en { $days } días.
}
