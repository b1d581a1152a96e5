### Private words. Telegram shows at most 200 characters of each.

done = Hecho.
board-coming = El tablero ya va camino del chat.
board-wait = ¡Anotado! Este chat llegó a su límite de mensajes, así que el próximo tablero sale en { $seconds ->
        [one] un segundo.
       *[other] { $seconds } segundos.
    }
menu-wait = Un momento: vuelve a tocar en { $seconds ->
        [one] un segundo.
       *[other] { $seconds } segundos.
    }
not-saved = No se guardó; prueba otra vez en un momento. Todo sigue igual.
went-wrong = Algo me salió mal. Prueba otra vez, por favor.
not-allowed = Este bot es privado y no juega en este chat. Quien lo gestiona puede añadir el id { $id } a la lista.
too-fast = ¡Cuántas cosas a la vez! Dame un minuto, por favor.
double-tap = Pareció un toque doble, así que solo cuenta el primero. Si fue a propósito, toca otra vez.
too-many-tables = Ya tienes { $limit } partidas abiertas. Termina alguna primero.
anonymous = Escribes de forma anónima y no sé quién eres. Usa los botones o escribe con tu nombre.
cannot-post = No puedo escribir en este canal. Un admin puede darme aquí los permisos Ver canal y Enviar mensajes (en un hilo: Enviar mensajes en hilos).
unknown-command = No conozco «{ $word }». Con «{ $command } help» verás lo que sé hacer.
misspelt-command = No conozco «{ $word }». ¿Querías decir «{ $command } { $likely }»?

old-board = Ese botón es de un tablero anterior. Busca mi último mensaje o pídelo con «{ $command } board».
already-moved = Ya jugaste. El tablero nuevo está más abajo.
game-over = Esa partida ya terminó. «{ $command } board» muestra la actual u ofrece una nueva.
game-broken = No puedo leer las jugadas guardadas, así que esta partida no puede seguir. ¡Lo siento! Cualquiera puede terminarla con «{ $command } end».
not-your-turn = Todavía no: le toca a { $role }.
onlooker = Estás mirando esta partida y le toca a { $role }. ¡Puedes unirte a la próxima!
join-first = Primero toca «{ $join }» para tener un puesto.
players-only = Eso solo pueden hacerlo quienes juegan esta partida.
already-started = Esta partida ya empezó.
not-started = Esta partida aún no ha empezado.
already-settled = Eso ya está decidido.
table-exists = Este chat ya tiene una partida de ese juego. Aquí está otra vez; «{ $command } end» la termina.
table-in-the-way = Este chat ya tiene una partida de ese juego. Juégala hasta el final o usa «{ $command } end».
rematch-begun = La revancha ya empezó.
rematch-blocked = Uno de los chats de esta mesa tiene otra partida abierta. Con «{ $command } new» empiezas una aquí.
no-finished-game = Aquí todavía no ha terminado ninguna partida.
export-running = Esta partida sigue en marcha. Podré enviar su registro cuando termine.
replay-coming = Estoy haciendo la película. Enseguida llega al chat.
upload-failed = No pude descargar ese archivo. Envíalo otra vez, por favor.
upload-too-slow = Tardo demasiado en revisar ese tablero. Prueba con uno más pequeño o envíalo más tarde.

seat-yours = Ya juegas como { $role }.
seat-taken = Otra persona juega como { $role }.
seat-not-yours = Tú no juegas como { $role }.
seat-not-former = Dejaste un puesto en esta partida, así que solo puedes volver a ese.
name-how = Dime quién juega ahí, así: «{ $command } name Sofía» o «{ $command } name { $example } Sofía».
named = Ahora { $name } juega como { $role }.

undo-too-late = Solo puedes deshacer tu última jugada. Si juega más gente, solo hasta que se elija la siguiente.
undo-found-secret = Esa jugada, o una posterior, descubrió algo oculto, así que no se puede deshacer.
undo-waiting = Ya lo pediste. Falta que responda quien juega después.
undo-not-judge = Eso lo decide quien juega después.
nobody-absent = Ahora mismo no esperamos a nadie más.
absent-too-soon = Dale un poco más de tiempo. Podrás pedir que se juegue este turno en su lugar dentro de { $hours ->
        [one] una hora.
       *[other] { $hours } horas.
    }
end-waiting = Ya dijiste que sí. Falta que responda el resto.
end-not-yours = Solo quienes juegan o un admin pueden terminar esta partida, salvo que lleve { $days ->
        [one] un día
       *[other] { $days } días
    } sin moverse.

link-full = Una mesa puede estar en { $limit } chats como máximo.
code-how = Añade el código del otro chat, así: «{ $command } join ABCD-2345». Para tener un puesto aquí, toca Unirme en el tablero.
code-wrong = Ese código no sirve. Cada código vale una sola vez y dura un día; «{ $command } invite» en el otro chat crea uno nuevo.
code-guesses = Demasiados códigos incorrectos. Prueba otra vez en una hora.
code-same-chat = Este chat ya tiene esa mesa. Usa el código en el otro chat.
not-linked = Esta partida no está conectada con otro chat.
not-your-card = Esa pregunta es para otra persona.

muted = No te enviaré avisos. «{ $command } mute» los activa de nuevo.
unmuted = Tus avisos vuelven a estar activados.
language-set = Aquí hablaré en español.
language-set-own = Lo que solo ves tú estará en español.
zone-set = Hora local: { $zone }. ¡Gracias!
zone-unknown = No conozco ese lugar. Prueba con una ciudad grande cercana, como «{ $command } zone Madrid», o con la hora de tu reloj, como «{ $command } zone 14:35».

game-unknown = Ya no encuentro esa partida aquí.
posted-already = Eso ya está en el chat desde hace menos de una hora.
board-refused = Este chat no aceptó mi mensaje de siempre, así que aquí van solo los botones.
too-many-games = ¡Ya van { $limit } partidas en un día! Deja la próxima para mañana.
too-many-uploads = Reviso { $limit } tableros al día por persona. Envíame este mañana, por favor.
too-many-boards = Guardo { $limit } tableros por persona, y tú ya llegaste al límite. Puedes seguir jugando en cualquiera de ellos.
upload-anonymous = Para enviar un tablero, escribe con tu nombre.
news-undo-lapsed = La partida siguió, así que esa jugada ya no se puede deshacer.
board-not-yours = Ese tablero es de otra persona.
