### Today's race.

button-today = { $icon } Carrera de hoy
button-today-of = { $icon } Carrera de hoy: { $title }
button-play = ▶ Jugar
button-race-replay = 🎬 Carrera de ayer { $icon }
button-try-again = Reintentar
button-run-hint = 💡 Pista (sin 🥇)
button-my-place = 📍 Cómo voy
button-share = 💬 Mostrar
button-copy-line = 📋 Copiar
button-review = 🔍 ¿Qué tal jugué?
settings-mornings = Ranking matinal: { $on ->
        [0] no
       *[1] sí
    }
button-mornings = Ranking matinal…
ask-mornings = ¿Publico el ranking la mañana después de cada carrera?
choice-mornings = { $on ->
        [0] No
       *[1] Sí
    }

race-title = { $title }: carrera del { $date }
race-nobody = Todavía no ha corrido nadie. ¿Quién empieza?
race-yesterday = Ayer en { $title }
race-with-par = { $heading } (marca: { $par })
race-late = { $score }, fuera de plazo
race-streak = 🔥 Este chat lleva { $count } días seguidos corriendo.
race-streak-forgiven = 🔥 Este chat lleva una racha de { $count } días.
race-streak-stands = 🔥 Ayer no corrió nadie, pero la racha de { $count } días sigue: se perdona un día por semana.
race-invitation = ¡Qué semana tan tranquila! Aquí hay una carrera nueva, por si hay ganas. No insistiré más.
race-helped = Con una ayudita:
race-others = { $count } más
feat-first = 🎉 ¡Primera victoria de { $who }!
feat-best = ✨ ¡Récord personal de { $who }!
feat-streak = 🔥 ¡Racha de { $count } días para { $who }! Se perdona un día por semana.
place-line = { $icon } { $date }, { $name }: { $place ->
        [0] { $result }
       *[other] posición { $place } de { $count }, { $result }
    }
place-none = Aún no estás en esta tarjeta. ¡Toca Jugar!
share-line = { $icon } { $title }, { $date }: { $story } { $score }
share-post = ¡{ $name } ya corrió!
    { $line }
shared = Ya está en el chat.
shared-already = Ya mostraste esta carrera.
race-score = { $tries ->
        [1] { $turns }
       *[other] { $turns }, en el intento { $tries }
    }
race-under-way = en camino
race-unfinished = no terminó
race-lost = esta vez no pudo ser
race-replay-caption = Las carreras del { $date }, todas a la vez:
race-stats = Carreras diarias{ $count ->
        [0] :
        [1] :
       *[other] , 🔥 racha de { $count } días:
    }
race-stats-line = { $name }: { $runs ->
        [one] una carrera
       *[other] { $runs } carreras
    }{ $count ->
        [0] {""}
        [1] {""}
       *[other] , racha de { $count } días
    }{ $best ->
        [none] {""}
       *[other] ; récord: { $best }
    }

race-none = Este juego no tiene carrera diaria.
race-over = Esa carrera ya pasó. La nueva está en «{ $command } today».

run-title = { $name }: carrera del { $date }{ $tries ->
        [1] {""}
       *[other] , intento { $tries } de { $most }
    }
run-ready = La carrera de { $name } está lista. { $carer }, toca Jugar y pásale el teléfono.
run-too-many-names = Cada teléfono puede jugar { $limit } carreras al día como máximo.
run-try-again = ¡No te rindas! El dado saldrá igual, y { $count ->
        [one] te queda un intento.
       *[other] te quedan { $count } intentos.
    }
run-won = 🏆 ¡Lo lograste en { $score }!
run-under-par = ¡Le ganas a la máquina feroz, que necesitó { $par }!
run-at-par = Igualas la marca: la máquina feroz también necesitó { $par }.
run-over-par = La marca es de { $par }: lo que necesitó la máquina feroz.
run-lost = Era el último intento. La máquina feroz necesitó { $par }. ¡Mañana hay otra carrera!
run-hinted = Como usaste una pista, te llevas una 🌟 en vez de medalla.
run-sharing = ¿Compartes el teléfono? Con «{ $command } today Sofía», Sofía tiene su propia carrera.

review = Jugadas tan buenas como las de la máquina feroz: { $best } de { $count }.
review-tries = No cuento aquellas en las que ya conocías el dado por un intento anterior.
review-flawless = Con lo que podías ver, yo no habría cambiado nada.
review-worst = Esta fue la que salió más cara. Elegiste «{ $chosen }». Era mejor «{ $better }»: { $why }.
export-in-private = El registro de una carrera muestra el camino, así que pídemelo en nuestro chat privado.
export-run-caption = El registro de tu carrera del { $date }. Muestra el camino: que no lo vea quien aún no haya terminado.

race-finish-first = Así verías el camino. Termina primero tu carrera: la encuentras con «{ $command } games».
race-barred = La administración te sacó de la carrera del grupo.
race-outsider = Esa carrera es para la gente de su grupo. Si estás en él, envía allí «{ $command } today» y vuelve a tocar Jugar.
race-old-link = Esa tarjeta era de otro día. Para correr con el grupo, toca Jugar en la de hoy; «{ $command } today» la muestra en el grupo.
run-private = Toca 📣 hoy para poner a { $name } en la tarjeta de un grupo. Hasta entonces, ese grupo no ve esta carrera.
run-entered = Esta carrera ya cuenta allí.
button-enter = 📣 Poner en «{ $chat }»
button-enter-unnamed = 📣 Poner en grupo { $number }
games-run = { $title }: tu carrera del { $date } está sin terminar.
games-run-of = { $title }: { $name } no ha terminado la carrera del { $date }.

button-racers = Atletas…
racers = Toca 🚫 para sacar de la carrera a alguien y a quienes juegan en su teléfono. Desaparecen de las tarjetas y las estadísticas, y no pueden correr aquí hasta que toques ↩️.
racers-none = Aquí todavía no ha corrido nadie.
button-bar = 🚫 { $name }
button-unbar = ↩️ { $name }
race-closed = El ranking de ese día ya cerró.
run-late = El ranking de ese día ya había cerrado, así que esta fue solo por diversión.
racer-barred = Queda fuera de la carrera. Con ↩️ vuelve a entrar.
