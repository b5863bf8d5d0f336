### The ladder, the rating, and saving progress.

play-vs-cpu = Contra CPU
next-up = Próximo rival
play-opponent = Jugar con { $name }
your-rating = Tu puntuación
rating-about = { $games ->
    [0] Cambia con las partidas que juegas sin Deshacer ni Pista.
    [one] Tras { $games } partida puntuada.
   *[other] Tras { $games } partidas puntuadas. Récord: { $best }.
}
rating-graph = { $games ->
    [0] Aún no hay partidas puntuadas
    [one] Tu puntuación pasó de { $first } a { $last } en una partida
   *[other] Tu puntuación pasó de { $first } a { $last } en las últimas { $games } partidas
}
ladder = La escalera
ladder-about = Cada rival que venzas te da una estrella. Sin ayuda, es dorada.
opponent-label = { $name } { $level }{ $standing ->
    [beaten] , le ganaste
    [helped] , le ganaste con ayuda
   *[unbeaten] {""}
}
course-progress = Llevas { $solved } de { $all }
practice-due = { $count ->
    [one] Un error por corregir
   *[other] { $count } errores por corregir
}
practice-next = { $days ->
    [1] Mañana hay más
   *[other] Más en { $days } días
}
practice-none = Aprende de tus partidas
daily-state = { $solved ->
    [true] Resuelto
   *[false] Sin resolver
}{ $days ->
    [0] {""}
    [one] {" "}· { $days } día
   *[other] {" "}· { $days } días
}

keep-progress = Conserva tu progreso
keep-progress-about = Todo está en este navegador, { $promised ->
    [true] que aceptó conservarlo.
   *[false] que podría borrarlo: Safari lo hace tras una semana sin visitas.
} En un archivo queda a salvo y puedes llevarlo a otro dispositivo.
keep-progress-blocked = El almacenamiento de este navegador está bloqueado, así que tu progreso no se guarda.
save-to-file = Guardar en un archivo
load-from-file = Cargar un archivo
file-offered = Busca «{ $file }» en tus descargas.
file-foreign = «{ $file }» no es un archivo de progreso de Kalah, así que no se cargó nada.
file-newer = «{ $file }» es de una versión más nueva de este sitio, así que no se cargó nada. Conéctate, recarga la página y prueba otra vez.
file-unreadable = No se pudo leer «{ $file }», así que no se cargó nada.
file-no-room = No se pudo guardar todo lo de «{ $file }»: el almacenamiento del navegador está bloqueado o lleno. Conserva el archivo.
file-loaded = «{ $file }» se combinó con lo que había aquí{ $games ->
    [0] {""}
    [one] {" "}y trajo una partida más
   *[other] {" "}y trajo { $games } partidas más
}.{ $damaged ->
    [true] {" "}Una parte estaba dañada y se quedó fuera.
   *[false] {""}
}
