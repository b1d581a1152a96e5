rally-title = Rally Fally
rally-icon = 🌙

role-red = Rojo
    .short = Rojo
role-blue = Azul
    .short = Azul
role-green = Verde
    .short = Verde
role-yellow = Amarillo
    .short = Amarillo

# Only `.goal` has «a», which joins with «el». Elsewhere no «a» or «de» may stand before a treasure.
treasure-lamp = la lámpara 🪔
    .name = lámpara
    .object = la lámpara 🪔
    .prize = 🪔 ¡lámpara!
    .goal = a la lámpara 🪔
    .sign = 🪔
treasure-ring = el anillo 💍
    .name = anillo
    .object = el anillo 💍
    .prize = 💍 ¡anillo!
    .goal = al anillo 💍
    .sign = 💍
treasure-crown = la corona 👑
    .name = corona
    .object = la corona 👑
    .prize = 👑 ¡corona!
    .goal = a la corona 👑
    .sign = 👑
treasure-pearl = la perla 🐚
    .name = perla
    .object = la perla 🐚
    .prize = 🐚 ¡perla!
    .goal = a la perla 🐚
    .sign = 🐚

rally-prompt-fly = Ve { $goal }. ¡Toca una letra!
rally-prompt-prize = ¡Toca { $letter } y gana { $treasure }!
rally-page = Más vuelos: { $letters }
rally-prompt-skip = No puedes volar. Descarta una carta.
rally-skip = ✕ { $card }
rally-pushes = empuja a { $pushed }
rally-pocket = pozo de aire

# A flight should fit one line of a phone. The turn's number picks the variant.
rally-told-off = { $who } sale a buscar { $treasure }.
rally-told-closer = { $variant ->
        [0] { $who } acelera hacia { $sign }.
        [1] { $who } se va acercando a { $sign }.
       *[2] { $who } sigue rumbo a { $sign }.
    }
rally-told-round = { $variant ->
        [0] { $who } va por el camino largo.
        [1] { $who } se da un paseíto.
       *[2] { $who } da un rodeo.
    }
rally-told-near = { $variant ->
        [0] ¡{ $who } llega muy cerca de { $sign }!
        [1] ¡{ $who } está a un paso de { $sign }!
       *[2] ¡{ $who } ya casi toca { $sign }!
    }
rally-told-past = ¡Uy! { $who } pasa por encima de { $sign }.
rally-told-wrong-castle = { $who } llega a un castillo sin { $sign }.
rally-told-push = { $variant ->
        [0] { $who } choca con { $pushed }. ¡Pum!
        [1] ¡Ojo! { $who } empuja a { $pushed }.
       *[2] { $who } aparta a { $pushed }.
    }
rally-told-skip = { $who } se atasca y pierde una carta.
rally-told-fall = { $who } cae { $cells ->
        [one] una casilla
       *[other] { $cells } casillas
    } por un pozo.
rally-told-drop = Ya sin alfombra debajo, { $who } cae { $cells ->
        [one] una casilla.
       *[other] { $cells } casillas.
    }
rally-told-perch = { $who } da con un pozo, pero otra alfombra frena la caída.
rally-told-find = { $variant ->
        [0] ¡{ $who } gana { $treasure }, { $count } de { $total }!
        [1] ¡{ $who } pesca { $treasure }, { $count } de { $total }!
       *[2] ¡{ $who } se lleva { $treasure }, { $count } de { $total }!
    }
rally-told-lucky-fall = ¡Qué suerte! { $who } cae en { $treasure }: { $count } de { $total }.
rally-told-gift = ¡Empujan a { $who } hasta { $treasure }, { $count } de { $total }!

rally-text-sky = El cielo va de a1 (abajo a la izquierda) a { $corner }. Castillos: { $castles }.
rally-text-carpet = { $who } está en { $cell }. Tesoros: { $count }{ $left ->
        [0] {""}
       *[other] ; por encontrar: { $treasures }
    }. Cartas: { $cards }.
rally-text-pockets = Pozos de aire conocidos: { $cells }.
rally-text-last = Último turno: { $moves }.
rally-text-choices = Opciones:
rally-map = Círculos de inicio: { $starts }. Cartas de vuelo: { $cards }. Pozos de aire por partida: { $pockets }.

rally-why-win = así ganas la carrera
rally-why-treasure = te llevas { $treasure }
rally-why-later = { $treasure } puede esperar: esto es lo mejor para toda la carrera
rally-why-next-turn = desde ahí, una de tus cartas llega hasta { $treasure }
rally-why-push = aleja a { $seat } de su castillo
rally-why-closer = es el mejor camino hacia { $treasure }
rally-why-only = es la única jugada
rally-why-best = a la larga, es tu mejor opción

# The pushes that this carpet took, not those that it gave.
rally-sum-pushes = { $count ->
        [one] recibió 💥
       *[other] recibió { $count } 💥
    }
rally-sum-falls = { $count ->
        [one] una caída
       *[other] { $count } caídas
    }
rally-sum-finds = ganó { $treasures } ({ $count } de { $total })

rally-highlight-close = ¡Por poco! { $who } { $count ->
        [one] quedó
       *[other] quedaron
    } a un vuelo de ganar.
rally-highlight-comeback = ¡Qué remontada! { $who } iba { $count } tesoros por detrás.
rally-highlight-fall = La mayor caída: { $who } bajó { $count } casillas.
rally-highlight-pushes = ¡Ojo! { $who } dio empujones en { $count } vuelos.
rally-highlight-length = { $who } necesitó { $count ->
        [one] un solo turno.
       *[other] { $count } turnos.
    }

rally-race = Un cielo nuevo y los mismos pozos ocultos para todos. Vuela a solas hasta los cuatro tesoros en pocos turnos: cuantos menos, mejor.
    .turn = ☁️
