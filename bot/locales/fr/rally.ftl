rally-title = Rally Fally
rally-icon = 🌙

role-red = Rouge
    .short = Rouge
role-blue = Bleu
    .short = Bleu
role-green = Vert
    .short = Vert
role-yellow = Jaune
    .short = Jaune

# Les quatre trésors sont au féminin : « la » va donc devant chaque signe.
treasure-lamp = la lampe 🪔
    .name = lampe
    .object = la lampe 🪔
    .prize = 🪔 lampe !
    .goal = la lampe 🪔
    .sign = 🪔
treasure-ring = la bague 💍
    .name = bague
    .object = la bague 💍
    .prize = 💍 bague !
    .goal = la bague 💍
    .sign = 💍
treasure-crown = la couronne 👑
    .name = couronne
    .object = la couronne 👑
    .prize = 👑 couronne !
    .goal = la couronne 👑
    .sign = 👑
treasure-pearl = la perle 🐚
    .name = perle
    .object = la perle 🐚
    .prize = 🐚 perle !
    .goal = la perle 🐚
    .sign = 🐚

rally-prompt-fly = Cap sur { $goal } ! Quelle lettre ?
rally-prompt-prize = Touche { $letter } pour { $treasure } !
rally-page = Ailleurs : { $letters }
rally-prompt-skip = Aucune carte ne va. Rends-en une.
rally-skip = ✕ { $card }
rally-pushes = pousse { $pushed }
rally-pocket = trou d’air

# Un vol doit tenir sur une ligne de téléphone. Le numéro du tour choisit la variante.
rally-told-off = { $who } part chercher { $treasure }.
rally-told-closer = { $variant ->
        [0] { $who } file vers la { $sign }.
        [1] { $who } se rapproche de la { $sign }.
       *[2] { $who } vole vers la { $sign }.
    }
rally-told-round = { $variant ->
        [0] { $who } fait le grand tour.
        [1] { $who } fait une petite balade.
       *[2] { $who } fait un détour.
    }
rally-told-near = { $variant ->
        [0] { $who } arrive près de la { $sign } !
        [1] { $who } est à un pas de la { $sign } !
       *[2] { $who } touche presque la { $sign } !
    }
rally-told-past = Oups ! { $who } dépasse la { $sign }.
rally-told-wrong-castle = { $who } visite un château sans { $sign }.
rally-told-push = { $variant ->
        [0] { $who } percute { $pushed }. Boum !
        [1] Pouët ! { $who } pousse { $pushed }.
       *[2] { $who } bouscule { $pushed }.
    }
rally-told-skip = { $who } cale et rend une carte.
rally-told-fall = Trou d’air ! { $who } tombe { $cells ->
        [one] d’une case.
       *[other] de { $cells } cases.
    }
rally-told-drop = Plus de tapis dessous : { $who } tombe { $cells ->
        [one] d’une case.
       *[other] de { $cells } cases.
    }
rally-told-perch = Trou d’air ! Mais un autre tapis retient { $who }.
rally-told-find = { $variant ->
        [0] { $who } trouve { $treasure }, { $count } sur { $total } !
        [1] { $who } prend { $treasure }, { $count } sur { $total } !
       *[2] { $who } ramasse { $treasure }, { $count } sur { $total } !
    }
rally-told-lucky-fall = Youpi ! { $who } tombe sur { $treasure }, { $count } sur { $total } !
rally-told-gift = On pousse { $who } sur { $treasure }, { $count } sur { $total } !

rally-text-sky = Le ciel va de a1 (en bas à gauche) à { $corner }. Châteaux : { $castles }.
rally-text-carpet = { $who } est en { $cell }. Trésors : { $count }{ $left ->
        [0] {""}
       *[other] , reste à trouver : { $treasures }
    }. Cartes : { $cards }.
rally-text-pockets = Trous d’air connus : { $cells }.
rally-text-last = Dernier tour : { $moves }.
rally-text-choices = Au choix :
rally-map = Cercles de départ : { $starts }. Cartes de vol : { $cards }. Trous d’air par partie : { $pockets }.

rally-why-win = tu gagnes la course
rally-why-treasure = tu ramasses { $treasure }
rally-why-later = { $treasure } peut attendre, c’est mieux pour l’ensemble de la course
rally-why-next-turn = de là, une de tes cartes atteint { $treasure }
rally-why-push = ça pousse { $seat } plus loin de son château
rally-why-closer = c’est le meilleur chemin vers { $treasure }
rally-why-only = c’est le seul coup possible
rally-why-best = c’est ta meilleure chance pour la suite

# Les poussées que ce tapis a subies, pas celles qu’il a données.
rally-sum-pushes = subit { $count ->
        [one] un 💥
       *[other] { $count } 💥
    }
rally-sum-falls = { $count ->
        [one] une chute
       *[other] { $count } chutes
    }
rally-sum-finds = prend { $treasures } ({ $count } sur { $total })

rally-highlight-close = Sur le fil : { $who } { $count ->
        [one] était
       *[other] étaient
    } à un vol de la victoire.
rally-highlight-comeback = Quelle remontée : { $who } avait { $count ->
        [one] un trésor
       *[other] { $count } trésors
    } de retard.
rally-highlight-fall = Plus longue chute : { $who } a chuté { $count ->
        [one] d’une case.
       *[other] de { $count } cases.
    }
rally-highlight-pushes = Chaud devant : { $who } a poussé les autres { $count } fois.
rally-highlight-length = { $who } a gagné en { $count ->
        [one] un seul tour.
       *[other] { $count } tours.
    }

rally-race = Un nouveau ciel, et les mêmes trous d’air cachés pour tout le monde. Vole en solo vers les quatre trésors, en un minimum de tours.
    .turn = ☁️
