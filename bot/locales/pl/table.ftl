### Plansze i ich przyciski, dla każdej gry.

computer = komputer
level-gentle = łagodny
level-clever = sprytny
level-fierce = groźny
nameless = ktoś

turn-yours = { $who }, twój ruch!
turn-reminder = { $who }, wciąż twój ruch.
turn-thinking = { $who } myśli…
turn-free = Teraz { $who }, ale miejsce jest puste. Kto je zajmie?
story-role = { $short }
story-cut = …
sum-whole-game = W całej grze:
sum-latest = { $count ->
        [one] Ostatni ruch:
        [few] Ostatnie { $count } ruchy:
       *[many] Ostatnie { $count } ruchów:
    }
sum-stretch = W { $count ->
        [one] tym ruchu:
        [few] tych { $count } ruchach:
       *[many] tych { $count } ruchach:
    }
elsewhere = Gdzie indziej…
hint = Spróbuj „{ $move }”: { $why }.
hint-page = Ten przycisk jest już pod planszą.
lacks-files = Nie wolno mi tu wysyłać obrazków, więc plansza jest tekstowa. Admin może pozwolić mi załączać pliki i zdjęcia.

news-seat-taken = { $who } dołącza do gry.
news-seat-open = Nikt teraz nie gra jako { $role }. Każdy może zająć to miejsce.
news-seat-computer = Komputer gra teraz jako { $role }.
news-covered = { $who } nie odpowiada, więc na prośbę reszty ruch robi komputer.
news-taken-back = { $who } cofa ostatni ruch.
news-playing-on = Nie wszyscy chcą kończyć, więc gramy dalej.
news-move-stands = Ruch zostaje.

ask-undo = { $asker } chce cofnąć ruch zrobiony przez pomyłkę. { $judge }, zgoda?
ask-end = { $agreed } { $count ->
        [one] chce
       *[other] chcą
    } zakończyć grę. { $waiting }, zgoda?
ask-left-alone = { $who }, nie ma już z kim grać. Wziąć wygraną czy grać dalej z komputerem?
ask-empty-seat = { $who }, gra czeka, aż to miejsce zajmie ktoś z was albo komputer.
ask-offered = { $name } chce oddać komuś swoją rolę: { $role }.

ended-won = { $who } { $count ->
        [one] wygrywa!
       *[other] wygrywają!
    }
ended-drawn = Remis!
ended-resigned = Druga strona wyszła z gry.
ended-thanks = { $who }, dzięki za grę!
series = Po { $games } grach: { $score }.
ended-agreed = Gracze zakończyli tę grę.
ended-admin = Gra zakończona decyzją admina.
ended-idle = Nikt już nie grał, więc ta gra została zakończona.
ended-expired = Nikt nie zaczął tej gry, więc chowam ją do pudełka.
ended-stalled = Gra kręciła się w kółko, więc kończy się remisem.
ended-broken = Nie dało się grać dalej, więc ta gra została zakończona.
replay-caption = Cała gra jeszcze raz.
replay-shortened = To była długa gra, więc powtórka pomija część ruchów.
export-caption = Zapis waszej ostatniej skończonej gry. Odczyta go „gingerbread replay”.
last-game = Możecie też zagrać rewanż za ostatnią grę „{ $title }” albo obejrzeć jej powtórkę.

button-new = Nowa gra: { $title }
button-join = Graj jako { $role }
button-computer = Komputer…
button-to-computer = Komputer jako { $role }
button-back = ‹ Wróć
button-hint = 💡 Rada
button-more = Więcej…
button-rematch = Rewanż
button-replay = 🎬 Powtórka
button-undo = Cofnij ruch
button-undo-yes = Można cofnąć
button-undo-no = Ruch zostaje
button-end = Zakończ grę
button-end-yes = Tak, kończymy
button-end-no = Grajmy!
button-take-win = 🏆 Weź wygraną
button-against-computer = Graj z komputerem
button-cover = Zagraj za tę osobę
button-rules = Zasady
button-text = Jako tekst
button-picture = Jako obrazek
button-map = Mapa słowami
button-next-page = Strona { $page } z { $pages } ›
button-seats = Miejsca
button-settings = Ustawienia
button-resign = Wyjdź
button-resign-role = Wyjdź: { $role }
button-offer = Oddaj rolę: { $role }
button-keep = Zostań jako { $role }
button-close = Zamknij
button-cancel = Anuluj

more = { $title }: co chcesz zrobić?
seats = Oddaj swoje miejsce komuś innemu (grasz, dopóki go nie zajmie), przekaż miejsce komputerowi albo jakieś przejmij.
seats-none = Teraz nie ma dla ciebie miejsca. Ktoś z graczy może oddać ci swoje.
levels = Jak dobrze ma grać komputer? Łagodny robi błędy, przy sprytnym trzeba pogłówkować, a groźny prawie się nie myli.
ask-resign = { $name }, chcesz wyjść z gry? Twoje miejsce będzie mógł zająć ktoś inny.
ask-end-sure = Zakończyć tę grę bez zwycięzcy? Pozostali gracze muszą się zgodzić.
ask-end-now = Zakończyć tę grę teraz, bez zwycięzcy? Tego nie da się cofnąć.
ask-end-here = Wycofać ten czat z gry? Jego miejsca się zwolnią, a stół zostanie na pozostałych czatach.

sum-line = { $who }: { $what }.
sum-turns = { $count } { $count ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }
watch-caption = { $who }, oto co się działo od twojego ostatniego ruchu:
watch-caption-onlooker = Ostatnie ruchy:
sum-last = Na koniec: { $told }
watch-nothing = Od twojego ostatniego ruchu nic się nie wydarzyło.
