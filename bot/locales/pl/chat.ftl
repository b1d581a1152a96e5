### Ustawienia, łączenie czatów i statystyki.

language = Polski
    .typed = polish polsku po-polsku польский польська

settings = Ustawienia tego czatu
settings-pace = Przypomnienia: { $pace ->
        [none] brak
        [fast] po 30 minutach, 2 i 8 godzinach
        [slow] po 8 godzinach, dobie i 3 dniach
       *[normal] po 2, 8 i 24 godzinach
    }
settings-muted = Twoje są wyciszone.
settings-quiet = Godziny ciszy: { $hours }
settings-needs-zone = Godziny ciszy zadziałają, gdy poznam strefę czasową.
button-pace = Przypominaj…
ask-pace =
    Kiedy mam przypominać o ruchu?
    Zwykle: po 2, 8 i 24 godzinach.
    Częściej: po 30 minutach, 2 i 8 godzinach.
    Rzadziej: po 8 godzinach, dobie i 3 dniach.
pace = { $pace ->
        [none] Nigdy
        [fast] Częściej
        [slow] Rzadziej
       *[normal] Zwykle
    }
button-quiet = Godziny ciszy…
ask-quiet = Kiedy mam być cicho? W tych godzinach nie wysyłam przypomnień, a plansze przychodzą bez dźwięku.
button-zones = Strefa…
quiet-off = brak
button-zone = Strefa: { $zone }
zone-unset = nieznana
button-mute = Nie przypominaj mi
button-unmute = Znów mi przypominaj
button-not-now = Nie teraz
button-language = 🌐 Język…
ask-language = W jakim języku mam tu mówić do wszystkich?
button-own-language = 👤 Tylko dla mnie
ask-own-language = W jakim języku ma być to, co widzisz tylko ty, na przykład rady, wyścigi i wołanie do gry?
button-app-language = 📱 Jak w aplikacji
button-which-zone = 🕙 Twoja strefa czasowa?
    .short = 🕙 Strefa?
ask-zone = W którym mieście jest ta sama godzina co u ciebie? Pytam, żeby nie budzić cię w nocy. Jeśli żadne nie pasuje, wpisz swoje: „{ $command } Kraków”.
zones = Europe/Warsaw Europe/London Europe/Dublin Europe/Berlin Europe/Vilnius America/New_York America/Chicago Australia/Sydney

games-none = Żadna gra na ciebie nie czeka.
games-some = { $count ->
        [one] Czeka na ciebie jedna gra:
        [few] Czekają na ciebie { $count } gry:
       *[many] Czeka na ciebie { $count } gier:
    }
games-more = …i jeszcze { $count }. Zapytaj znowu, gdy uporasz się z tymi.
games-computer = komputer
games-here = na tym czacie
games-in-private = w naszym czacie prywatnym
games-in-chat = na czacie „{ $name }”
games-elsewhere = na innym czacie
games-wait-turn = twój ruch jako { $role } ({ $since })
games-wait-undo = prośba o cofnięcie ruchu ({ $since })
games-wait-end = prośba o zakończenie gry ({ $since })
games-wait-win = weź wygraną albo graj dalej ({ $since })
games-wait-seat = ktoś musi zagrać jako { $role } ({ $since })
games-wait-start = można zaczynać ({ $since })
games-minutes = { $count ->
        [0] od niedawna
        [one] od minuty
        [few] od { $count } minut
       *[many] od { $count } minut
    }
games-hours = od { $count ->
        [one] godziny
        [few] { $count } godzin
       *[many] { $count } godzin
    }
games-days = od { $count ->
        [one] doby
        [few] { $count } dni
       *[many] { $count } dni
    }
games-private = Powiem ci to w czacie prywatnym.
button-private = Otwórz czat prywatny
button-go-to = Do gry { $number }

stats-none = Nikt tu jeszcze nie dograł gry do końca. Kto wygra pierwszy?
stats-people = { $games ->
        [one] Jedna gra
        [few] { $games } gry
       *[many] { $games } gier
    } między wami:
stats-computer = { $games ->
        [one] Jedna gra
        [few] { $games } gry
       *[many] { $games } gier
    } z komputerem:
stats-line = { $wins ->
        [0] { $name }: { $games } { $games ->
            [one] gra
            [few] gry
           *[many] gier
        }, pierwsza wygrana jeszcze przyjdzie
        [one] 🏆 { $name }: { $wins } wygrana z { $games } ({ $roles })
        [few] 🏆 { $name }: { $wins } wygrane z { $games } ({ $roles })
       *[many] 🏆 { $name }: { $wins } wygranych z { $games } ({ $roles })
    }
stats-role = { $wins } jako { $role }
stats-outcome-computer = 🤖 Komputer: { $count } { $count ->
        [one] wygrana
        [few] wygrane
       *[many] wygranych
    } z { $games }
stats-outcome-draw = 🤝 Remisy: { $count }
stats-unknown = Brakuje części zwycięzców: ktoś odszedł z gry, poprosił o usunięcie danych albo wygrał, zanim takie wyniki były zapisywane.
button-stats-everyone = Wszyscy gracze

invitation =
    Żeby grać w tę grę z innym czatem, na Discordzie albo Telegramie, dodaj mnie tam i wyślij:

    { $command } join { $code }

    Kod jest jednorazowy i ważny przez dobę. Tamten czat zobaczy ruchy i twoje imię, a imiona pozostałych, gdy zagrają dalej.
notice-linked = { $title }: ten stół jest teraz wspólny z innym czatem. Tu i tam widać ruchy oraz imiona tych, którzy grają dalej. „{ $command } unlink” rozłącza czaty.
notice-unlinked = { $title }: ten stół nie jest już wspólny. Zostaje tutaj.
notice-one-left = { $title }: jeden czat odszedł od stołu. Pozostałe nadal grają razem.
notice-parted = { $title }: połączenie z waszych dawnych gier zostało przerwane. Same gry zostają tutaj, a rewanż będzie tylko dla tego czatu.
notice-no-files = Nie wolno mi tu wysyłać plików. Admin może pozwolić mi załączać pliki i zdjęcia.
notice-cut-off = { $title }: połączenie zostało przerwane i ten czat odszedł od stołu.

faults = Nie mogę użyć tej planszy:
faults-more = …i jeszcze { $count }. „gingerbread board check” pokaże wszystkie.

local-people = Rodzic, Dziecko, Babcia, Dziadek
local-you = Piszesz jako
local-add = Ktoś inny…
local-name = Twoje imię
local-send = Wyślij
local-placeholder = /gingerbread help
local-private = Widzisz to tylko ty
local-offline = Łączę ponownie…
local-newer = Do nowych wiadomości
local-which-way = Prowadzi tam więcej niż jedna droga. Naciśnij jeden z zaznaczonych przycisków.
local-attach = Załącz plik z planszą
local-not-command = Czytam tylko komendy, na przykład „/gingerbread new”.
and-more = …i jeszcze { $count }.
comma = ,
labelled = { $label }: { $text }
