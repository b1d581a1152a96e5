### A little one's seat, her help, and playing together.

button-little = 🐣 Peque
button-together = 🤝 En equipo
button-little-help-card = 🐣 Ayuda…
button-little-help = Ayuda a { $name }: { $step ->
        [0] nada
        [1] poca
        [2] media
        [3] mucha
        [4] máxima
       *[auto] auto
    }

little-nameless = Peque
little-card = 🐣 ¿Quién juega en tu teléfono, y con qué personaje? Tu peque no necesita saber leer: en cada turno toca uno de dos o tres dibujos, y todos son buenas jugadas.
little-adapts = La ayuda se adapta a cómo van las partidas. Toca el nombre para elegirla tú.
little-no-seat = Todos los puestos están ocupados y no queda ninguno para tu peque.
little-name-tip = Dime cómo se llama tu peque: «{ $command } name { $role } Sofía».
little-help-0 = { $name } juega sin ayuda.
little-help-1 = 🐣 { $name } elige entre tres dibujos.
little-help-2 = 🐣 { $name } elige entre las tres mejores jugadas.
little-help-3 = 🐣 { $name } elige entre las dos mejores jugadas.
little-help-4 = 🐣 { $name } elige entre las dos mejores jugadas, y { $game ->
        [rally] necesita un tesoro menos.
       *[other] la Bruja necesita dos capturas.
    }
little-help-spared = 🐣 { $name } elige entre las dos mejores jugadas, y nunca hay una mala.
little-grown = 🌱 ¡{ $name } sube de nivel y ya necesita menos ayuda!
little-grown-up = 🎓 { $name } ya no necesita ayuda. ¡Muy bien!

little-turn = { $who }, ¡toca { $pictures }!
little-picture-0 = el gato
little-picture-1 = el pez
little-picture-2 = la fresa

lobby-together = 🤝 Se juega en equipo contra la Bruja.
team-too-many = En equipo solo pueden jugar { $limit }, como Gretel y Hansel.
