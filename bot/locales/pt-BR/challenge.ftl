### `new` that names someone.

challenge = 🎯 { $name }, { $who } desafiou você! Toque em Entrar para jogar. Guardo seu lugar por { $hours } horas{ $nights ->
        [yes] , sem contar a noite
       *[no] {""}
    }.
challenge-elsewhere = 🎯 Tem um lugar guardado para alguém de outro chat.
challenge-lapsed = Fica para a próxima! O lugar que eu guardava agora é de quem quiser.

challenge-at-night = Vou guardar o lugar. Como já é tarde, só chamo de manhã.
challenge-enough = Vou guardar o lugar, mas desta vez não chamo: já chega de chamadas por hoje.
challenge-stands = Já estou guardando o lugar. Você pode esperar, ou tocar em Começar e jogar sem essa pessoa.
challenge-self = O desafio tem que ser para outra pessoa! Escolha alguém ou mande “{ $command } new” para jogar contra o robô.
challenge-bot = Bots não aceitam desafios. Para jogar contra o meu robô, mande “{ $command } new” e toque em Começar.
challenge-in-private = Aqui somos só você e eu. Faça o desafio em um grupo em comum, ou mande “{ $command } new” e depois “{ $command } invite” para passar um código.
challenge-outside = Essa pessoa não vê este canal. Faça o desafio em um canal em comum.
challenge-join-first = Aqui já tem uma partida esperando gente. Primeiro toque em Entrar no tabuleiro dela.
challenge-seated = Essa pessoa já está na mesa. Toque em Começar quando quiser.
challenge-no-seat = Todos os lugares estão ocupados, então não tenho como guardar um.
challenge-other = Já estou guardando lugar para outra pessoa, e só guardo um por vez.
challenge-seat-kept = Estou guardando o último lugar para alguém que recebeu um desafio. Se a pessoa não vier, ele pode ser seu.
challenge-wait = Estamos esperando mais uma pessoa. Só quem fez o desafio pode começar sem ela.
