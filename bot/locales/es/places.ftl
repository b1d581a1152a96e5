### Where people play: missing rights, threads, admins and onlookers.

## The database holds these ids, so they stay. Telegram shows at most 200 characters of each.

lack-rights = No pude escribir en el grupo: no tengo permiso para enviar mensajes. En cuanto un admin me lo dé, la partida sigue sola.
lack-topic-closed = No pude escribir en el tema de la partida: está cerrado. En cuanto un admin lo reabra, la partida sigue sola.
lack-access = Discord no me deja escribir aquí. Un admin puede darme los permisos Ver canal y Enviar mensajes, o añadirme al hilo si es privado. Seguiré intentándolo.
lack-membership = Este servidor tiene mis comandos, pero no soy miembro y no puedo enviar el tablero. Un admin puede añadirme con el enlace de invitación de quien me gestiona, que incluye el ámbito «bot».
lack-connect = Para escribir en el chat de un canal de voz necesito el permiso Conectar. Un admin puede dármelo, o puedes jugar en un canal de texto.
lack-thread-locked = Este hilo está bloqueado y no puedo escribir en él. Quien modere el servidor puede desbloquearlo.
lack-thread-private = Este hilo es privado y no estoy en él, así que no puedo enviar el tablero. Mencióname aquí con @ para añadirme y prueba otra vez.
lack-create-threads = La mesa de este canal está ocupada. Para abrirte otra en un hilo, un admin debe darme el permiso Crear hilos públicos. O crea tú un hilo y escribe ahí «{ $command } new».
lack-send-in-threads = La mesa de este canal está ocupada. Para abrirte otra en un hilo, un admin debe darme el permiso Enviar mensajes en hilos.

## Threads

thread-offer = En este canal hay una partida esperando gente. Toca Unirme en su tablero o abre tu propia mesa en un hilo.
thread-opened = La mesa de este canal está ocupada, así que te abrí otra en un hilo.
thread-exists = Ya tienes una mesa en un hilo.
thread-failed = La mesa de este canal está ocupada y no pude abrirte un hilo. Prueba otra vez en un momento.
thread-waiting = { $who } { $count ->
        [one] busca
       *[other] buscan
    } con quién jugar en un hilo. ¿Te unes?
thread-seated = ¡Ya estás dentro! Juegas como { $role }.
thread-too-late = Esa mesa ya no espera a nadie, pero puedes abrir la tuya.
button-sit = Unirme
button-own-table = Abrir mi mesa
button-to-thread = Ir a tu mesa

## Admins

admins-only = Eso solo pueden hacerlo los admins.
settings-admins-only = Solo los admins pueden cambiar los ajustes de este chat. Tus avisos y llamadas los sigues eligiendo tú.
button-admins = Quién ajusta…
ask-admins = ¿Quién puede cambiar los ajustes de este chat?
choice-admins = { $on ->
        [1] Admins
       *[0] Cualquiera
    }
button-skip = Saltar el turno
button-free-seat = Liberar: { $role } ({ $name })
news-skipped = La administración pidió a la máquina que jugara un turno por { $who }.
news-seat-freed = La administración liberó un puesto y nadie juega como { $role }. Cualquiera puede ocuparlo.

stats-whole = { $kind ->
        [group] Todo el grupo
       *[server] Todo el servidor
    }
button-stats-here = Solo este chat

## Onlookers

board-shown-lately = Envié el tablero hace unos minutos y sigue igual.
board-sent-privately = Te envié el tablero a nuestro chat privado.
board-needs-private = Estás mirando esta partida, así que te enviaré el tablero en privado. Abre nuestro chat privado, toca Iniciar y vuelve a pedirlo aquí.

upload-not-served = No pude descargar ese archivo: este bot usa su propio servidor de Telegram, que no entrega archivos. Reenviarlo no servirá. Quien gestiona el bot verá la solución en el log.
