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
treasure-ring = кольцо 💍
    .name = кольцо
    .object = кольцо 💍
    .prize = 💍 кольцо!
treasure-crown = корона 👑
    .name = корона
    .object = корону 👑
    .prize = 👑 корона!
treasure-pearl = жемчужина 🐚
    .name = жемчужина
    .object = жемчужину 🐚
    .prize = 🐚 жемчужина!

rally-prompt-fly = Ваша цель — { $treasure }. Куда приземлиться? Нажмите букву.
rally-prompt-skip = Отсюда не улететь ни с одной вашей картой. Какую сбросить?
rally-skip = Сбросить { $card }
rally-pushes = толкнёт { $pushed }
rally-pocket = яма

rally-told-fly = { $who } пролетел { $path }.
rally-told-push = { $who } пролетел { $path } и толкнул { $pushed }.
rally-told-skip = { $who } не смог взлететь и сбросил карту.
rally-told-fall = { $who } провалился в яму и упал на { $cells } { $cells ->
        [one] клетку.
        [few] клетки.
       *[many] клеток.
    }
rally-told-perch = { $who } повис в воздушной яме над другим ковром.
rally-told-find = { $who } нашёл { $treasure } — { $count } из { $total }!

rally-text-sky = Небо — от a1 (слева внизу) до { $corner }. Замки: { $castles }.
rally-text-carpet = { $who } на { $cell }. Сокровищ: { $count }{ $left ->
        [0] {""}
       *[other] ; осталось найти: { $treasures }
    }. Карты: { $cards }.
rally-text-pockets = Известные воздушные ямы: { $cells }.
rally-text-last = Последний ход: { $moves }.
rally-map = Стартовые круги: { $starts }. Карты полёта: { $cards }. Воздушных ям в игре: { $pockets }.

rally-why-win = это победа
rally-why-treasure = там { $treasure }
rally-why-next-turn = оттуда всего один полёт — и { $treasure } у вас
rally-why-push = так { $seat } окажется дальше от своего замка
rally-why-closer = это лучший путь к цели, а цель — { $treasure }
rally-why-only = это единственный ход
rally-why-best = так у вас останутся самые удобные карты

goal-lamp = 🪔 лампа
goal-ring = 💍 кольцо
goal-crown = 👑 корона
goal-pearl = 🐚 жемчужина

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
rally-highlight-pushes = Посторонись: { $who } толкался в { $count } { $count ->
        [one] полёте.
       *[other] полётах.
    }
rally-highlight-length = { $who } управился за { $count } { $count ->
        [one] ход.
        [few] хода.
       *[many] ходов.
    }

rally-race = Новое небо, и ямы у всех спрятаны одинаково. Соберите в одиночку четыре сокровища как можно быстрее. Подсказка отмечается 💡.
