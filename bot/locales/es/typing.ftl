### Commands as people type them.

which-game = ¿Qué juego?
no-tables = Ahora mismo no juega nadie aquí. ¿Jugamos?
ask-again = Eso fue hace rato y ya no lo tengo. Envíalo otra vez, por favor.
unknown-short-command = No conozco «{ $word }». Con /help verás lo que sé hacer.

button-add-to-group = Añadir a un grupo de Telegram
button-copy = Copiar el comando
code-shape = Eso no parece un código. Un código tiene ocho letras y números, como ABCD-2345, y nunca lleva 0, 1, I, L ni O.
join-which = ¿Qué puesto quieres? Si tienes un código de otro chat, envíalo así: «{ $command } join ABCD-2345».

zone-which = Eso coincide con varias zonas horarias. ¿Cuál tiene tu hora?
zone-set-by-clock = Hora local: { $zone }. Si donde vives se cambia la hora en primavera y otoño, mejor dime tu ciudad.

file-offer = Es un tablero de { $title }. ¿Jugamos en él?
file-offer-named = Es «{ $name }», un tablero de { $title }. ¿Jugamos en él?
button-play-on-it = Usar este tablero
file-no-board = Ese archivo no es un tablero.
file-is-picture = Eso es una imagen y no puedo convertirla en tablero: un tablero propio es un archivo de texto. ¿Jugamos en uno de los míos?
option-own-board-unnamed = Tablero: el tuyo.

## What people may type, with commas between. A word counts in English, and in the language of the
## person or of the chat.
## Case, accents, spaces and punctuation do not matter.

typed-polite = por favor, porfa, porfis, gracias, muchas gracias
typed-with = con, contra
typed-filler = el, la, los, las, un, una, mi, mis, juego, partida, vamos a, quiero, ver, muestra, muéstrame, mostrar, cambiar, cambiar de, ahora, otra vez, jugada, turno, última
typed-whole-game = el, la, este, esta, juego, partida, ahora
typed-as = como, es, para, juega
# Around a name, and no part of it.
# Words after which a name has another ending. Spanish has none.
typed-declining = {""}
typed-race = carrera, carreras, la carrera, una carrera, mi carrera, carrera de, la carrera de, de hoy, del día, partida, juego, jugar, correr, empezar, nueva, ahora, otra vez, hoy, ayer, mañana, tarjeta, tablero, resultados, clasificación, ayuda, mi hija, mi hijo, mi peque, hija, hijo
typed-me = yo
typed-and = y

typed-gingerbread = casita, la casita, la casita de chocolate, casa de chocolate, casita de dulces, casita de jengibre
typed-rally = rali, alfombras

typed-new = nueva, nuevo, nueva partida, partida nueva, nuevo juego, otra partida, jugar, jugamos, juguemos, crear
typed-start = empezar, empieza, empecemos, comenzar, iniciar
typed-today = hoy, carrera, carrera de hoy, carrera del día, carrera diaria
typed-board = tablero, mapa
typed-ahead = adelantar, adelantar turnos, por adelantado
typed-rules = reglas, cómo jugar, cómo se juega, instrucciones
typed-name = nombre, renombrar
typed-seat = puesto, puestos, asiento, asientos
typed-undo = deshacer, atrás, volver atrás, cancelar mi jugada, me equivoqué
typed-skip = saltar, saltar turno
typed-resign = me rindo, rendirme, rendirse, abandonar
typed-end = terminar partida, terminar la partida, terminar el juego, cancelar partida, cancelar la partida, terminar
typed-text = texto, en texto, imagen, en imagen
typed-games = partidas, mis partidas, mis juegos
typed-stats = estadísticas, marcador, puntos
typed-export = exportar, registro
typed-invite = invitar, invitación, compartir
typed-join = unirme, unirse, entrar, código
typed-unlink = desconectar, desvincular
typed-settings = ajustes, configuración, opciones
typed-language = idioma, lengua
typed-zone = zona, zona horaria, hora local, hora, ciudad
typed-calls = llamadas, llámame
typed-mute = silenciar, silenciar avisos, sin avisos
typed-forget = olvídame, borrar mis datos, borra mis datos
typed-privacy = privacidad
typed-help = ayuda, comandos

typed-role-gretel = Grétel
typed-role-hansel = Hánsel
typed-role-witch = una bruja, brujita
typed-role-red = el rojo, alfombra roja, la alfombra roja
typed-role-blue = el azul, alfombra azul, la alfombra azul
typed-role-green = el verde, alfombra verde, la alfombra verde
typed-role-yellow = el amarillo, amarilla, alfombra amarilla, la alfombra amarilla
