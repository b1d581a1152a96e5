rally-title = Ралли-Фалли
rally-icon = 🌙

role-red = красный ковёр
    .short = красный
role-blue = синий ковёр
    .short = синий
role-green = зелёный ковёр
    .short = зелёный
role-yellow = жёлтый ковёр
    .short = жёлтый

treasure-lamp = лампа 🪔
    .name = лампа
    .object = лампу 🪔
    .prize = 🪔 лампа!
    .goal = лампе 🪔
    .sign = 🪔
treasure-ring = кольцо 💍
    .name = кольцо
    .object = кольцо 💍
    .prize = 💍 кольцо!
    .goal = кольцу 💍
    .sign = 💍
treasure-crown = корона 👑
    .name = корона
    .object = корону 👑
    .prize = 👑 корона!
    .goal = короне 👑
    .sign = 👑
treasure-pearl = жемчужина 🐚
    .name = жемчужина
    .object = жемчужину 🐚
    .prize = 🐚 жемчужина!
    .goal = жемчужине 🐚
    .sign = 🐚

rally-prompt-fly = Летим к { $goal }! Нажмите букву.
rally-prompt-prize = Нажмите { $letter } — там { $treasure }!
rally-page = Другие: { $letters }
rally-prompt-skip = Лететь некуда. Сбросьте одну карту.
rally-skip = ✕ { $card }
rally-pushes = толкнёт { $pushed }
rally-pocket = воздушная яма

rally-told-off = { $who } ищет { $treasure }.
rally-told-closer = { $variant ->
        [0] { $who } мчится к { $sign }.
        [1] { $who } всё ближе к { $sign }.
       *[2] { $who } спешит за { $sign }.
    }
rally-told-round = { $variant ->
        [0] { $who } летит в обход.
        [1] { $who } кружит в небе.
       *[2] { $who } делает крюк.
    }
rally-told-near = { $variant ->
        [0] { $who } уже почти у { $sign }!
        [1] { $who } в шаге от { $sign }!
       *[2] { $who } совсем рядом с { $sign }!
    }
rally-told-past = { $who } мчит мимо { $sign }. Эх!
rally-told-wrong-castle = { $who } в замке, но { $sign } не тут.
rally-told-push = { $variant ->
        [0] { $who } толкает { $pushed }. Бум!
        [1] { $who } двигает { $pushed }.
       *[2] { $who } таранит { $pushed }!
    }
rally-told-skip = { $who } стоит и теряет карту.
rally-told-fall = { $who } падает на { $cells } { $cells ->
        [one] клетку.
        [few] клетки.
       *[many] клеток.
    }
rally-told-drop = { $who } теряет опору и падает на { $cells } { $cells ->
        [one] клетку.
        [few] клетки.
       *[many] клеток.
    }
rally-told-perch = { $who } висит в яме над другим ковром.
rally-told-find = { $variant ->
        [0] { $who } берёт { $treasure } — { $count } из { $total }!
        [1] { $who } хватает { $treasure } — { $count } из { $total }!
       *[2] { $who } находит { $treasure } — { $count } из { $total }!
    }
rally-told-lucky-fall = { $who } падает на { $treasure } — { $count } из { $total }!
rally-told-gift = { $who } получает { $treasure } даром — { $count } из { $total }!

rally-text-sky = Небо — от a1 (слева внизу) до { $corner }. Замки: { $castles }.
rally-text-carpet = { $who } на { $cell }. Сокровищ: { $count }{ $left ->
        [0] {""}
       *[other] ; впереди: { $treasures }
    }. Карты: { $cards }.
rally-text-pockets = Известные воздушные ямы: { $cells }.
rally-text-last = Последний ход: { $moves }.
rally-text-choices = Варианты:
rally-map = Стартовые круги: { $starts }. Карты полёта: { $cards }. Воздушных ям в игре: { $pockets }.

rally-why-win = это победа
rally-why-treasure = там { $treasure }
rally-why-later = { $treasure } подождёт — для всей гонки так лучше всего
rally-why-next-turn = оттуда всего один полёт — и { $treasure } у вас
rally-why-push = так { $seat } окажется дальше от своего замка
rally-why-closer = это лучший путь туда, где ждёт { $treasure }
rally-why-only = это единственный ход
rally-why-best = в итоге так выйдет лучше всего

rally-sum-pushes = его толкнули { $count } { $count ->
        [one] раз
        [few] раза
       *[many] раз
    }
rally-sum-falls = { $count } { $count ->
        [one] падение
        [few] падения
       *[many] падений
    }
rally-sum-finds = нашёл { $treasures } ({ $count } из { $total })

rally-highlight-close = Фотофиниш: { $who } { $count ->
        [one] был
       *[other] были
    } в одном полёте от победы.
rally-highlight-comeback = Вот это рывок: { $who } отставал на { $count } сокровища.
rally-highlight-fall = Самое долгое падение: { $who } пролетел вниз { $count } { $count ->
        [one] клетку.
        [few] клетки.
       *[many] клеток.
    }
rally-highlight-pushes = Посторонись: { $who } толкался { $count } { $count ->
        [one] раз.
        [few] раза.
       *[many] раз.
    }
rally-highlight-length = { $who } управился за { $count } { $count ->
        [one] ход.
        [few] хода.
       *[many] ходов.
    }

rally-race = Новое небо, ямы у всех спрятаны одинаково. Соберите четыре сокровища: чем меньше ходов, тем лучше.
    .turn = ☁️
