### The lobby and its options.

computer-at = máquina ({ $level })
seat-free = libre
no-computer = sin máquina

gingerbread-pitch = ¡Encuentra tres llaves y escapa antes de que te atrape la Bruja!
rally-pitch = ¡Vuela en tu alfombra hasta los tesoros, y cuidado con los pozos de aire!

lobby-empty = Toca Unirme para tener un puesto y luego Empezar.
lobby-alone = { $who }, toca Empezar o espera a los demás. Con los botones de arriba cambias de puesto.
lobby-room = { $who }, toca Empezar cuando quieras. Aún cabe más gente.
lobby-company = { $who }, ¡tienes compañía! Toca Empezar cuando no falte nadie.
lobby-full = { $who }, la mesa está completa. ¡Toca Empezar!
lobby-sharing = { $who } { $count ->
        [one] tiene
       *[other] tienen
    } más de un puesto. ¿Compartes el teléfono? «{ $command } name Sofía» pone nombre al último que ocupaste. Para dejar uno, toca Opciones y luego Puestos.
sides-changed = Ahora juegas como { $role }. ¿Dos personas en un teléfono? Toca Opciones y luego Puestos.

lobby-fills = Si empiezas ya, la máquina juega como { $roles }.
about-gentle = A la máquina amable le gana hasta tu 🐣 peque.
about-clever = La máquina astuta te hace pensar.
about-fierce = La máquina feroz casi nunca falla.

lobby-length-ahead = ⏱ Unos { $turns } turnos por persona: de un tirón, o en más o menos un día si adelantas antes de irte.
lobby-length = ⏱ Unos { $turns } turnos por persona: de un tirón, o en más o menos { $days ->
        [one] un día
       *[other] { $days } días
    } con un turno de vez en cuando.
lobby-length-unknown = ⏱ No sé cuánto dura una partida en este tablero.

options-title = { $title }: opciones
options-tip = Toca una opción para cambiarla.
options-computer = ¿Dónde juega la máquina, y con qué nivel? Toca un puesto hasta que quede a tu gusto.
options-seats = { $name }, puedes ocupar otro puesto para quien comparta tu teléfono, cambiar el tuyo con alguien o salir.

option-own-board = Tablero: el tuyo, «{ $name }».
option-own-board-offer = O elige el tuyo, «{ $name }».
option-own-board-offer-unnamed = O elige el tuyo.
option-board =
    .button = Tablero: { $value ->
        [large] largo
        [today] de hoy
        [own] el tuyo
       *[quick] corto
    }
    .long = Tablero: { $value ->
        [large] el largo, para jugar más rato.
        [today] el nuevo, de la carrera de hoy.
       *[quick] el corto.
    }
option-first =
    .button = Inicia: { $value ->
        [lot] al azar
       *[other] { $role }
    }
    .long = Primera jugada: { $value ->
        [lot] al azar.
       *[other] { $role }.
    }
option-keys =
    .button = Llaves: { $value ->
        [shared] juntas
       *[own] propias
    }
    .long = Llaves: { $value ->
        [shared] cada una vale para los dos niños.
       *[own] cada niño necesita las tres.
    }
option-ending =
    .button = Fin: { $value ->
        [all] casita vacía
       *[first] primera fuga
    }
    .long = Final: { $value ->
        [all] se juega hasta vaciar la casita; gana quien escape.
       *[first] con la primera fuga ganan los dos niños.
    }
option-caught =
    .button = Captura: { $value ->
        [back] vuelve
       *[out] sale
    }
    .long = Captura: { $value ->
        [back] se vuelve al inicio, con llaves y todo; la segunda acaba la partida.
       *[out] quien cae sale del juego.
    }
option-treasures =
    .button = Tesoros: { $value }
    .long = Tesoros para ganar: { $value ->
        [2] dos, una partida muy corta.
        [3] tres, una partida corta.
       *[other] los cuatro.
    }
option-sky =
    .button = Pozos: { $value ->
        [open] visibles
        [memory] memoria
       *[marked] marcados
    }
    .long = Pozos de aire: { $value ->
        [open] todos visibles desde el principio.
        [memory] ocultos; al descubrirlos se ven solo una ronda.
       *[marked] ocultos al principio; al descubrirlos quedan marcados.
    }
option-ahead =
    .button = Adelantar: { $value ->
        [off] no
       *[on] sí
    }
    .long = Adelantar: { $value ->
        [off] no, cada jugada se hace en su turno.
       *[on] puedes jugar tus próximos turnos antes de irte.
    }

button-start = ▶ Empezar
button-options = Opciones…
button-lobby-seats = Puestos…
button-extra-seat = Ser también { $role }
button-swap = Cambiar: { $role }
button-leave-role = Dejar: { $role }
button-done = Listo
