### A little one's seat, her help, and playing together.

button-little = 🐣 Criança
button-together = 🤝 Em dupla
button-little-help-card = 🐣 Ajuda…
button-little-help = Ajuda de { $name }: { $step ->
        [0] zero
        [1] pouca
        [2] média
        [3] muita
        [4] máxima
       *[auto] auto
    }

little-nameless = Criança
little-card = 🐣 Quem joga no seu celular, e com qual personagem? A criança não precisa saber ler: a cada vez ela toca em uma de duas ou três figuras, e são boas jogadas.
little-adapts = A ajuda se ajusta conforme as partidas. Toque no nome se quiser escolher.
little-no-seat = Todos os lugares estão ocupados, e não sobrou nenhum para a criança.
little-name-tip = Me diga o nome da criança: “{ $command } name { $role }: Bia”.
little-help-0 = { $name } joga sem ajuda.
little-help-1 = 🐣 { $name } escolhe entre três figuras.
little-help-2 = 🐣 { $name } escolhe entre as três melhores jogadas.
little-help-3 = 🐣 { $name } escolhe entre as duas melhores jogadas.
little-help-4 = 🐣 { $name } escolhe entre as duas melhores jogadas, e { $game ->
        [rally] precisa de um tesouro a menos.
       *[other] a Bruxa precisa de duas capturas.
    }
little-help-spared = 🐣 { $name } escolhe entre as duas melhores jogadas, e nunca aparece uma ruim.
little-grown = 🌱 { $name } subiu de nível e já precisa de menos ajuda!
little-grown-up = 🎓 { $name } não precisa mais de ajuda. Parabéns!

little-turn = { $who }, toque { $pictures }!
little-picture-0 = no gato
little-picture-1 = no peixe
little-picture-2 = no morango

lobby-together = 🤝 Vocês jogam em dupla contra a Bruxa.
team-too-many = Em dupla só cabem { $limit }, como João e Maria.
