### Calls in the private chat.

button-calls-on = Llámame en privado
button-calls-off = Mejor llámame en el grupo
button-to-board = Ir al tablero
call-game = { $count ->
        [0] { $title }
       *[other] { $title } con { $others }
    }
calls-zone-unset = la del grupo
calls-open = Abre nuestro chat privado y desde ahora te llamaré por ahí.
calls-on = Te estoy escribiendo en privado y te llamaré por ahí. Si no te llega nada, permite los mensajes directos de este servidor y pídemelo otra vez.
calls-place-later = Después, dime otra vez tu ciudad.
calls-still-on = Ya te llamo en privado. Tus horas de silencio y tu hora local están en la tarjeta que te envío por ahí.
calls-off = Volveré a llamarte en el chat de la partida.
calls-nowhere = Aquí no hay chats privados.
calls-failed = No pude abrir un chat privado contigo. Prueba otra vez en un momento.
button-calls-offer = 🔔 Llámame en privado
calls-card = Te llamaré aquí cuando una partida te necesite, y así tus turnos no le sonarán a todo el grupo. Elige tus horas de silencio: en ellas te llamo sin sonido y los avisos esperan a la mañana.
