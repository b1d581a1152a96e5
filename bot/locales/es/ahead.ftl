### Moving ahead, the stand-in, and a game's last step.

button-ahead = ⏩ Adelantar
    .short = ⏩ Adelantar
button-stand-in = 🤖 Juega por mí
button-no-stand-in = Mejor juego yo
button-ahead-back = ↩ Cambiar
button-ahead-done = A la partida
button-roll = 🎲 Tirar el dado

## On the table's board

ahead-offer = { $who }, ¿una pausa? Se puede adelantar.
ahead-moved = { $who } { $count ->
        [one] adelantó turnos.
       *[other] adelantaron turnos.
    }
ahead-stood-in = La máquina juega por { $who }.
turn-winning = { $who }, te toca: ¡puedes ganar!
prompt-die = { $role ->
        [witch] ¡Tira el dado y quizá atrapes a tu presa!
       *[other] ¡La puerta! Tira el dado y quizá se abra.
    }
prompt-last-step = Este paso lo das tú. Espero 4 horas.
prompt-fell-witch = La Bruja se acercó mucho: elige de nuevo.
prompt-fell-prey = Tienes una presa cerca: elige de nuevo.
prompt-fell-astray = Tu presa se alejó: elige de nuevo.
prompt-fell-moved = { $game ->
        [gingerbread] Volviste al inicio: elige de nuevo.
       *[rally] Tu alfombra se movió: elige de nuevo.
    }
prompt-fell-blocked = Tu jugada adelantada ya no es posible.
prompt-fell-gift = Esa jugada le daría el triunfo a alguien.

## In the story

by-moving-ahead = de antemano
by-stand-in = jugó la máquina
partly-by-stand-in = la máquina jugó { $count }
news-fell-witch = La Bruja se acercó mucho y { $role } cambió de camino.
news-fell-prey = Alguien pasó cerca y { $role } se lanzó al ataque.
news-fell-astray = Su presa se alejó y { $role } cambió de camino.
news-fell-moved = { $role } { $game ->
        [gingerbread] volvió al inicio
       *[rally] se desvió por un empujón o un pozo
    }, así que siguió la máquina.
news-fell-blocked = { $role } se quedó sin su camino, así que siguió la máquina.
news-fell-gift = { $role } iba a empujar a alguien a la victoria, así que siguió la máquina.
news-fell-later = Las cosas cambiaron y la máquina siguió jugando por { $role }.
news-waited = Esperé cuatro horas a { $who } y luego hice esa jugada.

## On the private board

ahead-title = { $who } adelanta turnos: { $turn } de { $turns }
ahead-title-live = { $who }, ¡te toca ahora mismo!
ahead-title-done = { $who } adelantó turnos
ahead-binding = Juega ya tus próximos turnos; nadie más se mueve. No hay vuelta atrás. Déjalo cuando quieras.
ahead-changeable = Juega ya tus próximos turnos; nadie más se mueve. Déjalo cuando quieras.
ahead-full = Ya están los cuatro turnos. Si te arruinan alguno, la máquina elige por ti. Te llamo cuando haga falta.
ahead-win = ¡Con el próximo paso puedes ganar! Te llamaré para que lo des tú. Si te lo arruinan antes, la máquina sigue por ti.
ahead-blocked = Algo cambió en tu camino y por ahora no puedes adelantar más.
ahead-imagined = Si todo va bien: { $told }
ahead-forced = El dado manda: { $told }
ahead-up-to-date = Así está tu tablero ahora.
stand-in-rest = { $role }: tus jugadas valen, y la máquina completa los cuatro turnos.
stand-in-gone = Los turnos vuelven a ser tuyos.
ahead-cut = Tu alfombra cambió de rumbo: vuelve a elegir tus jugadas.
ahead-private = Adelanta en nuestro chat privado, donde nadie más lo ve.

stand-in-which = ¿Por quién juega la máquina?
stand-in-begins = { $role }: la máquina juega los próximos cuatro turnos. Te llamo cuando haga falta.

ahead-off = En esta mesa, cada jugada se hace en su turno.
ahead-out = Ya no tienes turnos en esta partida, pero puedes animar a los demás.
ahead-not-yours = Eso es de otro puesto. Para el tuyo, toca ⏩ debajo del tablero.
ahead-no-seat = Solo pueden adelantar quienes juegan la partida.
ahead-last-step = Este paso lo das tú, debajo del tablero.
skip-last-step = Con este paso se puede ganar, así que espero cuatro horas a quien le toca.
undo-answered-ahead = Ya respondieron a esa jugada, así que se queda.
undo-roll-seen = Ya viste tu próxima tirada, así que esa jugada se queda.
