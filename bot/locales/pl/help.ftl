### Powitanie, pomoc, komendy i zasady.

hello = Cześć! Mam planszówki, w które rodzina może grać właśnie tutaj, po jednym ruchu w wolnej chwili. Zagramy?
no-table = Nikt tu teraz nie gra w grę „{ $title }”. Zagramy?
help = Mam dla tego czatu dwie rodzinne planszówki: { $commands }. Zacznij jedną poniżej i rób ruch, kiedy masz chwilę. Ja rzucam kostką i mówię, kiedy twoja kolej.
button-more-commands = Więcej komend

command-new = zacznij grę
command-today = wyścig dnia, każdy gra, kiedy chce
command-board = pokaż planszę jeszcze raz
command-ahead = zrób kolejne ruchy na zapas
command-rules = jak grać
command-help = co umiem
command-name = podpisz miejsce, gdy gracie na jednym telefonie
command-seat = oddaj swoje miejsce innej osobie albo komputerowi
command-undo = poproś o cofnięcie swojego ruchu
command-skip = niech komputer zagra za kogoś, kogo nie ma
command-resign = wyjdź z gry
command-end = zakończ grę dla wszystkich
command-text = pokaż planszę jako tekst albo znów jako obrazek
command-games = gry, które na ciebie czekają
command-stats = kto ile razy wygrał
command-export = zapis ostatniej gry w pliku
command-invite = weź kod do gry z innym czatem
command-join = użyj kodu z innego czatu
command-unlink = przerwij połączenie z innym czatem
command-settings = przypomnienia, godziny ciszy i język
command-language = zmień język
command-zone = ustaw strefę czasową
command-calls = zawołam cię prywatnie, gdy będzie twoja kolej
command-mute = wyłącz albo włącz swoje przypomnienia
command-forget = usuń z bota siebie albo dziecko grające na twoim telefonie
command-privacy = co przechowuję i kto jest moim właścicielem

argument-forget = Imię, żeby usunąć tylko kogoś, kto gra na twoim telefonie (opcjonalnie)
argument-new = Plik z własną planszą (opcjonalnie)
argument-opponent = Komu rzucasz wyzwanie: zawołam tę osobę i zarezerwuję jej miejsce (opcjonalnie)
argument-today = Imię, jeśli na tym telefonie gra ktoś inny (opcjonalnie)
argument-name = Imię albo rola, a po niej imię
argument-join = Kod z drugiego czatu albo miejsce przy tym stole
argument-zone = Miasto, godzina na twoim zegarze albo przesunięcie: Kraków, 14:35, UTC+1

legend-alt = Rzeczy na planszy, z numerami jak w tekście.

gingerbread-rules =
    Małgosia ① i Jaś ② chcą uciec, a Baba Jaga ③ ich goni. Do gry wystarczy jedno dziecko.

    Rzucam kolorową kostką ⑨. Idziesz w dowolną stronę do najbliższego pola w tym kolorze: naciśnij jego literę ⑧. Liczy się tylko pole, na którym stajesz. ⚠️ lub numer w paski: Baba Jaga może tam dojść w następnym ruchu.

    Dzieci potrzebują trzech kluczy ④. Wtedy otwiera się droga do mety ⑦; żeby uciec, wyrzuć tam { $colours }. Dzieci chodzą zgodnie ze strzałkami ⑥ i czekają, gdy nie mają dokąd iść. Baba Jaga chodzi w obie strony.

    Stań na polu z miotłą ⑤, a możesz polecieć prawie wszędzie, nawet po klucz.

    Dziecko na jednym polu z Babą Jagą jest złapane, obojętnie, czyj był ruch. Baba Jaga wygrywa, gdy złapie wszystkich, a dzieci – gdy jedno ucieknie. Z opcją „Wpadka: na start” pierwsza wpadka cofa na start, a druga kończy grę. Siatki pokazują, ile wpadek zostało do końca, a ↩ – kto wrócił na start.

rally-rules =
    Leć dywanem ① do zamków ② w kolejności z twojej karty skarbów ⑤. Wygrywa ten, kto pierwszy zbierze wszystkie swoje skarby.

    Masz pięć kart lotu ④. Każdą można obrócić na cztery sposoby. Litery ⑥ pokazują, dokąd możesz dolecieć, więc po prostu naciśnij tę, na której chcesz wylądować. Zagrana karta leży zakryta, aż zużyjesz wszystkie pięć.

    Gdy wlatujesz na inne dywany, pchasz je przed sobą. Żaden dywan nie może wypaść poza niebo. Jeśli nie masz jak polecieć, odrzucasz jedną kartę.

    Na niektórych polach kryją się dziury powietrzne ③. Przelecieć przez nie można bezpiecznie, ale dywan, który się w takiej zatrzyma, spada aż do zwykłego pola albo innego dywanu.

    Zatrzymaj się na swoim następnym zamku, a skarb jest twój – nawet jeśli tam spadniesz albo ktoś cię tam wepchnie.
