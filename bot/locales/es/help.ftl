### Hello, help, the commands and the rules.

hello = ¡Hola! Traigo juegos de mesa para jugar en familia aquí mismo, un turno cada vez que tengas un ratito. ¿Jugamos?
no-table = Ahora mismo nadie juega aquí a { $title }. ¿Jugamos?
help = Traigo a este chat dos juegos de mesa para la familia: { $commands }. Empieza uno aquí abajo y juega tu turno cuando tengas un ratito. Yo tiro los dados y te digo cuándo te toca.
button-more-commands = Más comandos

command-new = empezar una partida
command-today = la carrera de hoy, que cada cual juega cuando quiere
command-board = volver a mostrar el tablero
command-ahead = adelantar tus próximos turnos antes de irte
command-rules = cómo se juega
command-help = lo que sé hacer
command-name = poner nombre a un puesto, si compartes el teléfono
command-seat = ceder tu puesto a alguien o a la máquina
command-undo = pedir deshacer tu última jugada
command-skip = dejar que la máquina juegue por quien no está
command-resign = abandonar la partida
command-end = terminar la partida para todos
command-text = ver el tablero en texto, o de nuevo en imagen
command-games = las partidas que te esperan
command-stats = cuántas veces ha ganado cada cual
command-export = el registro de la última partida, en un archivo
command-invite = pedir un código para jugar con otro chat
command-join = usar un código de otro chat
command-unlink = cortar la conexión con otro chat
command-settings = avisos, horas de silencio e idioma
command-language = cambiar el idioma
command-zone = elegir la hora local
command-calls = saber en privado cuándo te toca
command-mute = silenciar o activar tus avisos
command-forget = borrar de este bot tus datos o los de tu peque
command-privacy = qué guardo y quién me gestiona

argument-forget = Un nombre, para borrar solo a alguien que juega en tu teléfono (opcional)
argument-new = Un archivo con tu propio tablero (opcional)
argument-opponent = A quién retas: llamaré a esa persona y le guardaré un puesto (opcional)
argument-today = Un nombre, para otra persona en este teléfono (opcional)
argument-name = El nombre, o un personaje y luego el nombre
argument-join = El código del otro chat, o un puesto de aquí
argument-zone = Una ciudad, la hora de tu reloj o una diferencia horaria: Madrid, 14:35, UTC-5

legend-alt = Lo que hay en el tablero, con los mismos números que en el texto.

gingerbread-rules =
    Gretel ① y Hansel ② quieren escapar; la Bruja ③ los persigue. Puede jugar uno solo.

    Yo tiro el dado de colores ⑨. Ve a la casilla más cercana de ese color, en cualquier dirección: toca su letra ⑧. Solo cuenta donde caes. Un ⚠️ o un número a rayas indica que la Bruja podría llegar ahí en su turno.

    Los niños necesitan las tres llaves ④ para abrir el camino a la Meta ⑦; allí escapan si sacan { $colours }. Siguen el sentido de las flechas ⑥ y esperan si no tienen adónde ir. La Bruja va en ambos sentidos.

    Si caes en una escoba ⑤, puedes volar a casi cualquier casilla, incluso a una llave.

    La Bruja atrapa a quien comparta casilla con ella, llegue quien llegue. Gana si atrapa a todos; los niños, si uno escapa. Con «Captura: vuelve», la primera captura manda al inicio y la segunda acaba la partida. Sus redes son las capturas que le faltan, y ↩ marca a quien volvió al inicio.

rally-rules =
    Vuela con tu alfombra ① a los castillos ② en el orden de tu carta de tesoros ⑤. Gana quien reúna primero todos sus tesoros.

    Tienes cinco cartas de vuelo ④, y cada una se puede girar de cuatro maneras. Las letras ⑥ muestran adónde te llevan: solo toca dónde quieres aterrizar. Una carta usada queda boca abajo hasta que uses las cinco.

    Si chocas con otras alfombras, las empujas. Ninguna puede salirse del cielo. Si no tienes cómo volar, descartas una carta.

    Algunas casillas esconden pozos de aire ③. Cruzarlos no tiene peligro, pero la alfombra que se detiene en uno cae hasta llegar a una casilla normal o a otra alfombra.

    Detente en tu próximo castillo para llevarte su tesoro. Da igual si llegas volando, cayendo o de un empujón.
