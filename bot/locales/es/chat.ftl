### Settings, links and statistics.

language = Español
    .typed = spanish espanol castellano espanhol испанский

settings = Ajustes de este chat
settings-pace = Avisos: { $pace ->
        [none] ninguno
        [fast] tras media hora, 2 horas y 8 horas
        [slow] tras 8 horas, un día y 3 días
       *[normal] tras 2, 8 y 24 horas
    }
settings-muted = Tienes los tuyos silenciados.
settings-quiet = Horas de silencio: { $hours }
settings-needs-zone = Para guardar silencio necesito saber la hora local.
button-pace = Avisos…
ask-pace =
    ¿Cuándo aviso a quien le toca jugar?
    Normal: tras 2, 8 y 24 horas.
    Rápido: tras media hora, 2 horas y 8 horas.
    Lento: tras 8 horas, un día y 3 días.
pace = { $pace ->
        [none] Nunca
        [fast] Rápido
        [slow] Lento
       *[normal] Normal
    }
button-quiet = Silencio…
ask-quiet = ¿Cuándo guardo silencio? En esas horas no envío avisos y los tableros llegan sin sonido.
button-zones = Hora local…
quiet-off = no hay
button-zone = Hora local: { $zone }
zone-unset = sin elegir
button-mute = Silenciar mis avisos
button-unmute = Activar mis avisos
button-not-now = Ahora no
button-language = 🌐 Idioma…
ask-language = ¿En qué idioma hablo aquí, para todo el mundo?
button-own-language = 👤 Solo para mí…
ask-own-language = ¿Qué idioma uso para lo que solo ves tú, como pistas, carreras y llamadas?
button-app-language = 📱 El de mi app
button-which-zone = 🕙 ¿Cuál es tu hora local?
    .short = 🕙 ¿Hora?
ask-zone = ¿Qué ciudad tiene tu misma hora? Así no haré ruido de noche. Si no es ninguna de estas, escribe la tuya: «{ $command } Quito».
zones = America/Mexico_City America/Bogota America/Lima America/New_York America/Caracas America/Santiago America/Argentina/Buenos_Aires Europe/Madrid

games-none = No te espera ninguna partida.
games-some = { $count ->
        [one] Te espera una partida:
       *[other] Te esperan { $count } partidas:
    }
games-more = …y { $count } más. Pregúntame otra vez cuando acabes con estas.
games-computer = la máquina
games-here = en este chat
games-in-private = en nuestro chat privado
games-in-chat = en «{ $name }»
games-elsewhere = en otro chat
games-wait-turn = te toca como { $role } ({ $since })
games-wait-undo = piden deshacer una jugada ({ $since })
games-wait-end = piden terminar la partida ({ $since })
games-wait-win = puedes ganar ya o seguir jugando ({ $since })
games-wait-seat = alguien tiene que jugar como { $role } ({ $since })
games-wait-start = ya se puede empezar ({ $since })
games-minutes = { $count ->
        [0] ahora mismo
        [one] desde hace un minuto
       *[other] desde hace { $count } minutos
    }
games-hours = desde hace { $count ->
        [one] una hora
       *[other] { $count } horas
    }
games-days = desde hace { $count } días
games-private = Eso te lo cuento en nuestro chat privado.
button-private = Abrir el chat privado
button-go-to = Ir a la { $number }

stats-none = Aquí aún no se ha jugado ninguna partida hasta el final. ¿Quién ganará la primera?
stats-people = { $games ->
        [one] Una partida
       *[other] { $games } partidas
    } entre personas:
stats-computer = { $games ->
        [one] Una partida
       *[other] { $games } partidas
    } con la máquina:
stats-line = { $wins ->
        [0] { $name }: jugó { $games }, y su primera victoria está por llegar
       *[other] 🏆 { $name }: ganó { $wins } de { $games } ({ $roles })
    }
stats-role = { $wins } como { $role }
stats-outcome-computer = 🤖 La máquina: ganó { $count } de { $games }
stats-outcome-draw = 🤝 Empates: { $count }
stats-unknown = Faltan algunas victorias: son de quienes dejaron la partida, me pidieron que olvidara sus datos o ganaron antes de que yo llevara la cuenta.
button-stats-everyone = Lista completa

invitation =
    Para jugar esta partida con otro chat de Discord o Telegram, añádeme allí y envía:

    { $command } join { $code }

    El código vale una sola vez y dura un día. Ese chat verá las jugadas y tu nombre, y los demás nombres cuando esas personas vuelvan a jugar.
notice-linked = { $title }: esta mesa se comparte ahora con otro chat. Ambos ven las jugadas y los nombres de quienes sigan jugando. «{ $command } unlink» corta la conexión.
notice-unlinked = { $title }: esta mesa ya no se comparte. Se queda aquí.
notice-one-left = { $title }: un chat dejó esta mesa. Se sigue compartiendo con el resto.
notice-parted = { $title }: se cortó la conexión de las partidas anteriores. Se quedan aquí, y la revancha será solo para este chat.
notice-no-files = No puedo enviar archivos aquí. Un admin puede darme permiso para adjuntar archivos y fotos.
notice-cut-off = { $title }: se cortó la conexión y este chat dejó la mesa.

faults = No puedo usar ese tablero:
faults-more = …y { $count } más. «gingerbread board check» da la lista completa.

local-people = Mamá, Peque, Abuela, Abuelo
local-you = Eres
local-add = Otra persona…
local-name = Tu nombre
local-send = Enviar
local-placeholder = /gingerbread help
local-private = Solo tú puedes ver esto
local-offline = Reconectando…
local-newer = Ir a los mensajes nuevos
local-which-way = Hay más de un camino para llegar ahí. Toca uno de los botones marcados.
local-attach = Adjuntar un archivo de tablero
local-not-command = Solo leo comandos, como «/gingerbread new».
and-more = …y { $count } más.
comma = ,
labelled = { $label }: { $text }
