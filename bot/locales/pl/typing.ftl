### Komendy tak, jak się je wpisuje.

which-game = Która gra?
no-tables = Nikt tu teraz nie gra. Zagramy?
ask-again = To było dawno i już tego nie mam. Wyślij to jeszcze raz.
unknown-short-command = Nie znam komendy „{ $word }”. /help pokaże, co umiem.

button-add-to-group = Dodaj do grupy w Telegramie
button-copy = Kopiuj komendę
code-shape = To nie wygląda na kod. Kod ma osiem liter i cyfr, np. ABCD-2345, i nigdy nie ma w nim 0, 1, I, L ani O.
join-which = Które miejsce chcesz zająć? Jeśli masz kod z innego czatu, wyślij go tak: „{ $command } join ABCD-2345”.

zone-which = Pasuje kilka stref czasowych. W której jest twoja godzina?
zone-set-by-clock = Strefa czasowa: { $zone }. Jeśli wiosną i jesienią przestawiasz zegarki, podaj lepiej swoje miasto.

file-offer = To plansza do gry „{ $title }”. Zagramy na niej?
file-offer-named = To „{ $name }”, plansza do gry „{ $title }”. Zagramy na niej?
button-play-on-it = Graj na tej planszy
file-no-board = Ten plik to nie plansza.
file-is-picture = To obrazek, a z obrazka nie zrobię planszy: własna plansza to plik tekstowy. Zagramy na którejś z moich?
option-own-board-unnamed = Plansza: własna.

## Co można wpisać, po przecinku. Te słowa działają, gdy polski jest językiem osoby albo czatu.
## Wielkość liter, ogonki, spacje i interpunkcja nie mają znaczenia, ale „ł” to nie „l”.

typed-polite = proszę, poproszę, dzięki, dziękuję
typed-with = z, przeciw, przeciwko, kontra
typed-filler = gra, grę, gry, chcę, pokaż, mój, moja, moje, nasze, nam, w, jeszcze, zmień, ustaw, ruch, ostatni
typed-whole-game = tę, gra, grę, gry, teraz
typed-as = jako, za, gra
typed-declining = dla, za, z
typed-race = wyścig, wyścigi, wyścig dnia, gra, grę, graj, zacznij, nowy, teraz, znowu, dziś, dzisiaj, wyniki, jutro, wczoraj, z, córka, córki, syn, syna, dziecko, dziecka
typed-me = ja, mnie, siebie
typed-and = i, oraz

typed-gingerbread = chatka, chatkę, piernik, chatkę z piernika, domek z piernika
typed-rally = rajd, dywany, latające dywany

typed-new = nowa, nowa gra, graj, zagraj, zagrajmy, gramy, od nowa
typed-start = zacznij, zaczynamy, zaczynajmy, rozpocznij
typed-today = dziś, dzisiaj, wyścig, wyścig dnia
typed-board = plansza, planszę, gdzie
typed-ahead = na zapas, z góry, zaplanuj
typed-rules = zasady, reguły, reguly, jak grać, instrukcja
typed-name = imię, nazwij, podpisz
typed-seat = miejsce, miejsca
typed-undo = cofnij, cofnij ruch, wróć, pomyłka
typed-skip = pomiń, pomiń ruch
typed-resign = poddaję się, rezygnuję, opuść grę
typed-end = zakończ, zakończ grę, koniec gry, anuluj grę
typed-text = tekst, tekstem, obrazek
typed-games = moje gry
typed-stats = statystyki, statystyka, wyniki
typed-export = eksport, zapis
typed-invite = zaproś, zaproszenie
typed-join = kod, dołącz, dolacz
typed-unlink = rozłącz, rozlacz, odłącz, odlacz
typed-settings = ustawienia, opcje
typed-language = język
typed-zone = strefa, strefę, strefa czasowa, strefę czasową, czas, miasto
typed-calls = wołaj, wołaj mnie, wolaj mnie
typed-mute = wycisz, nie przypominaj
typed-forget = zapomnij mnie, zapomnij o mnie, usuń moje dane
typed-privacy = prywatność, polityka prywatności
typed-help = pomoc, pomocy, komendy

typed-role-gretel = Małgosię, Małgosią, Malgosia, Malgosie
typed-role-hansel = Jasia, Jasiem
typed-role-witch = Babę Jagę, czarownica, czarownicę, wiedźma, wiedźmę
typed-role-red = czerwonego, czerwonym, czerwona
typed-role-blue = niebieskiego, niebieskim, niebieska
typed-role-green = zielonego, zielonym, zielona
typed-role-yellow = żółtego, żółtym, żółta, zolty, zolty dywan
