### Gdzie się gra: brakujące uprawnienia, wątki, admini i kibice.

## Te nazwy są w bazie danych, więc zostają. Telegram pokazuje najwyżej 200 znaków.

lack-rights = Nie mogę napisać w grupie: nie mam tam prawa wysyłać wiadomości. Gdy admin na to pozwoli, gra sama ruszy dalej.
lack-topic-closed = Nie mogę napisać w temacie z grą: jest zamknięty. Gdy admin go otworzy, gra sama ruszy dalej.
lack-access = Discord nie daje mi tu pisać. Admin może dać mi uprawnienia „Wyświetlanie kanału” i „Wysyłanie wiadomości” albo dodać mnie do wątku, jeśli jest prywatny. Będę dalej próbować.
lack-membership = Ten serwer ma moje komendy, ale mnie na nim nie ma, więc nie wyślę planszy. Admin może mnie dodać linkiem od mojego właściciela, który obejmuje zakres „bot”.
lack-connect = Żeby pisać na czacie kanału głosowego, potrzebuję uprawnienia „Łączenie”. Admin może mi je dać. Możecie też grać na kanale tekstowym.
lack-thread-locked = Ten wątek jest zablokowany, więc nie mogę w nim pisać. Moderator może go odblokować.
lack-thread-private = To prywatny wątek i mnie w nim nie ma, więc nie wyślę planszy. Oznacz mnie tu przez @ i spróbuj jeszcze raz.
lack-create-threads = Stół na tym kanale jest zajęty. Żeby otworzyć ci własny w wątku, potrzebuję od admina uprawnienia „Tworzenie wątków publicznych”. Albo załóż wątek i wpisz w nim „{ $command } new”.
lack-send-in-threads = Stół na tym kanale jest zajęty. Żeby otworzyć ci własny w wątku, potrzebuję od admina uprawnienia „Wysyłanie wiadomości w wątkach”.

## Wątki

thread-offer = Gra na tym kanale czeka na graczy. Naciśnij „Graj jako…” pod jej planszą albo otwórz własny stół w wątku.
thread-opened = Stół na tym kanale jest zajęty, więc twój czeka w wątku.
thread-exists = Masz już stół w wątku.
thread-failed = Stół na tym kanale jest zajęty, a nie udało mi się otworzyć wątku. Spróbuj za chwilę.
thread-waiting = { $who } { $count ->
        [one] czeka
       *[other] czekają
    } w wątku na graczy. Chcesz dołączyć?
thread-seated = Jesteś w grze! Grasz jako { $role }.
thread-too-late = Tamten stół nie czeka już na graczy, ale możesz mieć własny.
button-sit = Dołącz
button-own-table = Otwórz własny stół
button-to-thread = Do twojego stołu

## Admini

admins-only = To może zrobić tylko admin.
settings-admins-only = Ustawienia tego czatu zmieniają tylko admini. O swoich przypomnieniach i wołaniu nadal decydujesz ty.
button-admins = Kto zmienia…
ask-admins = Kto może zmieniać ustawienia tego czatu?
choice-admins = { $on ->
        [1] Admini
       *[0] Wszyscy
    }
button-skip = Pomiń ten ruch
button-free-seat = Zwolnij miejsce: { $role } ({ $name })
news-skipped = { $who }: na prośbę admina ruch zrobił komputer.
news-seat-freed = Decyzją admina miejsce jest wolne i nikt nie gra jako { $role }. Każdy może je zająć.

stats-whole = { $kind ->
        [group] Cała grupa
       *[server] Cały serwer
    }
button-stats-here = Tylko ten czat

## Kibice

board-shown-lately = Plansza sprzed kilku minut jest na czacie i nic się na niej nie zmieniło.
board-sent-privately = Plansza czeka w naszym czacie prywatnym.
board-needs-private = W tej grze kibicujesz, więc planszę wyślę ci prywatnie. Otwórz nasz czat prywatny, naciśnij „Start” i poproś tu jeszcze raz.

upload-not-served = Nie mogę pobrać pliku: ten bot ma własny serwer Telegrama, który nie przekazuje plików. Ponowne wysłanie nie pomoże. Właściciel bota znajdzie rozwiązanie w logach.
