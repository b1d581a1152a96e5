gingerbread-title = Casinha de Doces
gingerbread-icon = 🏠

role-gretel = Maria
    .short = Maria
    .object = Maria
role-hansel = João
    .short = João
    .object = João
role-witch = a Bruxa
    .short = Bruxa

colour-red = ❤️ vermelho
    .symbol = ❤️
    .name = vermelho
colour-orange = 🟠 laranja
    .symbol = 🟠
    .name = laranja
colour-yellow = ⭐ amarelo
    .symbol = ⭐
    .name = amarelo
colour-green = 🍀 verde
    .symbol = 🍀
    .name = verde
colour-blue = 💧 azul
    .symbol = 💧
    .name = azul
colour-purple = 🟣 roxo
    .symbol = 🟣
    .name = roxo
colour-white = ⚪ branco
    .symbol = ⚪
    .name = branco

room-attic = sótão
room-bedroom = quarto
room-nursery = quarto de brincar
room-library = biblioteca
room-bathroom = banheiro
room-kitchen = cozinha
room-parlour = sala
room-hall = entrada
room-pantry = despensa
room-cellar = porão
room-garden = jardim

gingerbread-prompt-go = Deu { $colour }. Toque numa letra.
    .risky = Deu { $colour }. ⚠️ = Bruxa perto!
gingerbread-prompt-fly = Escolha: voar ou ficar.
    .risky = Voe ou fique. ⚠️ = Bruxa perto!
gingerbread-prompt-number = Toque num número ou veja mais.
    .risky = Toque num número. ⚠️ = risco!
gingerbread-prompt-finish = Na Chegada, tire { $colours }.
gingerbread-stay = Ficar aqui
gingerbread-key = chave
    .symbol = 🔑
gingerbread-broom = vassoura
    .symbol = 🧹
gingerbread-way-out = saída
    .symbol = →🏁
gingerbread-witch = a Bruxa!
    .symbol = 🧙‍♀️
gingerbread-escape = fugir!
    .symbol = 🏁
gingerbread-catch-gretel = pegar Maria!
    .symbol = 👧
gingerbread-catch-hansel = pegar João!
    .symbol = 👦
gingerbread-risky = ⚠️ ao alcance da Bruxa
    .symbol = ⚠️
gingerbread-finish = Chegada
gingerbread-finish-colours = uma das cores dela

gingerbread-told-go = { $who } { $wording ->
        [0] desliza até o
        [1] pula para o
        [2] se esgueira até o
        [3] corre até o
       *[4] escapole para o
    } { $colour }.
gingerbread-told-prowl = { $who } { $wording ->
        [0] marcha até o
        [1] vai rondar o
        [2] vai farejando até o
        [3] se arrasta até o
       *[4] gargalha e vai ao
    } { $colour }.
gingerbread-told-prowl-past = { $who } passa raspando por { $caught }. Ufa!
gingerbread-told-prowl-near = { $who } quase pega { $caught }. Ui!
gingerbread-told-past-witch = { $who } passa de fininho pela Bruxa!
gingerbread-told-near-witch = { $who } fica bem ao lado da Bruxa. Shh!
gingerbread-told-near-key = { $who } está a um passo de uma chave.
gingerbread-told-go-door = { $who } está a um passo da Chegada!
gingerbread-told-wait-door = { $who } tira { $colour }, e a Chegada não abre.
gingerbread-told-wait = { $who } tira { $colour } e não tem para onde ir.
gingerbread-told-go-key = { $who } acha uma chave! 🔑 { gingerbread-key-count }
gingerbread-told-key-and-broom = { $who } acha uma 🔑 e uma 🧹! { gingerbread-key-count }
gingerbread-told-broom = { $who } acha a vassoura! 🧹
gingerbread-told-fly = { $who } sai voando na vassoura.
gingerbread-told-fly-key = { $who } voa até a chave! 🔑 { gingerbread-key-count }
gingerbread-told-stay = { $who } prefere não voar.
gingerbread-told-catch = { $who } dá o bote e pega { $caught }!
gingerbread-told-blunder = { $who } tira { $colour } e cai direto nas garras da Bruxa!
gingerbread-told-back = { $who } volta { $start ->
        [other] ao outro início
       *[own] ao início
    }{ $keys ->
        [0] {""}
        [one] {" "}com a chave
       *[other] {" "}com as chaves
    }. Mais uma captura e o jogo acaba.
gingerbread-told-second-catch = { $count ->
        [one] Foi a segunda captura.
       *[other] Vale por duas capturas.
    }
gingerbread-told-escape = { $who } tira { $colour } e foge da casinha! 🎉
gingerbread-key-count = { $keys ->
        [3] As três!
       *[other] { $keys } de 3.
    }

gingerbread-text-on = { $who } está na casa { $field }.
gingerbread-text-caught = A Bruxa pegou { $who }.
gingerbread-text-escaped = { $who } fugiu.
gingerbread-text-keys = { $count ->
        [0] Tem as três chaves.
        [one] Falta a chave da casa { $fields }.
       *[other] Faltam as chaves das casas { $fields }.
    }
gingerbread-text-catches = { $stake ->
        [back] A Bruxa precisa de duas capturas. A primeira manda a criança de volta ao início.
       *[end] A Bruxa precisa de mais uma captura, e aí a partida acaba.
    }
gingerbread-text-back = Ali a Bruxa pegou { $who }, que voltou para a casa { $field }.
gingerbread-text-brooms = Vassouras: { $fields }.
gingerbread-text-finish = A Chegada fica depois da casa { $door }; as cores dela são { $colours }.
gingerbread-text-last = Última jogada: { $who }, da { $origin } para a { $target }.
gingerbread-map = Cada casa e suas vizinhas. O asterisco marca um passo contra a seta, que só a Bruxa pode dar.

gingerbread-why-escape = é a saída da casinha
gingerbread-why-catch = você pega uma criança
gingerbread-why-send-back = você pega uma criança, e aí só falta uma captura
gingerbread-why-key = lá tem uma chave que ainda falta
gingerbread-why-broom = de lá você pode voar
gingerbread-why-way-out = você fica mais perto da Chegada
gingerbread-why-risk = é a sua melhor chance, mas a Bruxa chega lá com { $rolls } das { $faces } faces do dado
gingerbread-why-safe = a Bruxa não chega lá com nenhuma cor
gingerbread-why-threat = com { $rolls } das { $faces } faces do dado, { $seat } não sai do seu alcance
gingerbread-why-guard = fica perto de onde uma criança precisa ir
gingerbread-why-only = é a única jogada
gingerbread-why-best = no fim das contas, é a sua melhor chance

gingerbread-key-0 = a chave de ouro
gingerbread-key-1 = a chave de prata
gingerbread-key-2 = a chave de cobre

gingerbread-out = A Bruxa pegou { $who }.
gingerbread-sum-flights = { $count ->
        [one] um voo
       *[other] { $count } voos
    }
gingerbread-sum-keys = achou { $found ->
        [1] { $key }
        [2] duas chaves
       *[3] as três chaves
    } 🔑{ $score ->
        [own] {" "}(já { $count } de 3)
        [shared] {" "}({ $count } de 3 em dupla)
       *[none] {""}
    }
gingerbread-sum-catch = pegou { $caught }
gingerbread-sum-blunder = caiu nas garras da Bruxa
gingerbread-sum-catch-back = mandou { $caught } para o início
gingerbread-sum-blunder-back = topou com a Bruxa e voltou ao início
gingerbread-sum-catch-again = pegou { $caught } de novo
gingerbread-sum-blunder-again = caiu de novo nas garras da Bruxa
gingerbread-sum-escape = fugiu 🎉

gingerbread-highlight-comeback = Que virada! { $who } voltou ao início e mesmo assim fugiu.
gingerbread-highlight-escape = Por um triz: { $who } escapou com a Bruxa a só { $count ->
        [one] uma casa
       *[other] { $count } casas
    } de distância.
gingerbread-highlight-keys = Foi quase: { $who } tinha { $count ->
        [3] as três chaves.
       *[other] { $count } das 3 chaves.
    }
gingerbread-highlight-heels = No último dado, a Bruxa estava a só { $count ->
        [one] uma casa
       *[other] { $count } casas
    } de distância.
gingerbread-highlight-length = Tudo se decidiu em { $count ->
        [one] uma jogada.
       *[other] { $count } jogadas.
    }

gingerbread-race = Uma casinha nova, e o dado cai igual para todo mundo. Pegue as três chaves e fuja com o mínimo de jogadas. Você tem três tentativas.
    .turn = 👣
