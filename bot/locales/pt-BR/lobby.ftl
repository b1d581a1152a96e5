### The lobby and its options.

computer-at = robô ({ $level })
seat-free = livre
no-computer = sem robô

gingerbread-pitch = Ache três chaves e fuja antes que a Bruxa pegue você!
rally-pitch = Voe no seu tapete mágico até os tesouros, e cuidado com os buracos de ar!

lobby-empty = Toque em Entrar para pegar um lugar e depois em Começar.
lobby-alone = { $who }, toque em Começar ou espere o pessoal. Os botões de cima trocam o seu lugar.
lobby-room = { $who }, toque em Começar quando quiser. Ainda cabe mais gente.
lobby-company = { $who }, você tem companhia! Toque em Começar quando todo mundo chegar.
lobby-full = { $who }, a mesa está completa. Toque em Começar!
lobby-sharing = { $who } { $count ->
        [one] tem
       *[other] têm
    } mais de um lugar. Dividindo o celular? “{ $command } name Bia” dá nome ao último lugar que você pegou. Para largar um, toque em Opções e depois em Lugares.
sides-changed = Agora você joga como { $role }. Duas pessoas no mesmo celular? Toque em Opções e depois em Lugares.

lobby-fills = Se começar agora, o robô joga como { $roles }.
about-gentle = Até uma 🐣 criança ganha do robô bonzinho.
about-clever = O robô esperto faz você pensar.
about-fierce = O robô feroz quase nunca erra.

lobby-length-ahead = ⏱ Umas { $turns } jogadas para cada um: de uma vez só ou, adiantando antes de sair, em cerca de um dia.
lobby-length = ⏱ Umas { $turns } jogadas para cada um: de uma vez só, ou em cerca de { $days ->
        [one] um dia
       *[other] { $days } dias
    }, jogando de vez em quando.
lobby-length-unknown = ⏱ Não sei dizer quanto dura uma partida neste tabuleiro.

options-title = { $title }: opções
options-tip = Toque em uma opção para mudar.
options-computer = Onde o robô joga, e em que nível? Toque em um lugar até ficar do seu jeito.
options-seats = { $name }, você pode pegar mais um lugar para quem divide o celular com você, trocar de lugar com alguém ou sair.

option-own-board = Tabuleiro: o seu, “{ $name }”.
option-own-board-offer = Ou escolha o seu, “{ $name }”.
option-own-board-offer-unnamed = Ou escolha o seu.
option-board =
    .button = Tabuleiro: { $value ->
        [large] grande
        [today] do dia
        [own] o seu
       *[quick] curto
    }
    .long = Tabuleiro: { $value ->
        [large] o grande, para uma partida mais longa.
        [today] o novo, da corrida do dia.
       *[quick] o curto.
    }
option-first =
    .button = Começa: { $value ->
        [lot] sorteio
       *[other] { $role }
    }
    .long = Quem começa: { $value ->
        [lot] o sorteio decide.
       *[other] { $role }.
    }
option-keys =
    .button = Chaves: { $value ->
        [shared] juntas
       *[own] próprias
    }
    .long = Chaves: { $value ->
        [shared] cada uma vale para as duas crianças.
       *[own] cada criança precisa das três.
    }
option-ending =
    .button = Fim: { $value ->
        [all] casinha vazia
       *[first] primeira fuga
    }
    .long = Fim: { $value ->
        [all] só quando a casinha esvaziar; ganha quem fugiu.
       *[first] na primeira fuga, as duas crianças ganham.
    }
option-caught =
    .button = Captura: { $value ->
        [back] volta
       *[out] sai
    }
    .long = Captura: { $value ->
        [back] a criança volta ao início, com chaves e tudo; na segunda, a partida acaba.
       *[out] a criança sai do jogo.
    }
option-treasures =
    .button = Tesouros: { $value }
    .long = Tesouros para ganhar: { $value ->
        [2] dois, uma partida bem curta.
        [3] três, uma partida curta.
       *[other] os quatro.
    }
option-sky =
    .button = Buracos: { $value ->
        [open] à vista
        [memory] memória
       *[marked] marcados
    }
    .long = Buracos de ar: { $value ->
        [open] todos à vista desde o começo.
        [memory] escondidos; depois de achados, aparecem só por uma rodada.
       *[marked] escondidos no começo; depois de achados, ficam marcados.
    }
option-ahead =
    .button = Adiantar: { $value ->
        [off] não
       *[on] sim
    }
    .long = Adiantar: { $value ->
        [off] não, cada jogada é feita na sua vez.
       *[on] você pode fazer as próximas jogadas antes de sair.
    }

button-start = ▶ Começar
button-options = Opções…
button-lobby-seats = Lugares…
button-extra-seat = Ser também { $role }
button-swap = Trocar: { $role }
button-leave-role = Sair: { $role }
button-done = Pronto
