### Asking for the computer's seat, and who plays on whose phone.

ask-let-in = { $asker } quiere jugar como { $role } en lugar de la máquina. { $who }, ¿está bien?
button-let-in = ✅ Que juegue
button-keep-computer = No, gracias
applicant-asked = Ya pregunté a quienes juegan. Si aceptan, el puesto es tuyo.
applicant-waiting = Esperamos la respuesta de quienes juegan.
applicant-other = Otra persona ya pidió un puesto. Espera a que le respondan, por favor.
applicant-turned-down = En esta partida la máquina conserva su puesto. ¡Puedes unirte a la próxima!
news-seat-kept = La máquina sigue jugando como { $role }.
games-wait-join = alguien quiere unirse ({ $since })

name-with-carer = { $name } (con { $carer })
name-declined = Dime solo el nombre, como «Sofía».
too-many-children = Ya juegan { $limit } personas en tu teléfono. Con «{ $command } forget Sofía» borras a una.
one-name = Un nombre cada vez, por favor.
seats-to-take = ¿Qué puesto quieres? Si es de la máquina, primero pregunto a quienes juegan.
onlooker-may-ask = Estás mirando esta partida. Para jugar en lugar de la máquina, toca { $more } y luego { $seats }.
