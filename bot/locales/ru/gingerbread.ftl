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

colour-red = ❤️ красный
    .symbol = ❤️
    .name = красный
colour-orange = 🟠 оранжевый
    .symbol = 🟠
    .name = оранжевый
colour-yellow = ⭐ жёлтый
    .symbol = ⭐
    .name = жёлтый
colour-green = 🍀 зелёный
    .symbol = 🍀
    .name = зелёный
colour-blue = 💧 синий
    .symbol = 💧
    .name = синий
colour-purple = 🟣 фиолетовый
    .symbol = 🟣
    .name = фиолетовый
colour-white = ⚪ белый
    .symbol = ⚪
    .name = белый

room-attic = чердак
room-bedroom = спальня
room-nursery = детская
room-library = библиотека
room-bathroom = ванная
room-kitchen = кухня
room-parlour = гостиная
room-hall = прихожая
room-pantry = кладовая
room-cellar = погреб
room-garden = сад

gingerbread-prompt-go = Выпал { $colour }. Нажмите букву.
    .risky = Выпал { $colour }. ⚠️ — опасно!
gingerbread-prompt-fly = Летите куда хотите или оставайтесь.
    .risky = Куда летим? ⚠️ — опасно!
gingerbread-prompt-number = Нажмите число или листайте дальше.
    .risky = Нажмите число. ⚠️ — опасно!
gingerbread-prompt-finish = На Финише нужен { $colours }.
gingerbread-stay = Остаться
gingerbread-key = ключ
    .symbol = 🔑
gingerbread-broom = метла
    .symbol = 🧹
gingerbread-way-out = к выходу
    .symbol = →🏁
gingerbread-witch = Ведьма!
    .symbol = 🧙‍♀️
gingerbread-escape = сбежать!
    .symbol = 🏁
gingerbread-catch-gretel = поймать Гретель!
    .symbol = 👧
gingerbread-catch-hansel = поймать Гензеля!
    .symbol = 👦
gingerbread-risky = ⚠️ туда может прийти Ведьма
    .symbol = ⚠️
gingerbread-finish = Финиш
gingerbread-finish-colours = один из его цветов

# Stories are told in the present tense, which is the same for a boy and a girl.
gingerbread-told-go = { $who } { $wording ->
        [0] крадётся
        [1] перебегает
        [2] пробирается
        [3] спешит
       *[4] прыгает
    } на { $colour }.
gingerbread-told-prowl = { $who } { $wording ->
        [0] топает
        [1] ковыляет
        [2] пробирается
        [3] шаркает
       *[4] несётся
    } на { $colour }.
gingerbread-told-prowl-past = { $who } пробегает мимо и не замечает { $caught }. Уф!
gingerbread-told-prowl-near = { $who } чуть не схватила { $caught }!
gingerbread-told-past-witch = { $who } проскальзывает у Ведьмы под носом!
gingerbread-told-near-witch = { $who } замирает рядом с Ведьмой. Тсс!
gingerbread-told-near-key = { $who } всего в шаге от ключа.
gingerbread-told-go-door = { $who } в шаге от Финиша!
gingerbread-told-wait-door = Выпал { $colour }, и { $who } ждёт у Финиша.
gingerbread-told-wait = { $who } ждёт: выпал { $colour }, а идти некуда.
gingerbread-told-go-key = { $who } находит ключ! 🔑 { gingerbread-key-count }
gingerbread-told-key-and-broom = { $who } находит ключ 🔑 и метлу! 🧹 { gingerbread-key-count }
gingerbread-told-broom = { $who } находит метлу! 🧹
gingerbread-told-fly = { $who } уносится на метле.
gingerbread-told-fly-key = { $who } летит к ключу! 🔑 { gingerbread-key-count }
gingerbread-told-stay = { $who } решает никуда не лететь.
gingerbread-told-catch = { $who } ловит { $caught }!
gingerbread-told-blunder = { $who } идёт на { $colour } и попадает прямо в руки Ведьме!
gingerbread-told-back = { $who } возвращается на { $start ->
        [other] другой старт
       *[own] старт
    }{ $keys ->
        [0] {""}
        [one] {" "}с ключом
       *[other] {" "}с ключами
    }. Поймают ещё раз — игре конец.
gingerbread-told-second-catch = { $count ->
        [one] Это уже второй раз.
       *[other] Это считается за два раза.
    }
gingerbread-told-escape = Выпал { $colour }, и { $who } сбегает из домика! 🎉
gingerbread-key-count = { $keys ->
        [3] Все три!
       *[other] { $keys } из 3.
    }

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
gingerbread-text-catches = { $stake ->
        [back] Ведьма ловит дважды. В первый раз ребёнок вернётся на старт.
       *[end] Если Ведьма поймает ещё раз — игре конец.
    }
gingerbread-text-back = Там { $who } { $role ->
        [hansel] попался и вернулся
       *[other] попалась и вернулась
    } на поле { $field }.
gingerbread-text-brooms = Мётлы: { $fields }.
gingerbread-text-finish = Финиш — за полем { $door }; его цвета: { $colours }.
gingerbread-text-last = Последний ход: { $who }, с { $origin } на { $target }.
gingerbread-map = Каждое поле и его соседи. Звёздочкой отмечен шаг против стрелки: так ходит только Ведьма.

gingerbread-why-escape = это выход из домика
gingerbread-why-catch = вы поймаете ребёнка
gingerbread-why-send-back = вы поймаете ребёнка, и останется поймать ещё раз
gingerbread-why-key = там нужный вам ключ
gingerbread-why-broom = оттуда можно улететь
gingerbread-why-way-out = так ближе к Финишу
gingerbread-why-risk = это лучший шанс, хотя Ведьма попадёт туда в { $rolls } { $rolls ->
        [one] случае
        [few] случаях
       *[many] случаях
    } из { $faces }
gingerbread-why-safe = туда Ведьме не добраться, что бы ни выпало
gingerbread-why-threat = в { $rolls } { $rolls ->
        [one] случае
        [few] случаях
       *[many] случаях
    } из { $faces } { $seat } и после своего хода будет у вас под ударом
gingerbread-why-guard = вы будете рядом с тем, что нужно детям
gingerbread-why-only = это единственный ход
gingerbread-why-best = так больше всего шансов на победу

gingerbread-key-0 = золотой ключ
gingerbread-key-1 = серебряный ключ
gingerbread-key-2 = медный ключ

gingerbread-out = { $who } { $role ->
        [hansel] пойман
       *[other] поймана
    } Ведьмой.
gingerbread-sum-flights = { $count } { $count ->
        [one] полёт
        [few] полёта
       *[many] полётов
    }
gingerbread-sum-keys = { $role ->
        [hansel] нашёл
       *[other] нашла
    } { $found ->
        [1] { $key }
        [2] два ключа
       *[3] все три ключа
    } 🔑{ $score ->
        [own] {" "}(уже { $count } из 3)
        [shared] {" "}(на двоих { $count } из 3)
       *[none] {""}
    }
gingerbread-sum-catch = поймала { $caught }
gingerbread-sum-blunder = { $role ->
        [hansel] попался
       *[other] попалась
    } прямо в руки Ведьме
gingerbread-sum-catch-back = поймала { $caught } и вернула на старт
gingerbread-sum-blunder-back = { $role ->
        [hansel] попался Ведьме и вернулся
       *[other] попалась Ведьме и вернулась
    } на старт
gingerbread-sum-catch-again = снова поймала { $caught }
gingerbread-sum-blunder-again = снова { gingerbread-sum-blunder }
gingerbread-sum-escape = { $role ->
        [hansel] сбежал
       *[other] сбежала
    } 🎉

gingerbread-highlight-comeback = Со второй попытки: { $who } { $role ->
        [hansel] вернулся на старт и всё-таки сбежал.
       *[other] вернулась на старт и всё-таки сбежала.
    }
gingerbread-highlight-escape = На волосок от беды: { $who } { $role ->
        [hansel] ускользнул
       *[other] ускользнула
    }, когда до Ведьмы { $count ->
        [one] было всего одно поле.
        [few] было всего { $count } поля.
       *[many] было всего { $count } полей.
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
        [few] полях
       *[many] полях
    } от беглеца.
gingerbread-highlight-length = Всё решилось за { $count } { $count ->
        [one] ход.
        [few] хода.
       *[many] ходов.
    }

gingerbread-race = Новый домик, броски у всех одинаковые. Найдите три ключа и выход: чем меньше ходов, тем лучше. Попыток три.
    .turn = 👣
