### Moving ahead, the stand-in, and a game's last step.

button-ahead = ⏩ Adiantar
    .short = ⏩ Adiantar
button-stand-in = 🤖 Jogue por mim
button-no-stand-in = Deixa que eu jogo
button-ahead-back = ↩ Mudar
button-ahead-done = Ir à partida
button-roll = 🎲 Jogar o dado

## On the table's board

ahead-offer = { $who }, uma pausa? Dá para adiantar.
ahead-moved = { $who } { $count ->
        [one] adiantou
       *[other] adiantaram
    } jogadas.
ahead-stood-in = O robô joga como { $who }.
turn-winning = { $who }, sua vez: dá para ganhar!
prompt-die = { $role ->
        [witch] Jogue o dado e tente pegar sua presa!
       *[other] A porta! Jogue o dado e veja se ela abre.
    }
prompt-last-step = Você dá este passo. Espero 4 horas.
prompt-fell-witch = A Bruxa chegou perto: escolha de novo.
prompt-fell-prey = Tem presa por perto: escolha de novo.
prompt-fell-astray = Sua presa se afastou: escolha de novo.
prompt-fell-moved = { $game ->
        [gingerbread] Você voltou ao início: escolha de novo.
       *[rally] Seu tapete se mexeu: escolha de novo.
    }
prompt-fell-blocked = Sua jogada adiantada não é mais possível.
prompt-fell-gift = Aquela jogada daria a vitória a alguém.

## In the story

by-moving-ahead = adiantou
by-stand-in = o robô jogou
partly-by-stand-in = o robô jogou { $count }
news-fell-witch = A Bruxa chegou perto demais, e { $role } mudou de caminho.
news-fell-prey = Alguém passou perto, e { $role } deu o bote.
news-fell-astray = A presa correu para outro lado, e { $role } mudou de caminho.
news-fell-moved = { $role } { $game ->
        [gingerbread] voltou ao início
       *[rally] saiu da rota com um empurrão ou uma queda
    }, então o robô assumiu.
news-fell-blocked = O caminho que { $role } escolheu se fechou, então o robô assumiu.
news-fell-gift = { $role } ia empurrar alguém para a vitória, então o robô assumiu.
news-fell-later = As coisas mudaram, então o robô continuou como { $role }.
news-waited = Esperei { $who } por quatro horas e depois fiz a jogada.

## On the private board

ahead-title = { $who }: adiantando, { $turn } de { $turns }
ahead-title-live = { $who }, é sua vez agora!
ahead-title-done = { $who } adiantou jogadas
ahead-binding = Faça já suas próximas jogadas; ninguém mais se mexe. Cada toque é para valer. Pare quando quiser.
ahead-changeable = Faça já suas próximas jogadas; ninguém mais se mexe. Pare quando quiser.
ahead-full = Já foram as quatro jogadas. Se estragarem alguma, o robô escolhe por você. Eu chamo quando precisar.
ahead-win = O próximo passo pode dar a vitória! Eu chamo você para dar esse passo. Se alguém atrapalhar antes, o robô segue por você.
ahead-blocked = Algo mudou no seu caminho, e por enquanto não dá para adiantar mais.
ahead-imagined = Se der certo: { $told }
ahead-forced = O dado decidiu: { $told }
ahead-up-to-date = Seu tabuleiro está assim agora.
stand-in-rest = { $role }: suas jogadas valem, e o robô completa as quatro.
stand-in-gone = As jogadas são suas de novo.
ahead-cut = A rota do seu tapete mudou: escolha as jogadas de novo.
ahead-private = Adiante as jogadas no privado, onde ninguém mais vê.

stand-in-which = Por quem o robô deve jogar?
stand-in-begins = { $role }: o robô faz as próximas quatro jogadas. Eu chamo quando precisar.

ahead-off = Nesta mesa, cada jogada é feita na sua vez.
ahead-out = Você não joga mais nesta partida, mas pode ficar na torcida.
ahead-not-yours = Esse lugar é de outra pessoa. Para o seu, toque em ⏩ abaixo do tabuleiro.
ahead-no-seat = Só quem está na partida pode adiantar jogadas.
ahead-last-step = Você dá este passo, abaixo do tabuleiro.
skip-last-step = Este passo pode dar a vitória, então espero quatro horas por quem está na vez.
undo-answered-ahead = Já responderam a essa jogada, então ela fica valendo.
undo-roll-seen = Você já viu o próximo dado, então essa jogada fica valendo.
