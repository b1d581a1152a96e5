### Zbiórka graczy i opcje gry.

computer-at = komputer ({ $level })
seat-free = wolne
no-computer = bez komputera

gingerbread-pitch = Znajdź trzy klucze i uciekaj, zanim złapie cię Baba Jaga!
rally-pitch = Pędź latającym dywanem po skarby i uważaj na dziury powietrzne!

lobby-empty = Naciśnij „Graj jako…”, żeby zająć miejsce, a potem „Start”.
lobby-alone = { $who }, naciśnij „Start” albo poczekaj na innych. Górne przyciski zmieniają twoją rolę.
lobby-room = { $who }, naciśnij „Start”, kiedy zechcesz. Są jeszcze wolne miejsca.
lobby-company = { $who }, masz towarzystwo! Naciśnij „Start”, gdy będą już wszyscy.
lobby-full = { $who }, wszystkie miejsca zajęte. Naciśnij „Start”!
lobby-sharing = { $who } { $count ->
        [one] ma
       *[other] mają
    } więcej niż jedno miejsce. Gracie na jednym telefonie? „{ $command } name Zosia” podpisze ostatnio zajęte miejsce. Żeby któreś zwolnić, naciśnij „Opcje…”, a potem „Miejsca…”.
sides-changed = Teraz grasz jako { $role }. Dwie osoby na jednym telefonie? Naciśnij „Opcje…”, a potem „Miejsca…”.

lobby-fills = Jeśli zaczniesz teraz, komputer zagra jako { $roles }.
about-gentle = Z łagodnym komputerem wygra nawet 🐣 maluch.
about-clever = Przy sprytnym komputerze trzeba pogłówkować.
about-fierce = Groźny komputer prawie się nie myli.

lobby-length-ahead = ⏱ Około { $turns ->
        [one] jednego ruchu
        [few] { $turns } ruchów
       *[many] { $turns } ruchów
    } na osobę. Zagracie za jednym razem, a z ruchami na zapas – zwykle w jeden dzień.
lobby-length = ⏱ Około { $turns ->
        [one] jednego ruchu
        [few] { $turns } ruchów
       *[many] { $turns } ruchów
    } na osobę. Zagracie za jednym razem, a z doskoku – mniej więcej w { $days ->
        [one] jeden dzień
        [few] { $days } dni
       *[many] { $days } dni
    }.
lobby-length-unknown = ⏱ Nie wiem, ile trwa gra na tej planszy.

options-title = { $title }: opcje
options-tip = Naciśnij opcję, żeby ją zmienić.
options-computer = Za kogo ma grać komputer i jak dobrze? Naciskaj przycisk, aż będzie tak, jak chcesz.
options-seats = { $name }, możesz zająć jeszcze jedno miejsce dla kogoś, kto gra na twoim telefonie, zamienić się z innym graczem albo odejść.

option-own-board = Plansza: własna, „{ $name }”.
option-own-board-offer = Możesz też wybrać własną, „{ $name }”.
option-own-board-offer-unnamed = Możesz też wybrać własną.
option-board =
    .button = Plansza: { $value ->
        [large] duża
        [today] z dziś
        [own] własna
       *[quick] mała
    }
    .long = Plansza: { $value ->
        [large] duża, na dłuższą grę.
        [today] nowa, z wyścigu dnia.
       *[quick] mała, na szybką grę.
    }
option-first =
    .button = Zaczyna: { $value ->
        [lot] losowo
       *[other] { $role }
    }
    .long = Pierwszy ruch: { $value ->
        [lot] losujemy, kto zaczyna.
       *[other] { $role }.
    }
option-keys =
    .button = Klucze: { $value ->
        [shared] razem
       *[own] osobno
    }
    .long = Klucze: { $value ->
        [shared] każdy klucz liczy się dla obojga dzieci.
       *[own] każde dziecko potrzebuje wszystkich trzech.
    }
option-ending =
    .button = Koniec: { $value ->
        [all] pusty dom
       *[first] 1. ucieczka
    }
    .long = Koniec: { $value ->
        [all] gramy, aż chatka opustoszeje; wygrywa, kto ucieknie.
       *[first] po pierwszej ucieczce wygrywa oboje dzieci.
    }
option-caught =
    .button = Wpadka: { $value ->
        [back] na start
       *[out] aut
    }
    .long = Wpadka: { $value ->
        [back] złapane dziecko wraca z kluczami na start; druga wpadka kończy grę.
       *[out] złapane dziecko odpada.
    }
option-treasures =
    .button = Skarby: { $value }
    .long = Skarby do zebrania: { $value ->
        [2] dwa, bardzo krótka gra.
        [3] trzy, krótka gra.
       *[other] wszystkie cztery.
    }
option-sky =
    .button = Dziury: { $value ->
        [open] jawne
        [memory] na pamięć
       *[marked] znaczone
    }
    .long = Dziury powietrzne: { $value ->
        [open] widoczne od początku.
        [memory] ukryte, a znalezione widać tylko przez jedną rundę.
       *[marked] najpierw ukryte, znalezione zostają zaznaczone.
    }
option-ahead =
    .button = Na zapas: { $value ->
        [off] nie
       *[on] tak
    }
    .long = Ruchy na zapas: { $value ->
        [off] wyłączone, każdy czeka na swoją kolej.
       *[on] przed przerwą możesz zrobić kilka ruchów z góry.
    }

button-start = ▶ Start
button-options = Opcje…
button-lobby-seats = Miejsca…
button-extra-seat = Graj też: { $role }
button-swap = Zamiana miejsc: { $role }
button-leave-role = Zwolnij: { $role }
button-done = Gotowe
