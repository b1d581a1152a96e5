### `new` that names someone.

challenge = 🎯 { $name }, ¡{ $who } te reta! Toca Unirme para jugar. Te guardo un puesto durante { $hours } horas{ $nights ->
        [yes] , sin contar la noche
       *[no] {""}
    }.
challenge-elsewhere = 🎯 Hay un puesto guardado para alguien de otro chat.
challenge-lapsed = ¡Otra vez será! El puesto que guardaba queda libre para cualquiera.

challenge-at-night = Le guardo un puesto. Como es tarde, no llamaré hasta la mañana.
challenge-enough = Le guardo un puesto, pero esta vez no llamo: ya son bastantes llamadas por hoy.
challenge-stands = Ya le estoy guardando un puesto. Puedes esperar, o tocar Empezar y jugar sin esa persona.
challenge-self = ¡El reto tiene que ser para otra persona! Nombra a alguien, o envía «{ $command } new» para jugar contra la máquina.
challenge-bot = Los bots no aceptan retos. Para jugar contra la máquina, envía «{ $command } new» y toca Empezar.
challenge-in-private = Aquí solo estamos tú y yo. Lanza el reto en un grupo en común, o envía «{ $command } new» y luego «{ $command } invite» para pasarle un código.
challenge-outside = Esa persona no ve este canal. Lanza el reto en un canal en común.
challenge-join-first = Aquí ya hay una partida esperando gente. Primero toca Unirme en su tablero.
challenge-seated = Esa persona ya está en la mesa. Toca Empezar cuando quieras.
challenge-no-seat = Todos los puestos están ocupados, así que no puedo guardarle ninguno.
challenge-other = Ya le guardo un puesto a otra persona, y solo guardo uno a la vez.
challenge-seat-kept = Guardo el último puesto para alguien que recibió un reto. Si no viene, puede ser tuyo.
challenge-wait = Esperamos a una persona más. Solo quien la retó puede empezar sin ella.
