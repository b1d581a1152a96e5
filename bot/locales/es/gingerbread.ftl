gingerbread-title = Casita de chocolate
gingerbread-icon = 🏠

role-gretel = Gretel
    .short = Gretel
    .object = Gretel
role-hansel = Hansel
    .short = Hansel
    .object = Hansel
role-witch = la Bruja
    .short = Bruja

colour-red = ❤️ rojo
    .symbol = ❤️
    .name = rojo
colour-orange = 🟠 naranja
    .symbol = 🟠
    .name = naranja
colour-yellow = ⭐ amarillo
    .symbol = ⭐
    .name = amarillo
colour-green = 🍀 verde
    .symbol = 🍀
    .name = verde
colour-blue = 💧 azul
    .symbol = 💧
    .name = azul
colour-purple = 🟣 morado
    .symbol = 🟣
    .name = morado
colour-white = ⚪ blanco
    .symbol = ⚪
    .name = blanco

room-attic = desván
room-bedroom = dormitorio
room-nursery = cuarto de juegos
room-library = biblioteca
room-bathroom = baño
room-kitchen = cocina
room-parlour = sala
room-hall = entrada
room-pantry = despensa
room-cellar = sótano
room-garden = jardín

gingerbread-prompt-go = Sale { $colour }. Toca una letra.
    .risky = Sale { $colour }. ⚠️ = ¡Bruja cerca!
gingerbread-prompt-fly = Elige: volar o quedarte.
    .risky = ¿Vuelas? ⚠️ = ¡Bruja cerca!
gingerbread-prompt-number = Toca un número o pasa la página.
    .risky = Toca un número. ⚠️ = ¡ojo!
gingerbread-prompt-finish = En la Meta necesitas { $colours }.
gingerbread-stay = Me quedo
gingerbread-key = llave
    .symbol = 🔑
gingerbread-broom = escoba
    .symbol = 🧹
gingerbread-way-out = salida
    .symbol = →🏁
gingerbread-witch = ¡la Bruja!
    .symbol = 🧙‍♀️
gingerbread-escape = ¡escapas!
    .symbol = 🏁
gingerbread-catch-gretel = ¡atrapas a Gretel!
    .symbol = 👧
gingerbread-catch-hansel = ¡atrapas a Hansel!
    .symbol = 👦
gingerbread-risky = ⚠️ al alcance de la Bruja
    .symbol = ⚠️
gingerbread-finish = la Meta
gingerbread-finish-colours = uno de sus colores

gingerbread-told-go = { $who } { $wording ->
        [0] se desliza al
        [1] brinca hasta el
        [2] se cuela en el
        [3] corre al
       *[4] se escurre al
    } { $colour }.
gingerbread-told-prowl = { $who } { $wording ->
        [0] trota al
        [1] ronda por el
        [2] husmea por el
        [3] cojea hasta el
       *[4] se ríe y va al
    } { $colour }.
gingerbread-told-prowl-past = { $who } pasa rozando a { $caught }. ¡Uf!
gingerbread-told-prowl-near = { $who } casi atrapa a { $caught }. ¡Uy!
gingerbread-told-past-witch = ¡{ $who } pasa rozando a la Bruja!
gingerbread-told-near-witch = { $who } queda junto a la Bruja. ¡Shh!
gingerbread-told-near-key = { $who } está a un paso de una llave.
gingerbread-told-go-door = ¡{ $who } está a un paso de la Meta!
gingerbread-told-wait-door = { $who } saca { $colour } y la Meta no se abre.
gingerbread-told-wait = { $who } saca { $colour } y no tiene adónde ir.
gingerbread-told-go-key = ¡{ $who } gana una llave! 🔑 { gingerbread-key-count }
gingerbread-told-key-and-broom = ¡{ $who } gana una 🔑 y una 🧹! { gingerbread-key-count }
gingerbread-told-broom = ¡{ $who } encuentra una 🧹!
gingerbread-told-fly = { $who } sale volando en la escoba.
gingerbread-told-fly-key = ¡{ $who } vuela a una llave! 🔑 { gingerbread-key-count }
gingerbread-told-stay = { $who } prefiere no volar.
gingerbread-told-catch = { $who }, ¡zas!, atrapa a { $caught }.
gingerbread-told-blunder = ¡{ $who } saca { $colour } y cae justo en las garras de la Bruja!
gingerbread-told-back = { $who } vuelve { $start ->
        [other] al otro inicio
       *[own] al inicio
    }{ $keys ->
        [0] {""}
        [one] {" "}con su llave
       *[other] {" "}con sus llaves
    }. Otra captura y se acaba.
gingerbread-told-second-catch = { $count ->
        [one] Es la segunda captura.
       *[other] Cuenta como dos capturas.
    }
gingerbread-told-escape = ¡{ $who } saca { $colour } y escapa de la casita! 🎉
gingerbread-key-count = { $keys ->
        [3] ¡Las tres!
       *[other] { $keys } de 3.
    }

gingerbread-text-on = { $who } está en la casilla { $field }.
gingerbread-text-caught = La Bruja atrapó a { $who }.
gingerbread-text-escaped = { $who } escapó.
gingerbread-text-keys = { $count ->
        [0] Tiene las tres llaves.
        [one] Le falta la llave de { $fields }.
       *[other] Le faltan las llaves de { $fields }.
    }
gingerbread-text-catches = { $stake ->
        [back] La Bruja necesita dos capturas. Con la primera, su presa vuelve al inicio.
       *[end] La Bruja necesita una captura más, y con ella acaba la partida.
    }
gingerbread-text-back = Ahí atraparon a { $who }, que volvió a { $field }.
gingerbread-text-brooms = Escobas: { $fields }.
gingerbread-text-finish = La Meta está tras la casilla { $door }; sus colores son { $colours }.
gingerbread-text-last = Última jugada: { $who }, de { $origin } a { $target }.
gingerbread-map = Cada casilla y sus vecinas. El asterisco marca un paso contra una flecha, que solo puede dar la Bruja.

gingerbread-why-escape = por ahí se sale de la casita
gingerbread-why-catch = atrapas a tu presa
gingerbread-why-send-back = atrapas a tu presa y solo te faltará una captura
gingerbread-why-key = ahí hay una llave que necesitas
gingerbread-why-broom = desde ahí puedes volar
gingerbread-why-way-out = te acerca a la Meta
gingerbread-why-risk = es tu mejor opción, aunque la Bruja llega ahí con { $rolls } de { $faces } tiradas
gingerbread-why-safe = la Bruja no llega ahí con ninguna tirada
gingerbread-why-threat = con { $rolls } de { $faces } tiradas, { $seat } no logra salir de tu alcance
gingerbread-why-guard = queda cerca de donde tiene que ir tu presa
gingerbread-why-only = es la única jugada
gingerbread-why-best = a la larga, es tu mejor opción

gingerbread-key-0 = la llave de oro
gingerbread-key-1 = la llave de plata
gingerbread-key-2 = la llave de cobre

gingerbread-out = La Bruja atrapó a { $who }.
gingerbread-sum-flights = { $count ->
        [one] un vuelo
       *[other] { $count } vuelos
    }
gingerbread-sum-keys = ganó { $found ->
        [1] { $key }
        [2] dos llaves
       *[3] las tres llaves
    } 🔑{ $score ->
        [own] {" "}(ya { $count } de 3)
        [shared] {" "}({ $count } de 3 en común)
       *[none] {""}
    }
gingerbread-sum-catch = atrapó a { $caught }
gingerbread-sum-blunder = cayó en las garras de la Bruja
gingerbread-sum-catch-back = mandó a { $caught } al inicio
gingerbread-sum-blunder-back = topó con la Bruja y volvió al inicio
gingerbread-sum-catch-again = atrapó otra vez a { $caught }
gingerbread-sum-blunder-again = cayó otra vez en las garras de la Bruja
gingerbread-sum-escape = escapó 🎉

gingerbread-highlight-comeback = ¡Qué remontada! { $who } volvió al inicio y aun así escapó.
gingerbread-highlight-escape = Por un pelo: { $who } se escabulló con la Bruja a solo { $count ->
        [one] una casilla.
       *[other] { $count } casillas.
    }
gingerbread-highlight-keys = ¡Casi! { $who } tenía { $count ->
        [3] las tres llaves.
       *[other] { $count } de las 3 llaves.
    }
gingerbread-highlight-heels = En la última tirada, la Bruja estaba a solo { $count ->
        [one] una casilla.
       *[other] { $count } casillas.
    }
gingerbread-highlight-length = Todo se decidió en { $count ->
        [one] un turno.
       *[other] { $count } turnos.
    }

gingerbread-race = Una casita nueva y las mismas tiradas para todos. Consigue las tres llaves y escapa en pocos turnos: cuantos menos, mejor. Tienes tres intentos.
    .turn = 👣
