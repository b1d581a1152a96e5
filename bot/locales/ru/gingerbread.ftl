gingerbread-title = Пряничный домик
gingerbread-icon = 🏠

role-gretel = Гретель
    .short = Гретель
    .object = Гретель
role-hansel = Гензель
    .short = Гензель
    .object = Гензеля
role-witch = Ведьма
    .short = Ведьма

colour-red = ❤️ красный (сердечко)
    .short = ❤️ красный
    .name = красный
colour-orange = 🟠 оранжевый (треугольник)
    .short = 🟠 оранжевый
    .name = оранжевый
colour-yellow = ⭐ жёлтый (звёздочка)
    .short = ⭐ жёлтый
    .name = жёлтый
colour-green = 🍀 зелёный (клевер)
    .short = 🍀 зелёный
    .name = зелёный
colour-blue = 💧 синий (капля)
    .short = 💧 синий
    .name = синий
colour-purple = 🟣 фиолетовый (ромб)
    .short = 🟣 фиолетовый
    .name = фиолетовый
colour-white = ⚪ белый (кольцо)
    .short = ⚪ белый
    .name = белый

room-attic = чердак
    .in = на чердаке
room-bedroom = спальня
    .in = в спальне
room-nursery = детская
    .in = в детской
room-library = библиотека
    .in = в библиотеке
room-bathroom = ванная
    .in = в ванной
room-kitchen = кухня
    .in = на кухне
room-parlour = гостиная
    .in = в гостиной
room-hall = прихожая
    .in = в прихожей
room-pantry = кладовая
    .in = в кладовой
room-cellar = погреб
    .in = в погребе
room-garden = сад
    .in = в саду

gingerbread-prompt-go = Выпал { $colour }. Нажмите букву.
gingerbread-prompt-fly = Летите на метле куда хотите или оставайтесь на месте.
gingerbread-stay = Остаться
gingerbread-key = ключ
gingerbread-broom = метла
gingerbread-way-out = к выходу
gingerbread-witch = Ведьма!
gingerbread-escape = сбежать!
gingerbread-catch = поймать { $prey }!
gingerbread-finish = Финиш

gingerbread-told-go = { $who } { $role ->
        [hansel] перешёл
       *[other] перешла
    } на { $colour }{ $where ->
        [none] {""}
       *[other] {" "}{ $where }
    }.
gingerbread-told-wait = { $who } ждёт: выпал { $colour }, а идти некуда.
gingerbread-told-go-key = { $who } { $role ->
        [hansel] перешёл на { $colour } и нашёл
       *[other] перешла на { $colour } и нашла
    } ключ! 🔑 { $keys ->
        [3] Теперь есть все три — скорее к выходу!
       *[other] Уже { $keys } из 3.
    }
gingerbread-told-broom = { $who } { $role ->
        [hansel] перешёл на { $colour } и нашёл
       *[other] перешла на { $colour } и нашла
    } метлу! 🧹
gingerbread-told-fly = { $who } { $role ->
        [hansel] улетел
       *[other] улетела
    } на метле{ $where ->
        [none] {""}
       *[other] {" "}и теперь { $where }
    }.
gingerbread-told-fly-key = { $who } { $role ->
        [hansel] прилетел
       *[other] прилетела
    } на метле прямо к ключу! 🔑 { $keys ->
        [3] Теперь есть все три — скорее к выходу!
       *[other] Уже { $keys } из 3.
    }
gingerbread-told-stay = { $who } { $role ->
        [hansel] решил
       *[other] решила
    } никуда не лететь.
gingerbread-told-catch = { $who } перешла на { $colour } и поймала { $caught }!
gingerbread-told-blunder = { $who } { $role ->
        [hansel] перешёл на { $colour } и попался
       *[other] перешла на { $colour } и попалась
    } прямо в руки Ведьме!
gingerbread-told-escape = Выпал { $colour }, и { $who } { $role ->
        [hansel] сбежал
       *[other] сбежала
    } из домика! 🎉

gingerbread-text-on = { $who } на поле { $field }.
gingerbread-text-caught = { $who } { $role ->
        [hansel] пойман.
       *[other] поймана.
    }
gingerbread-text-escaped = { $who } { $role ->
        [hansel] сбежал.
       *[other] сбежала.
    }
gingerbread-text-keys = { $count ->
        [0] Все три ключа собраны.
        [one] Нужен ещё ключ с поля { $fields }.
       *[other] Нужны ещё ключи с полей { $fields }.
    }
gingerbread-text-brooms = Мётлы: { $fields }.
gingerbread-text-finish = Финиш — за полем { $door }; его цвета: { $colours }.
gingerbread-text-last = Последний ход: { $who }, с { $origin } на { $target }.
gingerbread-map = Каждое поле и его соседи. Звёздочкой отмечен шаг против стрелки: так ходит только Ведьма.

gingerbread-why-escape = это выход из домика
gingerbread-why-catch = вы поймаете ребёнка
gingerbread-why-key = там нужный вам ключ
gingerbread-why-broom = оттуда можно улететь
gingerbread-why-way-out = так ближе к Финишу
gingerbread-why-risk = это лучший шанс, хотя Ведьма попадёт туда в { $rolls } { $rolls ->
        [one] случае
       *[other] случаях
    } из { $faces }
gingerbread-why-safe = туда Ведьме не добраться, что бы ни выпало
gingerbread-why-threat = оттуда вы попадёте на поле ребёнка в { $rolls } { $rolls ->
        [one] случае
       *[other] случаях
    } из { $faces }
gingerbread-why-guard = вы будете рядом с тем, что нужно детям
gingerbread-why-only = это единственный ход
gingerbread-why-best = так больше всего шансов на победу

goal-key-0 = 🟡 золотой ключ
    .symbol = 🟡
    .object = золотой ключ
goal-key-1 = ⬜ серебряный ключ
    .symbol = ⬜
    .object = серебряный ключ
goal-key-2 = 🟤 медный ключ
    .symbol = 🟤
    .object = медный ключ
goal-exit = 🏁 выход
    .symbol = 🏁
goal-guard-0 = стеречь 🟡 золотой ключ
goal-guard-1 = стеречь ⬜ серебряный ключ
goal-guard-2 = стеречь 🟤 медный ключ
goal-hunt = ловить 👧👦 обоих
goal-hunt-gretel = ловить 👧 Гретель
goal-hunt-hansel = ловить 👦 Гензеля
gingerbread-plan-hunt = { $hunt }{ $keys ->
        [0] {""}
        [one] , до взятия ключа
       *[other] , до { $keys }-го ключа
    }

gingerbread-out = { $who } { $role ->
        [hansel] пойман
       *[other] поймана
    } Ведьмой и ждёт, чем всё кончится.
gingerbread-sum-flights = { $count } { $count ->
        [one] полёт
        [few] полёта
       *[many] полётов
    } на метле
gingerbread-sum-keys = { $role ->
        [hansel] нашёл
       *[other] нашла
    } { $keys } 🔑 ({ $count } из 3)
gingerbread-sum-catch = поймала { $caught }
gingerbread-sum-blunder = { $role ->
        [hansel] попался
       *[other] попалась
    } прямо в руки Ведьме
gingerbread-sum-escape = { $role ->
        [hansel] сбежал
       *[other] сбежала
    } 🎉

gingerbread-highlight-escape = На волосок от беды: { $who } { $role ->
        [hansel] ускользнул
       *[other] ускользнула
    }, когда до Ведьмы { $count ->
        [one] было всего одно поле.
       *[other] было всего { $count } поля.
    }
gingerbread-highlight-keys = Чуть-чуть не хватило: { $who } { $role ->
        [hansel] собрал
       *[other] собрала
    } { $count ->
        [3] все три ключа.
       *[other] { $count } ключа из 3.
    }
gingerbread-highlight-heels = При последнем броске Ведьма была всего в { $count } { $count ->
        [one] поле
       *[other] полях
    } от беглеца.
gingerbread-highlight-length = Всё решилось за { $count } { $count ->
        [one] ход.
        [few] хода.
       *[many] ходов.
    }

gingerbread-race = Новый домик, и кубик у всех выпадает одинаково. Соберите три ключа и сбегите как можно быстрее. Попыток три; подсказка отмечается 💡.
