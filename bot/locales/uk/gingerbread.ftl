gingerbread-title = Пряникова хатинка
gingerbread-icon = 🏠

role-gretel = Гретель
    .short = Гретель
    .object = Гретель
role-hansel = Гензель
    .short = Гензель
    .object = Гензеля
role-witch = Відьма
    .short = Відьма

colour-red = ❤️ червоний
    .symbol = ❤️
    .name = червоний
colour-orange = 🟠 помаранчевий
    .symbol = 🟠
    .name = помаранчевий
colour-yellow = ⭐ жовтий
    .symbol = ⭐
    .name = жовтий
colour-green = 🍀 зелений
    .symbol = 🍀
    .name = зелений
colour-blue = 💧 синій
    .symbol = 💧
    .name = синій
colour-purple = 🟣 фіолетовий
    .symbol = 🟣
    .name = фіолетовий
colour-white = ⚪ білий
    .symbol = ⚪
    .name = білий

room-attic = горище
room-bedroom = спальня
room-nursery = дитяча
room-library = бібліотека
room-bathroom = ванна
room-kitchen = кухня
room-parlour = вітальня
room-hall = сіни
room-pantry = комора
room-cellar = льох
room-garden = садок

gingerbread-prompt-go = Випав { $colour }. Обери літеру.
    .risky = Випав { $colour }. ⚠️ — Відьма поруч!
gingerbread-prompt-fly = Лети кудись або лишайся.
    .risky = Летиш чи ні? ⚠️ — Відьма поруч!
gingerbread-prompt-number = Обери номер або гортай далі.
    .risky = Обери номер. ⚠️ — Відьма поруч!
gingerbread-prompt-finish = На фініші треба { $colours }.
gingerbread-stay = Лишитися
gingerbread-key = ключ
    .symbol = 🔑
gingerbread-broom = мітла
    .symbol = 🧹
gingerbread-way-out = до виходу
    .symbol = →🏁
gingerbread-witch = Відьма!
    .symbol = 🧙‍♀️
gingerbread-escape = тікай!
    .symbol = 🏁
gingerbread-catch-gretel = лови Гретель!
    .symbol = 👧
gingerbread-catch-hansel = лови Гензеля!
    .symbol = 👦
gingerbread-risky = ⚠️ Відьма поруч
    .symbol = ⚠️
gingerbread-finish = фініш
gingerbread-finish-colours = один із його кольорів

# Оповідь іде в теперішньому часі, який не виказує роду.
gingerbread-told-go = { $who } { $wording ->
        [0] дріботить
        [1] перестрибує
        [2] скрадається
        [3] мчить
       *[4] прослизає
    } на { $colour }.
gingerbread-told-prowl = { $who } { $wording ->
        [0] тупає
        [1] підкрадається
        [2] шкандибає
        [3] човгає
       *[4] регоче й суне
    } на { $colour }.
gingerbread-told-prowl-past = { $who } мчить просто повз { $caught }. Хух!
gingerbread-told-prowl-near = { $who } мало не хапає { $caught }!
gingerbread-told-past-witch = { $who } прослизає просто повз Відьму!
gingerbread-told-near-witch = { $who } завмирає біля самої Відьми. Тсс!
gingerbread-told-near-key = { $who } за крок від ключа.
gingerbread-told-go-door = { $who } за крок від фінішу!
gingerbread-told-wait-door = Випав { $colour }, і { $who } чекає під дверима.
gingerbread-told-wait = { $who }: випав { $colour }, а йти нікуди.
gingerbread-told-go-key = { $who } хапає ключ! 🔑 { gingerbread-key-count }
gingerbread-told-key-and-broom = { $who } знаходить ключ 🔑 і мітлу! 🧹 { gingerbread-key-count }
gingerbread-told-broom = { $who } хапає мітлу! 🧹
gingerbread-told-fly = { $who } шугає на мітлі.
gingerbread-told-fly-key = { $who } летить по ключ! 🔑 { gingerbread-key-count }
gingerbread-told-stay = { $who } не чіпає мітли.
gingerbread-told-catch = { $who } стрибає й ловить { $caught }!
gingerbread-told-blunder = { $who } іде на { $colour } і потрапляє просто Відьмі до рук!
gingerbread-told-back = { $who } вертається на { $start ->
        [other] інший старт
       *[own] старт
    }{ $keys ->
        [0] {""}
        [one] , але з ключем
       *[other] , але з ключами
    }. Зловлять ще раз — грі кінець.
gingerbread-told-second-catch = { $count ->
        [one] Це вже вдруге.
       *[other] Це одразу два рази.
    }
gingerbread-told-escape = Випав { $colour }, і { $who } тікає з хатинки! 🎉
gingerbread-key-count = { $keys ->
        [3] Усі три!
       *[other] { $keys } з 3.
    }

gingerbread-text-on = { $who } стоїть на клітинці { $field }.
gingerbread-text-caught = { $who } у Відьминому полоні.
gingerbread-text-escaped = { $who } на волі.
gingerbread-text-keys = { $count ->
        [0] Має всі три ключі.
        [one] Бракує ключа з клітинки { $fields }.
       *[other] Бракує ключів із клітинок { $fields }.
    }
gingerbread-text-catches = { $stake ->
        [back] Відьма має зловити двічі. За першим разом дитина вертається на старт.
       *[end] Відьма має зловити ще раз, і тоді грі кінець.
    }
gingerbread-text-back = Там { $who } потрапляє Відьмі до рук і вертається на клітинку { $field }.
gingerbread-text-brooms = Мітли: { $fields }.
gingerbread-text-finish = Фініш — за клітинкою { $door }; його кольори: { $colours }.
gingerbread-text-last = Останній хід: { $who }, { $origin } → { $target }.
gingerbread-map = Кожна клітинка та її сусідки. Зірочка позначає крок проти стрілки, який може зробити лише Відьма.

gingerbread-why-escape = це вихід із хатинки
gingerbread-why-catch = ти зловиш дитину
gingerbread-why-send-back = ти зловиш дитину, і лишиться зловити тільки раз
gingerbread-why-key = там ключ, якого тобі бракує
gingerbread-why-broom = звідти можна полетіти
gingerbread-why-way-out = будеш ближче до фінішу
gingerbread-why-risk = це найкращий шанс, хоч у { $rolls } з { $faces } випадків Відьма туди дістанеться
gingerbread-why-safe = Відьма туди не дістанеться, хоч би що їй випало
gingerbread-why-threat = у { $rolls } з { $faces } випадків { $seat } не відбіжить на безпечну відстань
gingerbread-why-guard = це поруч із місцем, куди дитина мусить прийти
gingerbread-why-only = іншого ходу немає
gingerbread-why-best = зрештою це дає найбільші шанси

gingerbread-key-0 = золотий ключ
gingerbread-key-1 = срібний ключ
gingerbread-key-2 = мідний ключ

gingerbread-out = { $who } у Відьминому полоні.
gingerbread-sum-flights = { $count } { $count ->
        [one] політ
        [few] польоти
       *[many] польотів
    } на мітлі
gingerbread-sum-keys = здобуває { $found ->
        [1] { $key }
        [2] два ключі
       *[3] три ключі
    } 🔑{ $score ->
        [own] {" "}(уже { $count } з 3)
        [shared] {" "}(разом { $count } з 3)
       *[none] {""}
    }
gingerbread-sum-catch = ловить { $caught }
gingerbread-sum-blunder = потрапляє Відьмі до рук
gingerbread-sum-catch-back = ловить { $caught } і жене на старт
gingerbread-sum-blunder-back = наскакує на Відьму і йде на старт
gingerbread-sum-catch-again = знову ловить { $caught }
gingerbread-sum-blunder-again = знову потрапляє Відьмі до рук
gingerbread-sum-escape = тікає 🎉

gingerbread-highlight-comeback = Оце так завзяття: { $who } { $role ->
        [hansel] починав спочатку, а таки втік.
       *[other] починала спочатку, а таки втекла.
    }
gingerbread-highlight-escape = Ледь-ледь: { $who } { $role ->
        [hansel] вислизнув
       *[other] вислизнула
    }, коли Відьма була лише за { $count } { $count ->
        [one] клітинку.
        [few] клітинки.
       *[many] клітинок.
    }
gingerbread-highlight-keys = Зовсім трохи забракло: { $who } { $role ->
        [hansel] мав
       *[other] мала
    } { $count ->
        [3] усі три ключі.
       *[other] { $count } з 3 ключів.
    }
gingerbread-highlight-heels = Під час останнього кидка Відьма була лише за { $count } { $count ->
        [one] клітинку.
        [few] клітинки.
       *[many] клітинок.
    }
gingerbread-highlight-length = Усе вирішилося за { $count } { $count ->
        [one] хід.
        [few] ходи.
       *[many] ходів.
    }

gingerbread-race = Нова хатинка й однакові кидки для всіх. Збери три ключі та втечи за найменшу кількість ходів. Маєш три спроби.
    .turn = 👣
