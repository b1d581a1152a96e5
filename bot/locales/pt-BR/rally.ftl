rally-title = Rally Fally
rally-icon = 🌙

role-red = Vermelho
    .short = Vermelho
role-blue = Azul
    .short = Azul
role-green = Verde
    .short = Verde
role-yellow = Amarelo
    .short = Amarelo

# Only `.goal` has a preposition joined to its article.
treasure-lamp = a lâmpada 🪔
    .name = lâmpada
    .object = a lâmpada 🪔
    .prize = 🪔 lâmpada!
    .goal = à lâmpada 🪔
    .sign = 🪔
treasure-ring = o anel 💍
    .name = anel
    .object = o anel 💍
    .prize = 💍 anel!
    .goal = ao anel 💍
    .sign = 💍
treasure-crown = a coroa 👑
    .name = coroa
    .object = a coroa 👑
    .prize = 👑 coroa!
    .goal = à coroa 👑
    .sign = 👑
treasure-pearl = a pérola 🐚
    .name = pérola
    .object = a pérola 🐚
    .prize = 🐚 pérola!
    .goal = à pérola 🐚
    .sign = 🐚

rally-prompt-fly = Rumo { $goal }! Toque numa letra.
rally-prompt-prize = Toque em { $letter } e pegue { $treasure }!
rally-page = Mais voos: { $letters }
rally-prompt-skip = Não dá para voar. Descarte uma carta.
rally-skip = ✕ { $card }
rally-pushes = empurra { $pushed }
rally-pocket = buraco de ar

# A flight should fit one line of a phone. The turn's number picks the variant.
rally-told-off = { $who } vai buscar { $treasure }.
rally-told-closer = { $variant ->
        [0] { $who } dispara rumo a { $sign }.
        [1] { $who } vai chegando perto de { $sign }.
       *[2] { $who } segue atrás de { $sign }.
    }
rally-told-round = { $variant ->
        [0] { $who } vai pelo caminho longo.
        [1] { $who } dá uma voltinha.
       *[2] { $who } faz um desvio.
    }
rally-told-near = { $variant ->
        [0] { $who } chega pertinho de { $sign }!
        [1] { $who } está a uma casa de { $sign }!
       *[2] { $who } quase encosta em { $sign }!
    }
rally-told-past = Opa! { $who } passa direto por { $sign }.
rally-told-wrong-castle = { $who } chega a um castelo sem { $sign }.
rally-told-push = { $variant ->
        [0] { $who } tromba com { $pushed }. Bum!
        [1] Licença! { $who } empurra { $pushed }.
       *[2] { $who } esbarra em { $pushed }.
    }
rally-told-skip = { $who } empaca e perde uma carta.
rally-told-fall = { $who } cai { $cells ->
        [one] uma casa
       *[other] { $cells } casas
    } num buraco de ar.
rally-told-drop = Sem o tapete de baixo, { $who } cai { $cells ->
        [one] uma casa.
       *[other] { $cells } casas.
    }
rally-told-perch = { $who } entra num buraco, mas outro tapete segura a queda.
rally-told-find = { $variant ->
        [0] { $who } acha { $treasure }, { $count } de { $total }!
        [1] { $who } agarra { $treasure }, { $count } de { $total }!
       *[2] { $who } pega { $treasure }, { $count } de { $total }!
    }
rally-told-lucky-fall = Que sorte! { $who } cai sobre { $treasure }, { $count } de { $total }!
rally-told-gift = No empurrão, { $who } ganha { $treasure }, { $count } de { $total }!

rally-text-sky = O céu vai de a1 (embaixo, à esquerda) até { $corner }. Castelos: { $castles }.
rally-text-carpet = { $who } está em { $cell }. Tesouros: { $count }{ $left ->
        [0] {""}
       *[other] ; falta achar: { $treasures }
    }. Cartas: { $cards }.
rally-text-pockets = Buracos de ar conhecidos: { $cells }.
rally-text-last = Última jogada: { $moves }.
rally-text-choices = Opções:
rally-map = Círculos de início: { $starts }. Cartas de voo: { $cards }. Buracos de ar por partida: { $pockets }.

rally-why-win = assim você ganha a corrida
rally-why-treasure = você pega { $treasure }
rally-why-later = { $treasure } pode esperar, porque assim é melhor para a corrida toda
rally-why-next-turn = de lá, uma das suas cartas alcança { $treasure }
rally-why-push = você empurra { $seat } para longe do castelo
rally-why-closer = é o melhor caminho até { $treasure }
rally-why-only = é a única jogada
rally-why-best = no fim das contas, é a sua melhor chance

# The pushes that this carpet took, not those that it gave.
rally-sum-pushes = { $count ->
        [one] levou um 💥
       *[other] levou { $count } 💥
    }
rally-sum-falls = { $count ->
        [one] uma queda
       *[other] { $count } quedas
    }
rally-sum-finds = achou { $treasures } ({ $count } de { $total })

rally-highlight-close = Por um triz: { $who } { $count ->
        [one] ficou
       *[other] ficaram
    } a um voo da vitória.
rally-highlight-comeback = Que virada! { $who } estava { $count } tesouros atrás.
rally-highlight-fall = Maior tombo: { $who } caiu { $count } casas.
rally-highlight-pushes = Sai da frente: { $who } deu empurrões em { $count } voos.
rally-highlight-length = { $who } precisou de { $count ->
        [one] uma jogada só.
       *[other] { $count } jogadas.
    }

rally-race = Um céu novo, com os mesmos buracos escondidos para todo mundo. Só você voa: pegue os quatro tesouros com o mínimo de jogadas.
    .turn = ☁️
