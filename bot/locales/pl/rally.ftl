rally-title = Rally Fally
rally-icon = 🌙

role-red = czerwony dywan
    .short = Czerwony
role-blue = niebieski dywan
    .short = Niebieski
role-green = zielony dywan
    .short = Zielony
role-yellow = żółty dywan
    .short = Żółty

treasure-lamp = lampa 🪔
    .name = lampa
    .object = lampę 🪔
    .prize = 🪔 lampa!
    .goal = lampę 🪔
    .sign = 🪔
treasure-ring = pierścień 💍
    .name = pierścień
    .object = pierścień 💍
    .prize = 💍 pierścień!
    .goal = pierścień 💍
    .sign = 💍
treasure-crown = korona 👑
    .name = korona
    .object = koronę 👑
    .prize = 👑 korona!
    .goal = koronę 👑
    .sign = 👑
treasure-pearl = perła 🐚
    .name = perła
    .object = perłę 🐚
    .prize = 🐚 perła!
    .goal = perłę 🐚
    .sign = 🐚

rally-prompt-fly = Leć po { $goal }. Wybierz literę!
rally-prompt-prize = Pod { $letter } czeka { $treasure }!
rally-page = Inne pola: { $letters }
rally-prompt-skip = Nie masz jak polecieć. Odrzuć kartę.
rally-skip = ✕ { $card }
rally-pushes = popycha { $pushed }
rally-pocket = dziura powietrzna

# Lot powinien mieścić się w jednej linijce telefonu. Wariant zależy od numeru ruchu.
rally-told-off = { $who } rusza po { $treasure }.
rally-told-closer = { $variant ->
        [0] { $who } mknie w stronę { $sign }.
        [1] { $who } jest coraz bliżej { $sign }.
       *[2] { $who } leci dalej po { $sign }.
    }
rally-told-round = { $variant ->
        [0] { $who } leci okrężną drogą.
        [1] { $who } krąży po niebie.
       *[2] { $who } leci naokoło.
    }
rally-told-near = { $variant ->
        [0] { $who } jest tuż przy { $sign }!
        [1] { $who } jest o pole od { $sign }!
       *[2] { $who } już prawie ma { $sign }!
    }
rally-told-past = { $who } przelatuje nad { $sign }. Ups!
rally-told-wrong-castle = { $who } trafia do zamku bez { $sign }.
rally-told-push = { $variant ->
        [0] { $who } trąca { $pushed }. Bum!
        [1] { $who } pcha { $pushed }. Z drogi!
       *[2] { $who } popycha { $pushed }.
    }
rally-told-skip = { $who } stoi i odrzuca kartę.
rally-told-fall = { $who } wpada w dziurę: { $cells } { $cells ->
        [one] pole
        [few] pola
       *[many] pól
    } w dół.
rally-told-drop = { $who } traci oparcie i spada o { $cells ->
        [one] jedno pole.
        [few] { $cells } pola.
       *[many] { $cells } pól.
    }
rally-told-perch = { $who } wpada w dziurę, ale ląduje na innym dywanie.
rally-told-find = { $variant ->
        [0] { $who } ma { $treasure }, { $count } z { $total }!
        [1] { $who } chwyta { $treasure }, { $count } z { $total }!
       *[2] { $who } zgarnia { $treasure }, { $count } z { $total }!
    }
rally-told-lucky-fall = { $who } ma fart: spada na { $treasure }, { $count } z { $total }!
rally-told-gift = { $who } dostaje { $treasure } w prezencie, { $count } z { $total }!

rally-text-sky = Niebo sięga od a1 (lewy dolny róg) do { $corner }. Zamki: { $castles }.
rally-text-carpet = { $who } jest na { $cell }. Skarby: { $count }{ $left ->
        [0] {""}
       *[other] ; do znalezienia: { $treasures }
    }. Karty: { $cards }.
rally-text-pockets = Znane dziury powietrzne: { $cells }.
rally-text-last = Ostatni ruch: { $moves }.
rally-text-choices = Do wyboru:
rally-map = Pola startowe: { $starts }. Karty lotu: { $cards }. Dziury powietrzne w grze: { $pockets }.

rally-why-win = tak wygrasz wyścig
rally-why-treasure = tam czeka { $treasure }
rally-why-later = { $treasure } poczeka, a dla całego wyścigu tak będzie najlepiej
rally-why-next-turn = { $treasure } będzie już tylko o jeden lot od ciebie
rally-why-push = odepchniesz { $seat } dalej od jego zamku
rally-why-closer = to najlepsza droga tam, gdzie czeka { $treasure }
rally-why-only = to jedyny ruch
rally-why-best = tak masz największe szanse wygrać

rally-sum-pushes = pchnięty { $count ->
        [one] raz
        [few] { $count } razy
       *[many] { $count } razy
    }
rally-sum-falls = { $count ->
        [one] upadek
        [few] { $count } upadki
       *[many] { $count } upadków
    }
rally-sum-finds = zdobywa { $treasures } ({ $count } z { $total })

rally-highlight-close = Finisz o włos: { $who } { $count ->
        [one] był
       *[other] były
    } o jeden lot od wygranej.
rally-highlight-comeback = Co za pościg: { $who } był już o { $count } skarby z tyłu.
rally-highlight-fall = Najdłuższy upadek: { $who } spadł o { $count } { $count ->
        [one] pole.
        [few] pola.
       *[many] pól.
    }
rally-highlight-pushes = Z drogi: { $who } rozpychał się { $count } razy.
rally-highlight-length = { $who } potrzebował { $count ->
        [one] tylko jednego ruchu.
        [few] { $count } ruchów.
       *[many] { $count } ruchów.
    }

rally-race = Nowe niebo i te same ukryte dziury dla wszystkich. Zbierz w pojedynkę cztery skarby w jak najmniejszej liczbie ruchów.
    .turn = ☁️
