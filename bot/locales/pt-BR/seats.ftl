### Asking for the computer's seat, and who plays on whose phone.

ask-let-in = { $asker } quer jogar como { $role } no lugar do robô. { $who }, pode ser?
button-let-in = ✅ Pode entrar
button-keep-computer = Não, valeu
applicant-asked = Já perguntei a quem está jogando. Se o pessoal topar, o lugar é seu.
applicant-waiting = Estamos esperando a resposta de quem está jogando.
applicant-other = Outra pessoa já pediu um lugar. Espere o pessoal responder, por favor.
applicant-turned-down = Nesta partida o robô fica no lugar dele. Entre na próxima!
news-seat-kept = O robô continua jogando como { $role }.
games-wait-join = alguém quer entrar ({ $since })

name-with-carer = { $name } (com { $carer })
name-declined = Diga só o nome, como “Bia”.
too-many-children = Já tem { $limit } pessoas jogando no seu celular. “{ $command } forget Bia” apaga uma.
one-name = Um nome de cada vez, por favor.
seats-to-take = Qual lugar você quer? Se for do robô, eu pergunto antes a quem está jogando.
onlooker-may-ask = Você está assistindo. Para jogar no lugar do robô, toque em { $more } e depois em { $seats }.
