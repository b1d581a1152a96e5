### Ruchy na zapas, zastępstwo i ostatni krok w grze.

button-ahead = ⏩ Na zapas
    .short = ⏩ Na zapas
button-stand-in = 🤖 Graj za mnie
button-no-stand-in = Teraz gram ja
button-ahead-back = ↩ Zmień
button-ahead-done = Do gry
button-roll = 🎲 Rzuć kostką

## Na wspólnej planszy

ahead-offer = { $who }, przerwa? Można zagrać na zapas.
ahead-moved = { $who } { $count ->
        [one] gra
       *[other] grają
    } na zapas.
ahead-stood-in = { $who }: na razie gra komputer.
turn-winning = { $who }, twój ruch: możesz wygrać!
prompt-die = { $role ->
        [witch] Rzuć kostką, a może kogoś złapiesz!
       *[other] Oto drzwi! Rzuć kostką, może się otworzą.
    }
prompt-last-step = To twój krok. Poczekam cztery godziny.
prompt-fell-witch = Baba Jaga za blisko! Wybierz od nowa.
prompt-fell-prey = Możesz kogoś złapać! Wybierz od nowa.
prompt-fell-astray = Zdobycz jest już gdzie indziej. Co teraz?
prompt-fell-moved = { $game ->
        [gingerbread] Wracasz na start, więc wybierz od nowa.
       *[rally] Dywan zboczył z kursu. Wybierz od nowa.
    }
prompt-fell-blocked = Twój ruch na zapas nie jest już możliwy.
prompt-fell-gift = Twój ruch na zapas dałby komuś wygraną.

## W opowieści

by-moving-ahead = na zapas
by-stand-in = grał komputer
partly-by-stand-in = komputer grał { $count }×
news-fell-witch = Baba Jaga jest za blisko, więc { $role } zmienia drogę.
news-fell-prey = Ktoś jest w zasięgu, więc { $role } rzuca się na niego.
news-fell-astray = Zdobycz uciekła gdzie indziej, więc { $role } zmienia drogę.
news-fell-moved = { $role } { $game ->
        [gingerbread] zaczyna od nowa
       *[rally] zboczył z kursu
    }, więc dalej gra komputer.
news-fell-blocked = { $role }: tej drogi już nie ma, więc dalej gra komputer.
news-fell-gift = { $role } popchnąłby rywala do wygranej, więc dalej gra komputer.
news-fell-later = { $role }: sytuacja się zmieniła, więc dalej gra komputer.
news-waited = { $who }: minęły cztery godziny, więc ten ruch robię ja.

## Na prywatnej planszy

ahead-title = { $who }: ruch na zapas, { $turn } z { $turns }
ahead-title-live = { $who }, właśnie teraz twój ruch!
ahead-title-done = { $who }: ruchy gotowe
ahead-binding = Zrób teraz kolejne ruchy, póki inni stoją. Nie da się ich cofnąć. Przerwij, kiedy chcesz.
ahead-changeable = Zrób teraz kolejne ruchy, póki inni stoją. Przerwij, kiedy chcesz.
ahead-full = To już cztery ruchy. Jeśli ktoś ci któryś popsuje, komputer wybierze za ciebie. Zawołam cię, gdy będzie trzeba.
ahead-win = Następny krok może dać wygraną! Zawołam cię, gdy przyjdzie pora. Jeśli ktoś ci przeszkodzi, dalej zagra komputer.
ahead-blocked = Coś się zmieniło na twojej drodze, więc na razie nie zagrasz dalej na zapas.
ahead-imagined = Jeśli się uda: { $told }
ahead-forced = Kostka nie dała wyboru: { $told }
ahead-up-to-date = Tak wygląda teraz twoja plansza.
stand-in-rest = { $role }: twoje ruchy zostają, a resztę z czterech zrobi komputer.
stand-in-gone = Ruchy znów należą do ciebie.
ahead-cut = Trasa dywanu się zmieniła, więc wybierz kolejne ruchy od nowa.
ahead-private = Graj na zapas w czacie prywatnym, tam nikt nie podejrzy.

stand-in-which = Za kogo ma grać komputer?
stand-in-begins = { $role }: następne cztery ruchy zrobi komputer. Zawołam cię, gdy będzie trzeba.

ahead-off = Przy tym stole każdy czeka na swoją kolej.
ahead-out = W tej grze nie masz już ruchów, ale możesz kibicować innym.
ahead-not-yours = To cudze miejsce. Swoje otworzysz przyciskiem ⏩ pod planszą.
ahead-no-seat = Na zapas mogą grać tylko uczestnicy tej gry.
ahead-last-step = Ten krok należy do ciebie. Przycisk jest pod planszą.
skip-last-step = Ten krok może dać wygraną, więc przez cztery godziny czeka na swojego gracza.
undo-answered-ahead = Ktoś już odpowiedział na ten ruch, więc nie da się go cofnąć.
undo-roll-seen = Znasz już swój następny rzut, więc ten ruch zostaje.
