gingerbread-title = Maison en pain d’épices
gingerbread-icon = 🏠

role-gretel = Gretel
    .short = Gretel
    .object = Gretel
role-hansel = Hansel
    .short = Hansel
    .object = Hansel
role-witch = la Sorcière
    .short = Sorcière

colour-red = ❤️ rouge
    .symbol = ❤️
    .name = rouge
colour-orange = 🟠 orange
    .symbol = 🟠
    .name = orange
colour-yellow = ⭐ jaune
    .symbol = ⭐
    .name = jaune
colour-green = 🍀 vert
    .symbol = 🍀
    .name = vert
colour-blue = 💧 bleu
    .symbol = 💧
    .name = bleu
colour-purple = 🟣 violet
    .symbol = 🟣
    .name = violet
colour-white = ⚪ blanc
    .symbol = ⚪
    .name = blanc

room-attic = grenier
room-bedroom = chambre
room-nursery = salle de jeux
room-library = bibliothèque
room-bathroom = salle de bain
room-kitchen = cuisine
room-parlour = salon
room-hall = entrée
room-pantry = cellier
room-cellar = cave
room-garden = jardin

gingerbread-prompt-go = Tu as { $colour }. Touche une lettre.
    .risky = Tu as { $colour }. ⚠️ = danger !
gingerbread-prompt-fly = Envole-toi, ou reste.
    .risky = Tu décolles ? ⚠️ = danger !
gingerbread-prompt-number = Un numéro, ou une autre page ?
    .risky = Quel numéro ? ⚠️ = danger !
gingerbread-prompt-finish = Pour sortir, il faut { $colours }.
gingerbread-stay = Rester ici
gingerbread-key = clé
    .symbol = 🔑
gingerbread-broom = balai
    .symbol = 🧹
gingerbread-way-out = vers la Sortie
    .symbol = →🏁
gingerbread-witch = la Sorcière !
    .symbol = 🧙‍♀️
gingerbread-escape = s’échapper !
    .symbol = 🏁
gingerbread-catch-gretel = attraper Gretel !
    .symbol = 👧
gingerbread-catch-hansel = attraper Hansel !
    .symbol = 👦
gingerbread-risky = ⚠️ à portée de la Sorcière
    .symbol = ⚠️
gingerbread-finish = la Sortie
gingerbread-finish-colours = une de ses couleurs

# La couleur vient sans article, qui s’éliderait devant « orange ».
gingerbread-told-go = { $who } { $wording ->
        [0] trottine sur
        [1] saute sur
        [2] se glisse sur
        [3] fonce sur
       *[4] file sur
    } { $colour }.
gingerbread-told-prowl = { $who } { $wording ->
        [0] déboule sur
        [1] va rôder sur
        [2] va fouiner sur
        [3] se traîne sur
       *[4] ricane et va sur
    } { $colour }.
gingerbread-told-prowl-past = { $who } frôle { $caught }. Ouf !
gingerbread-told-prowl-near = { $who } rate { $caught } d’une case !
gingerbread-told-past-witch = { $who } frôle la Sorcière. Ouf !
gingerbread-told-near-witch = { $who } est à côté de la Sorcière. Chut !
gingerbread-told-near-key = { $who } est à un pas d’une clé.
gingerbread-told-go-door = { $who } est à un pas de la Sortie !
gingerbread-told-wait-door = { $who } fait { $colour } : la porte reste fermée.
gingerbread-told-wait = { $who } fait { $colour } et doit attendre.
gingerbread-told-go-key = { $who } trouve une 🔑 ! { gingerbread-key-count }
gingerbread-told-key-and-broom = { $who } trouve une 🔑 et un 🧹 ! { gingerbread-key-count }
gingerbread-told-broom = { $who } trouve un 🧹 !
gingerbread-told-fly = { $who } s’envole sur le balai.
gingerbread-told-fly-key = { $who } vole vers une 🔑 ! { gingerbread-key-count }
gingerbread-told-stay = { $who } laisse le balai.
gingerbread-told-catch = { $who } bondit et attrape { $caught } !
gingerbread-told-blunder = { $who } fait { $colour }, tombe sur la Sorcière et se fait attraper !
gingerbread-told-back = { $who } retourne { $start ->
        [other] à l’autre départ
       *[own] au départ
    }{ $keys ->
        [0] {""}
        [one] {" "}avec sa clé
       *[other] {" "}avec ses clés
    }. Encore une capture, et c’est fini.
gingerbread-told-second-catch = { $count ->
        [one] C’est la deuxième capture.
       *[other] Ça fait deux captures.
    }
gingerbread-told-escape = { $who } fait { $colour } et s’échappe de la maison ! 🎉
gingerbread-key-count = { $keys ->
        [3] Les trois !
       *[other] { $keys } sur 3.
    }

gingerbread-text-on = { $who } est sur la case { $field }.
gingerbread-text-caught = { $who } s’est fait attraper.
gingerbread-text-escaped = { $who } a réussi à s’échapper.
gingerbread-text-keys = { $count ->
        [0] A les trois clés.
        [one] Il lui manque la clé en { $fields }.
       *[other] Il lui manque les clés en { $fields }.
    }
gingerbread-text-catches = { $stake ->
        [back] Il faut deux captures à la Sorcière. La première renvoie l’enfant au départ.
       *[end] Encore une capture pour la Sorcière, et la partie est finie.
    }
gingerbread-text-back = { $who } s’y est fait attraper, et repart de la case { $field }.
gingerbread-text-brooms = Balais : { $fields }.
gingerbread-text-finish = La Sortie est derrière la case { $door } ; ses couleurs : { $colours }.
gingerbread-text-last = Dernier coup : { $who }, de { $origin } à { $target }.
gingerbread-map = Chaque case, et ses voisines. Une étoile marque un pas à contresens d’une flèche, que seule la Sorcière peut faire.

gingerbread-why-escape = c’est par là qu’on sort de la maison
gingerbread-why-catch = tu attrapes un enfant
gingerbread-why-send-back = tu attrapes un enfant, et il ne te manquera plus qu’une capture
gingerbread-why-key = il y a là une clé qui te manque
gingerbread-why-broom = de là, tu peux t’envoler
gingerbread-why-way-out = ça te rapproche de la Sortie
gingerbread-why-risk = c’est ta meilleure chance, même si la Sorcière y arrive { $rolls } fois sur { $faces }
gingerbread-why-safe = aucun lancer n’y mène la Sorcière
gingerbread-why-threat = { $rolls } fois sur { $faces }, { $seat } restera à ta portée
gingerbread-why-guard = un enfant doit passer tout près
gingerbread-why-only = c’est le seul coup possible
gingerbread-why-best = c’est ta meilleure chance pour la suite

gingerbread-key-0 = la clé d’or
gingerbread-key-1 = la clé d’argent
gingerbread-key-2 = la clé de cuivre

gingerbread-out = La Sorcière a attrapé { $who }.
gingerbread-sum-flights = { $count ->
        [one] un vol en balai
       *[other] { $count } vols en balai
    }
gingerbread-sum-keys = trouve { $found ->
        [1] { $key }
        [2] deux clés
       *[3] les trois clés
    } 🔑{ $score ->
        [own] {" "}(déjà { $count } sur 3)
        [shared] {" "}({ $count } sur 3 à deux)
       *[none] {""}
    }
gingerbread-sum-catch = attrape { $caught }
gingerbread-sum-blunder = tombe aux mains de la Sorcière
gingerbread-sum-catch-back = renvoie { $caught } au départ
gingerbread-sum-blunder-back = se fait prendre, retour au départ
gingerbread-sum-catch-again = reprend { $caught }
gingerbread-sum-blunder-again = retombe aux mains de la Sorcière
gingerbread-sum-escape = s’évade 🎉

gingerbread-highlight-comeback = Quelle remontée : { $who } a dû retourner au départ, et a quand même réussi à sortir.
gingerbread-highlight-escape = De justesse : { $who } a filé alors que la Sorcière n’était qu’à { $count ->
        [one] une case.
       *[other] { $count } cases.
    }
gingerbread-highlight-keys = Si près du but : { $who } avait { $count ->
        [3] les trois clés.
       *[other] { $count } des 3 clés.
    }
gingerbread-highlight-heels = Au dernier lancer, la Sorcière n’était qu’à { $count ->
        [one] une case.
       *[other] { $count } cases.
    }
gingerbread-highlight-length = Tout s’est joué en { $count ->
        [one] un tour.
       *[other] { $count } tours.
    }

gingerbread-race = Une nouvelle maison, et les mêmes lancers pour tout le monde. Prends les trois clés et sors en un minimum de tours. Tu as trois essais.
    .turn = 👣
