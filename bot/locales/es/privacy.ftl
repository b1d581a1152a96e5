### What is stored, and being forgotten.

privacy =
    Funciono en el equipo de quien me gestiona y solo me comunico con las apps de chat en las que juego.

    Cuando juegas, haces una carrera o me escribes en privado, guardo tu id, el nombre que usas en cada grupo, tus partidas, resultados y ajustes, y qué reglas te he explicado. Si tu peque juega en tu teléfono, guardo el nombre que escribas y cuánta ayuda recibe. Si alguien te reta, conservo tu id y tu nombre mientras te guardo el puesto. No guardo mensajes. Cada nombre se muestra donde se dio y en los chats que comparten mesa con ese.

    Para tener una cuenta hay que cumplir la edad mínima. Los peques juegan en el teléfono de mamá o papá.

    «{ $command } forget» borra tus datos y los de tus peques; añade el nombre de tu peque para borrar solo sus datos. Desapareces de mis copias de seguridad en { $backups } días como máximo. Los datos de un grupo se borran { $kept } días después de que me saquen de él.
privacy-contact = ¿Dudas o problemas? Quien me gestiona: { $contact }
privacy-no-contact = Quien me gestiona no dejó ningún contacto. Quien me añadió a tu chat sabrá quién es.

ask-forget = { $name }, ¿quieres que te olvide? Borraré tu nombre, tu id, tus resultados, tus carreras y tus ajustes privados en todos los chats. Tus puestos quedarán libres. No se puede deshacer.
forget-children = También olvidaré a quienes juegan en tu teléfono: { $names }. Para borrar solo a una persona, añade su nombre a «{ $command } forget».
forget-some = { $count ->
        [one] una persona
       *[other] { $count } personas
    }
forget-others = { $count } más
forget-bar = Donde la administración te haya sacado de la carrera queda una señal creada a partir de tu id, para que eso siga valiendo.
ask-forget-child = ¿Quieres que olvide a { $name }? Borraré su nombre, sus resultados y sus carreras en todos los chats. Si { $name } está en una partida, su puesto pasa a ser tuyo. No se puede deshacer.
forget-stays = El nombre se quita de mis tarjetas actuales, pero los demás mensajes se quedan. Desaparece de mis copias de seguridad en { $days } días como máximo.
forget-whom = En tu teléfono no juega nadie con el nombre «{ $name }», así que no borré nada. Para que te olvide a ti, envía «{ $command } forget» sin nombre.
button-forget = Sí, olvídame
button-forget-child = Sí, olvidar
nothing-stored = No guardo nada sobre ti: ni tu nombre ni tu id.
forgotten = Hecho. Borré tu nombre y tu id.
forgotten-child = Hecho. Borré ese nombre y sus resultados.
child-forgotten = Ya olvidé a esa persona.
