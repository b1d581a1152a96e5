### Boards and their buttons, for every game.

computer = máquina
level-gentle = amable
level-clever = astuta
level-fierce = feroz
nameless = alguien

turn-yours = { $who }, ¡te toca!
turn-reminder = { $who }, todavía te toca a ti.
turn-thinking = { $who } está pensando…
turn-free = Le toca a { $who }, pero su puesto está libre. ¿Quién lo ocupa?
# A seat in a story: its $role, or its $short name where that reads as well.
story-role = { $role }
story-cut = …
# What the lines of a summed-up story cover. The count is of all seats' turns.
sum-whole-game = En toda la partida:
sum-latest = { $count ->
        [one] Último turno:
       *[other] Últimos { $count } turnos:
    }
sum-stretch = En { $count ->
        [one] ese turno:
       *[other] esos { $count } turnos:
    }
elsewhere = A otro lugar…
hint = Prueba «{ $move }»: { $why }.
hint-page = Su botón ya está debajo del tablero.
lacks-files = No puedo enviar imágenes aquí, así que el tablero va en texto. Un admin puede darme permiso para adjuntar archivos y fotos.

news-seat-taken = { $who } se une a la partida.
news-seat-open = Ahora nadie juega como { $role }. Cualquiera puede ocupar el puesto.
news-seat-computer = Ahora la máquina juega como { $role }.
news-covered = { $who } no estaba, y el resto pidió a la máquina que jugara un turno.
news-taken-back = { $who } deshizo su última jugada.
news-playing-on = Hay quien quiere seguir, así que la partida continúa.
news-move-stands = La jugada se queda.

ask-undo = { $asker } tocó sin querer y pide deshacer la jugada. { $judge }, ¿te parece bien?
ask-end = { $agreed } { $count ->
        [one] quiere
       *[other] quieren
    } terminar la partida. { $waiting }, ¿de acuerdo?
ask-left-alone = { $who }, ya no quedan rivales. ¿Ganar ya, o seguir contra la máquina?
ask-empty-seat = { $who }, la partida espera a que alguien, o la máquina, ocupe ese puesto.
ask-offered = { $name } quiere ceder su puesto: { $role }.

ended-won = { $count ->
        [one] ¡Gana { $who }!
       *[other] ¡Ganan { $who }!
    }
ended-drawn = ¡Empate!
ended-resigned = El otro bando abandonó la partida.
ended-thanks = ¡Gracias por jugar, { $who }!
series = Tras { $games } partidas: { $score }.
ended-agreed = La partida terminó de común acuerdo.
ended-admin = La administración terminó esta partida.
ended-idle = Ya no jugaba nadie, así que esta partida se terminó.
ended-expired = Nadie empezó esta partida, así que recogí la mesa.
ended-stalled = Esta partida daba vueltas sin fin, así que acaba en empate.
ended-broken = Esta partida no podía seguir y se terminó.
replay-caption = Toda la partida, otra vez.
replay-shortened = Fue una partida larga, así que la película se salta algunas jugadas.
export-caption = El registro de tu última partida terminada. Se lee con «gingerbread replay».
last-game = También puedes jugar la revancha de tu última partida de { $title }, o ver su película.

button-new = Jugar a { $title }
button-join = Unirme: { $role }
button-computer = Máquina…
button-to-computer = A la máquina: { $role }
button-back = ‹ Volver
button-hint = 💡 Pista
button-more = Más…
button-rematch = Revancha
button-replay = 🎬 Película
button-undo = Deshacer
button-undo-yes = Sí, deshacer
button-undo-no = Que se quede
button-end = Terminar
button-end-yes = Sí, terminar
button-end-no = Seguir
button-take-win = 🏆 Ganar ya
button-against-computer = Contra la máquina
button-cover = Que juegue la máquina
button-rules = Reglas
button-text = Ver en texto
button-picture = Ver en imagen
button-map = Mapa en texto
button-next-page = Página { $page } de { $pages } ›
button-seats = Puestos
button-settings = Ajustes
button-resign = Me rindo
button-resign-role = Me rindo: { $role }
button-offer = Ceder: { $role }
button-keep = Seguir como { $role }
button-close = Cerrar
button-cancel = Cancelar

more = { $title }: ¿qué quieres hacer?
seats = Cede tu puesto a otra persona (sigues jugando hasta que lo ocupe), dale uno a la máquina u ocupa otro.
seats-none = Ahora mismo no hay ningún puesto para ti. Alguien puede cederte el suyo.
levels = ¿Con qué nivel juega la máquina? La amable se equivoca, la astuta te hace pensar y la feroz casi nunca falla.
ask-resign = { $name }, ¿quieres abandonar la partida? Tu puesto queda libre para otra persona.
ask-end-sure = ¿Terminar esta partida sin que gane nadie? El resto tiene que estar de acuerdo.
ask-end-now = ¿Terminar ya esta partida sin que gane nadie? No se puede deshacer.
ask-end-here = ¿Sacar este chat de la partida? Sus puestos quedan libres y la mesa sigue en los otros chats.

sum-line = { $who }: { $what }.
sum-turns = { $count ->
        [one] un turno
       *[other] { $count } turnos
    }
watch-caption = { $who }, esto pasó desde tu última jugada:
watch-caption-onlooker = Las últimas jugadas:
sum-last = Al final: { $told }
watch-nothing = No ha pasado nada desde tu última jugada.
