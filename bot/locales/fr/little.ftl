### La place d’un poussin, son aide, et le jeu en équipe.

button-little = 🐣 Poussin
button-together = 🤝 Ensemble
button-little-help-card = 🐣 Aide…
button-little-help = { $name }, aide : { $step ->
        [0] aucune
        [1] petite
        [2] moyenne
        [3] grande
        [4] maxi
       *[auto] auto
    }

little-nameless = Poussin
little-card = 🐣 Qui joue sur ton téléphone, et dans quel rôle ? Un poussin n’a pas besoin de savoir lire : à chaque tour, il y a deux ou trois images à toucher, et ce sont de bons choix.
little-adapts = L’aide s’adapte au fil des parties. Touche le prénom pour la régler toi-même.
little-no-seat = Toutes les places sont prises : il n’en reste pas pour un poussin.
little-name-tip = Dis-moi le prénom du poussin : « { $command } name { $role } Léa ».
little-help-0 = { $name } joue sans aide.
little-help-1 = 🐣 { $name } choisit parmi trois images.
little-help-2 = 🐣 { $name } choisit parmi les trois meilleurs coups.
little-help-3 = 🐣 { $name } choisit entre les deux meilleurs coups.
little-help-4 = 🐣 { $name } choisit entre les deux meilleurs coups, et { $game ->
        [rally] il lui faut un trésor de moins.
       *[other] il faut deux captures à la Sorcière.
    }
little-help-spared = 🐣 { $name } choisit entre les deux meilleurs coups, jamais un mauvais.
little-grown = 🌱 { $name } a fait des progrès, et a besoin de moins d’aide !
little-grown-up = 🎓 { $name } n’a plus besoin d’aide. Bravo !

little-turn = { $who }, touche { $pictures } !
little-picture-0 = le chat
little-picture-1 = le poisson
little-picture-2 = la fraise

lobby-together = 🤝 Vous jouez ensemble contre la Sorcière.
team-too-many = On ne peut jouer ensemble qu’à { $limit }, avec Gretel et Hansel.
