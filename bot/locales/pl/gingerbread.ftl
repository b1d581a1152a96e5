gingerbread-title = Chatka z piernika
gingerbread-icon = 🏠

role-gretel = Małgosia
    .short = Małgosia
    .object = Małgosię
role-hansel = Jaś
    .short = Jaś
    .object = Jasia
role-witch = Baba Jaga
    .short = Baba Jaga

colour-red = ❤️ czerwony
    .symbol = ❤️
    .name = czerwony
colour-orange = 🟠 pomarańczowy
    .symbol = 🟠
    .name = pomarańczowy
colour-yellow = ⭐ żółty
    .symbol = ⭐
    .name = żółty
colour-green = 🍀 zielony
    .symbol = 🍀
    .name = zielony
colour-blue = 💧 niebieski
    .symbol = 💧
    .name = niebieski
colour-purple = 🟣 fioletowy
    .symbol = 🟣
    .name = fioletowy
colour-white = ⚪ biały
    .symbol = ⚪
    .name = biały

room-attic = strych
room-bedroom = sypialnia
room-nursery = pokoik
room-library = biblioteka
room-bathroom = łazienka
room-kitchen = kuchnia
room-parlour = salon
room-hall = sień
room-pantry = spiżarnia
room-cellar = piwnica
room-garden = ogród

gingerbread-prompt-go = Masz { $colour }. Wybierz literę.
    .risky = Masz { $colour }. ⚠️ = tu uważaj!
gingerbread-prompt-fly = Poleć gdzieś lub zostań.
    .risky = Leć lub zostań. ⚠️ = tu uważaj!
gingerbread-prompt-number = Wybierz numer lub zmień stronę.
    .risky = Wybierz numer. ⚠️ = tu uważaj!
gingerbread-prompt-finish = Na mecie wyrzuć { $colours }.
gingerbread-stay = Zostań tu
gingerbread-key = klucz
    .symbol = 🔑
gingerbread-broom = miotła
    .symbol = 🧹
gingerbread-way-out = do wyjścia
    .symbol = →🏁
gingerbread-witch = Baba Jaga!
    .symbol = 🧙‍♀️
gingerbread-escape = uciekaj!
    .symbol = 🏁
gingerbread-catch-gretel = złap Małgosię!
    .symbol = 👧
gingerbread-catch-hansel = złap Jasia!
    .symbol = 👦
gingerbread-risky = ⚠️ w zasięgu Baby Jagi
    .symbol = ⚠️
gingerbread-finish = meta
gingerbread-finish-colours = jeden z jej kolorów

# Opowieść jest w czasie teraźniejszym, który nie zdradza rodzaju.
gingerbread-told-go = { $who } { $wording ->
        [0] drepcze
        [1] przeskakuje
        [2] skrada się
        [3] pędzi
       *[4] przemyka
    } na { $colour }.
gingerbread-told-prowl = { $who } { $wording ->
        [0] człapie
        [1] zakrada się
        [2] węszy i idzie
        [3] kuśtyka
       *[4] chichocze i gna
    } na { $colour }.
gingerbread-told-prowl-past = { $who } mija { $caught } o włos. Uff!
gingerbread-told-prowl-near = { $who } już prawie ma { $caught }!
gingerbread-told-past-witch = { $who } zmyka Babie Jadze sprzed nosa!
gingerbread-told-near-witch = { $who } staje tuż przy Babie Jadze. Ćśś!
gingerbread-told-near-key = { $who } jest o krok od klucza.
gingerbread-told-go-door = { $who } jest o krok od mety!
gingerbread-told-wait-door = { $who } wyrzuca { $colour } i czeka przed metą.
gingerbread-told-wait = { $who } wyrzuca { $colour } i nie ma dokąd iść.
gingerbread-told-go-key = { $who } ma klucz! 🔑 { gingerbread-key-count }
gingerbread-told-key-and-broom = { $who } znajduje klucz 🔑 i miotłę! 🧹 { gingerbread-key-count }
gingerbread-told-broom = { $who } ma miotłę! 🧹
gingerbread-told-fly = { $who } śmiga na miotle.
gingerbread-told-fly-key = { $who } leci po klucz! 🔑 { gingerbread-key-count }
gingerbread-told-stay = { $who } zostawia miotłę.
gingerbread-told-catch = { $who } skacze i łapie { $caught }!
gingerbread-told-blunder = { $who } wyrzuca { $colour } i wpada prosto w ręce Baby Jagi!
gingerbread-told-back = { $who } wraca na { $start ->
        [other] drugi start
       *[own] start
    }{ $keys ->
        [0] {""}
        [one] , ale z kluczem
       *[other] , ale z kluczami
    }. Następna wpadka kończy grę.
gingerbread-told-second-catch = { $count ->
        [one] To już druga wpadka.
       *[other] To dwie wpadki naraz.
    }
gingerbread-told-escape = { $who } wyrzuca { $colour } i ucieka z chatki! 🎉
gingerbread-key-count = { $keys ->
        [3] Komplet!
       *[other] { $keys } z 3.
    }

gingerbread-text-on = { $who } stoi na polu { $field }.
gingerbread-text-caught = { $who } jest w rękach Baby Jagi.
gingerbread-text-escaped = { $who } jest na wolności.
gingerbread-text-keys = { $count ->
        [0] Ma wszystkie trzy klucze.
        [one] Brakuje klucza z pola { $fields }.
       *[other] Brakuje kluczy z pól { $fields }.
    }
gingerbread-text-catches = { $stake ->
        [back] Grę kończy dopiero druga wpadka. Po pierwszej dziecko wraca na start.
       *[end] Następna wpadka kończy grę.
    }
gingerbread-text-back = { $who } daje się tam złapać i wraca na pole { $field }.
gingerbread-text-brooms = Miotły: { $fields }.
gingerbread-text-finish = Meta jest za polem { $door }; jej kolory to { $colours }.
gingerbread-text-last = Ostatni ruch: { $who }, { $origin } → { $target }.
gingerbread-map = Każde pole i jego sąsiedzi. Gwiazdka oznacza krok pod prąd strzałki, który może zrobić tylko Baba Jaga.

gingerbread-why-escape = to wyjście z chatki
gingerbread-why-catch = złapiesz dziecko
gingerbread-why-send-back = złapiesz dziecko, a potem wystarczy złapać jeszcze raz
gingerbread-why-key = leży tam klucz, którego potrzebujesz
gingerbread-why-broom = stamtąd możesz polecieć
gingerbread-why-way-out = będziesz bliżej mety
gingerbread-why-risk = to twoja największa szansa, choć Baba Jaga dotrze tam przy { $rolls } z { $faces } rzutów
gingerbread-why-safe = Baba Jaga tam nie dotrze, cokolwiek wyrzuci
gingerbread-why-threat = przy { $rolls } z { $faces } rzutów { $seat } nie wyjdzie poza twój zasięg
gingerbread-why-guard = to blisko miejsca, do którego dziecko musi dojść
gingerbread-why-only = to jedyny ruch
gingerbread-why-best = tak masz największe szanse wygrać

gingerbread-key-0 = złoty klucz
gingerbread-key-1 = srebrny klucz
gingerbread-key-2 = miedziany klucz

gingerbread-out = { $who } jest w rękach Baby Jagi.
gingerbread-sum-flights = { $count ->
        [one] lot
        [few] { $count } loty
       *[many] { $count } lotów
    } miotłą
gingerbread-sum-keys = zdobywa { $found ->
        [1] { $key }
        [2] dwa klucze
       *[3] trzy klucze
    } 🔑{ $score ->
        [own] {" "}(już { $count } z 3)
        [shared] {" "}(razem { $count } z 3)
       *[none] {""}
    }
gingerbread-sum-catch = łapie { $caught }
gingerbread-sum-blunder = wpada w ręce Baby Jagi
gingerbread-sum-catch-back = łapie { $caught } i cofa na start
gingerbread-sum-blunder-back = wpada na Babę Jagę i wraca na start
gingerbread-sum-catch-again = znów łapie { $caught }
gingerbread-sum-blunder-again = znów wpada w ręce Baby Jagi
gingerbread-sum-escape = ucieka 🎉

gingerbread-highlight-comeback = Co za upór: { $who } { $role ->
        [hansel] zaczynał od nowa, a i tak uciekł.
       *[other] zaczynała od nowa, a i tak uciekła.
    }
gingerbread-highlight-escape = O mały włos: { $who } { $role ->
        [hansel] umknął
       *[other] umknęła
    }, gdy Baba Jaga była tylko { $count ->
        [one] jedno pole
        [few] { $count } pola
       *[many] { $count } pól
    } dalej.
gingerbread-highlight-keys = Tak blisko: { $who } { $role ->
        [hansel] miał
       *[other] miała
    } już { $count ->
        [3] wszystkie trzy klucze.
       *[other] { $count } z 3 kluczy.
    }
gingerbread-highlight-heels = Przy ostatnim rzucie Baba Jaga była tylko { $count ->
        [one] jedno pole
        [few] { $count } pola
       *[many] { $count } pól
    } dalej.
gingerbread-highlight-length = Wszystko rozstrzygnęło się w { $count ->
        [one] jednym ruchu.
        [few] { $count } ruchach.
       *[many] { $count } ruchach.
    }

gingerbread-race = Nowa chatka i te same rzuty dla wszystkich. Zbierz trzy klucze i ucieknij w jak najmniejszej liczbie ruchów. Masz trzy próby.
    .turn = 👣
