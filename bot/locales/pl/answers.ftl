### Odpowiedzi dla jednej osoby. Telegram pokazuje najwyżej 200 znaków.

done = Gotowe.
board-coming = Plansza zaraz będzie na czacie.
board-wait = Mam! Ten czat wyczerpał limit wiadomości, więc następna plansza będzie za { $seconds ->
        [one] sekundę.
        [few] { $seconds } sekundy.
       *[many] { $seconds } sekund.
    }
menu-wait = Chwileczkę: naciśnij jeszcze raz za { $seconds ->
        [one] sekundę.
        [few] { $seconds } sekundy.
       *[many] { $seconds } sekund.
    }
not-saved = Nie udało się zapisać, spróbuj za chwilę. Nic się nie zmieniło.
went-wrong = Coś mi nie wyszło. Spróbuj jeszcze raz.
not-allowed = To prywatny bot i nie gra na tym czacie. Właściciel może dopisać do listy ID { $id }.
too-fast = Oj, dużo tego naraz! Daj mi minutkę.
double-tap = To wyglądało na podwójne naciśnięcie, więc liczy się tylko pierwsze. Jeśli to nie pomyłka, naciśnij jeszcze raz.
too-many-tables = Masz już dużo otwartych gier: { $limit }. Najpierw którąś dograj albo zakończ.
anonymous = Piszesz anonimowo, więc nie wiem, kim jesteś. Użyj przycisków albo napisz pod swoim imieniem.
cannot-post = Nie wolno mi tu pisać. Admin może dać mi uprawnienia „Wyświetlanie kanału” i „Wysyłanie wiadomości” (w wątku: „Wysyłanie wiadomości w wątkach”).
unknown-command = Nie znam komendy „{ $word }”. „{ $command } help” pokaże, co umiem.
misspelt-command = Nie znam komendy „{ $word }”. Może chodzi o „{ $command } { $likely }”?

old-board = To przycisk ze starej planszy. Poszukaj mojej najnowszej wiadomości albo napisz „{ $command } board”.
already-moved = Twój ruch już zrobiony. Najnowsza plansza jest niżej.
game-over = Ta gra już się skończyła. „{ $command } board” pokaże obecną albo zaproponuje nową.
game-broken = Nie umiem odczytać zapisanych ruchów, więc nie da się grać dalej. Przepraszam! Każdy może zakończyć tę grę: „{ $command } end”.
not-your-turn = Jeszcze nie: teraz gra { $role }.
onlooker = W tej grze kibicujesz, a ruch ma { $role }. Dołącz do następnej!
join-first = Najpierw zajmij miejsce: naciśnij „{ $join }”.
players-only = To mogą zrobić tylko uczestnicy tej gry.
already-started = Ta gra już się zaczęła.
not-started = Ta gra jeszcze się nie zaczęła.
already-settled = To już załatwione.
table-exists = Ta gra jest tu już otwarta. Oto ona; „{ $command } end” ją zakończy.
table-in-the-way = Ta gra jest tu już otwarta. Najpierw ją dograj albo napisz „{ $command } end”.
rematch-begun = Rewanż już się zaczął.
rematch-blocked = Na jednym z czatów tego stołu trwa inna gra. „{ $command } new” zacznie nową tutaj.
no-finished-game = Nikt tu jeszcze nie dograł gry do końca.
export-running = Ta gra jeszcze trwa. Zapis wyślę, gdy się skończy.
replay-coming = Szykuję powtórkę. Za chwilę będzie na czacie.
upload-failed = Nie udało mi się pobrać pliku. Wyślij go jeszcze raz.
upload-too-slow = Sprawdzanie tej planszy trwa za długo. Spróbuj z mniejszą albo wyślij ją później.

seat-yours = Już grasz jako { $role }.
seat-taken = Ktoś inny gra jako { $role }.
seat-not-yours = Nie grasz jako { $role }.
seat-not-former = W tej grze możesz wrócić tylko na swoje dawne miejsce.
name-how = Napisz, kto tam siedzi, na przykład „{ $command } name Zosia” albo „{ $command } name { $example }: Zosia”.
named = { $role } to teraz { $name }.

undo-too-late = Cofnąć można tylko swój ostatni ruch. Jeśli grają też inni, to tylko zanim ktoś wybierze następny.
undo-found-secret = Ten ruch albo któryś po nim odsłonił coś ukrytego, więc nie da się go cofnąć.
undo-waiting = Twoja prośba już poszła. Czekamy na odpowiedź następnego gracza.
undo-not-judge = O tym decyduje następny gracz.
nobody-absent = Teraz nie czekamy na nikogo innego.
absent-too-soon = Poczekajmy jeszcze trochę. Ten ruch będzie można oddać komputerowi za { $hours ->
        [one] godzinę.
        [few] { $hours } godziny.
       *[many] { $hours } godzin.
    }
end-waiting = Twoją zgodę już mam. Czekamy na pozostałych.
end-not-yours = Tę grę mogą zakończyć tylko gracze albo admin, chyba że nic się w niej nie dzieje od { $days ->
        [one] doby.
        [few] { $days } dni.
       *[many] { $days } dni.
    }

link-full = Więcej czatów przy jednym stole się nie zmieści. Limit to { $limit }.
code-how = Dopisz kod z drugiego czatu, o tak: „{ $command } join ABCD-2345”. Żeby zająć miejsce tutaj, naciśnij „Graj jako…” pod planszą.
code-wrong = Ten kod nie działa. Kod jest jednorazowy i ważny przez dobę; nowy da „{ $command } invite” na drugim czacie.
code-guesses = Za dużo błędnych kodów. Spróbuj za godzinę.
code-same-chat = Ten czat ma już ten stół. Użyj kodu na drugim czacie.
not-linked = Ta gra nie jest połączona z innym czatem.
not-your-card = To pytanie do kogoś innego.

muted = Nie będę ci wysyłać przypomnień. „{ $command } mute” znów je włączy.
unmuted = Twoje przypomnienia są znów włączone.
language-set = Będę tu mówić po polsku.
language-set-own = To, co widzisz tylko ty, będzie po polsku.
zone-set = Strefa czasowa: { $zone }. Dziękuję!
zone-unknown = Nie znam tego miejsca. Podaj najbliższe duże miasto, np. „{ $command } zone Kraków”, albo godzinę ze swojego zegara, np. „{ $command } zone 14:35”.

game-unknown = Nie mogę już tu znaleźć tej gry.
posted-already = To już jest na czacie: nie minęła nawet godzina.
board-refused = Ten czat nie przyjął mojej zwykłej wiadomości, więc oto same przyciski.
too-many-games = Tyle gier jednego dnia! Limit to { $limit }, więc następną otwórz jutro.
too-many-uploads = Od jednej osoby sprawdzam do { $limit } plansz dziennie. Tę wyślij jutro.
too-many-boards = Każdej osobie przechowuję do { $limit } plansz i twoich mam już tyle. Na każdej z nich możesz dalej grać.
upload-anonymous = Żeby wysłać planszę, napisz pod swoim imieniem.
news-undo-lapsed = Gra poszła dalej, więc tego ruchu nie da się już cofnąć.
board-not-yours = To plansza kogoś innego.
