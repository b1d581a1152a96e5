rally-title = Раллі-Фаллі
rally-icon = 🌙

role-red = червоний килим
    .short = Червоний
role-blue = синій килим
    .short = Синій
role-green = зелений килим
    .short = Зелений
role-yellow = жовтий килим
    .short = Жовтий

treasure-lamp = лампа 🪔
    .name = лампа
    .object = лампу 🪔
    .prize = 🪔 лампа!
    .goal = лампу 🪔
    .sign = 🪔
treasure-ring = перстень 💍
    .name = перстень
    .object = перстень 💍
    .prize = 💍 перстень!
    .goal = перстень 💍
    .sign = 💍
treasure-crown = корона 👑
    .name = корона
    .object = корону 👑
    .prize = 👑 корона!
    .goal = корону 👑
    .sign = 👑
treasure-pearl = перлина 🐚
    .name = перлина
    .object = перлину 🐚
    .prize = 🐚 перлина!
    .goal = перлину 🐚
    .sign = 🐚

rally-prompt-fly = Лети по { $goal }. Обери літеру!
rally-prompt-prize = На { $letter } чекає { $treasure }!
rally-page = Інші: { $letters }
rally-prompt-skip = Летіти нікуди. Скинь одну картку.
rally-skip = ✕ { $card }
rally-pushes = штовхає { $pushed }
rally-pocket = повітряна яма

# Політ має вміститися в рядок телефона. Варіант залежить від номера ходу.
rally-told-off = { $who } рушає по { $treasure }.
rally-told-closer = { $variant ->
        [0] { $who } лине до { $sign }.
        [1] { $who } дедалі ближче до { $sign }.
       *[2] { $who } летить далі по { $sign }.
    }
rally-told-round = { $variant ->
        [0] { $who } летить манівцями.
        [1] { $who } кружляє в небі.
       *[2] { $who } петляє.
    }
rally-told-near = { $variant ->
        [0] { $who } підлітає аж до { $sign }!
        [1] { $who } за клітинку від { $sign }!
       *[2] { $who } от-от дістане { $sign }!
    }
rally-told-past = { $who } пролітає над { $sign }. Ой!
rally-told-wrong-castle = { $who } у замку, де немає { $sign }.
rally-told-push = { $variant ->
        [0] { $who } буцає { $pushed }. Бах!
        [1] { $who } пхає { $pushed }. З дороги!
       *[2] { $who } штовхає { $pushed }.
    }
rally-told-skip = { $who } стоїть і скидає картку.
rally-told-fall = { $who } падає в яму на { $cells } { $cells ->
        [one] клітинку.
        [few] клітинки.
       *[many] клітинок.
    }
rally-told-drop = { $who } втрачає опору й падає на { $cells } { $cells ->
        [one] клітинку.
        [few] клітинки.
       *[many] клітинок.
    }
rally-told-perch = { $who } влітає в яму, та інший килим його тримає.
rally-told-find = { $variant ->
        [0] { $who } має { $treasure }, { $count } з { $total }!
        [1] { $who } хапає { $treasure }, { $count } з { $total }!
       *[2] { $who } здобуває { $treasure }, { $count } з { $total }!
    }
rally-told-lucky-fall = { $who } падає просто на { $treasure }, { $count } з { $total }! Щастить!
rally-told-gift = { $who } дістає { $treasure } в дарунок, { $count } з { $total }!

rally-text-sky = Небо тягнеться від a1 (унизу ліворуч) до { $corner }. Замки: { $castles }.
rally-text-carpet = { $who } на { $cell }. Скарби: { $count }{ $left ->
        [0] {""}
       *[other] ; попереду: { $treasures }
    }. Картки: { $cards }.
rally-text-pockets = Відомі повітряні ями: { $cells }.
rally-text-last = Останній хід: { $moves }.
rally-text-choices = На вибір:
rally-map = Стартові кола: { $starts }. Картки польоту: { $cards }. Повітряних ям у грі: { $pockets }.

rally-why-win = так ти виграєш перегони
rally-why-treasure = там чекає { $treasure }
rally-why-later = { $treasure } зачекає, а для перемоги так найкраще
rally-why-next-turn = звідти одна з карток донесе тебе туди, де { $treasure }
rally-why-push = ти відштовхнеш { $seat } далі від його замку
rally-why-closer = це найкращий шлях туди, де { $treasure }
rally-why-only = іншого ходу немає
rally-why-best = зрештою це дає найбільші шанси

rally-sum-pushes = штовхнули { $count } { $count ->
        [one] раз
        [few] рази
       *[many] разів
    }
rally-sum-falls = { $count } { $count ->
        [one] падіння
        [few] падіння
       *[many] падінь
    }
rally-sum-finds = здобуває { $treasures } ({ $count } з { $total })

rally-highlight-close = Фотофініш: { $who } { $count ->
        [one] був
       *[other] були
    } за один політ від перемоги.
rally-highlight-comeback = Оце так погоня: { $who } відставав на { $count } { $count ->
        [one] скарб.
        [few] скарби.
       *[many] скарбів.
    }
rally-highlight-fall = Найдовше падіння: { $who } шугнув униз на { $count } { $count ->
        [one] клітинку.
        [few] клітинки.
       *[many] клітинок.
    }
rally-highlight-pushes = З дороги: { $who } штовхався { $count } { $count ->
        [one] раз.
        [few] рази.
       *[many] разів.
    }
rally-highlight-length = { $who } упорався за { $count } { $count ->
        [one] хід.
        [few] ходи.
       *[many] ходів.
    }

rally-race = Нове небо й однакові приховані ями для всіх. Збери самотужки чотири скарби за найменшу кількість ходів.
    .turn = ☁️
