### Co może być nie tak z plikiem planszy albo zapisem gry.

fault-file-too-big = Plik ma więcej niż { $limit } kB.
fault-board-too-big = Nawet bez komentarzy i spacji plansza zajmuje ponad { $limit } kB. Skróć nazwy pól albo usuń część ścieżek.
fault-file-too-deep = Listy i tabele w pliku są zagnieżdżone za głęboko: limit poziomów to { $limit }.
fault-file-too-full = W pliku jest za dużo kluczy i wartości: limit to około { $limit }.
fault-file-empty = Plik jest pusty.
fault-file-encoding = Wiersz { $line } nie jest tekstem w UTF-8 ani UTF-16. Zapisz plik w UTF-8.
fault-file-not-text = { $kind ->
        [picture] To obrazek, a nie plik tekstowy.
        [document] To dokument albo archiwum. Zapisz go jako zwykły tekst.
       *[other] To nie jest plik tekstowy.
    }
fault-file-is-json = To JSON, jak w zapisie gry. Plansza to plik TOML.
fault-file-syntax = Wiersz { $line } to niepoprawny { $syntax }: { $why ->
        [unclosed] tam albo tuż wyżej brakuje przecinka, nawiasu lub cudzysłowu.
        [invalid] brakuje klucza lub wartości, słowo trzeba ująć w cudzysłów, np. "red", albo lista wyżej nie jest zamknięta.
        [expected] powinno być klucz = wartość albo [tabela], lista w nawiasach kwadratowych, a przed notatką #.
        [cannot] ten klucz albo [tabela] już wystąpiły.
        [illegal] brakuje cudzysłowu.
        [unescaped] ukośnik wsteczny w cudzysłowie trzeba podwoić.
       *[other] sprawdź tam i tuż wyżej, czy nie ma o znak za dużo lub za mało.
    }
fault-file-no-table = Plik musi zawierać jeden obiekt { $syntax } z nazwanymi kluczami.
fault-key-missing = Brakuje „{ $where }”.
fault-key-misspelt = Nie znam klucza „{ $where }”. Może chodzi o „{ $likely }”?
fault-key-twice = „{ $where }” podano dwa razy.
fault-too-few = „{ $where }” ma za mało elementów: potrzeba { $limit }.
fault-too-many = „{ $where }” ma za dużo elementów: limit to { $limit }.
fault-too-long = Wartość „{ $value }” w „{ $where }” jest za długa: liczba znaków to { $length }, a limit to { $limit }.
fault-wrong-kind = „{ $where }” musi być { $kind ->
        [text] tekstem w cudzysłowie.
        [whole] liczbą całkowitą.
        [number] zwykłą liczbą.
        [list] listą w nawiasach kwadratowych.
        [table] tabelą kluczy i wartości.
       *[other] wartością innego rodzaju.
    }
fault-unknown-word = W „{ $where }” jest „{ $value }”, a dozwolone są tylko: { $known }.
fault-listed-twice = W „{ $where }” dwa razy występuje „{ $value }”.
fault-record-format = Zapis ma format „{ $value }”, a ta wersja czyta format { $known }.
fault-step-malformed = Krok { $number }, „{ $step }”, nie istnieje w tej grze na tej planszy. Tu dozwolone: { $legal }
fault-step-unknown-card = Krok { $number }, „{ $step }”, używa nieznanej karty. Tu dozwolone: { $legal }
fault-step-illegal = Krok { $number }, „{ $step }”, jest niedozwolony. Tu dozwolone: { $legal }
fault-step-after-end = Krok { $number }, „{ $step }”, jest niedozwolony: gra już się skończyła.
fault-seats-gingerbread = W „seats” musi być gretel, hansel albo oboje, a potem witch.
fault-unknown-field = „{ $where }” wskazuje pole „{ $value }”, którego nie ma w „fields”.
fault-field-reserved = Pole nie może nazywać się „{ $field }”: ta nazwa jest zastrzeżona dla mety.
fault-field-id = Nazwa pola „{ $field }” musi mieć od 1 do { $limit } widocznych znaków.
fault-field-far = Współrzędne pola „{ $field }” są za duże, żeby je narysować.
fault-fields-overlap = Pola „{ $first }” i „{ $second }” nachodzą na siebie. Zmień „at” jednego z nich.
fault-colour-rare = Kolor „{ $colour }” jest na kostce, więc musi być co najmniej na dwóch polach.
fault-start-in-lane = „start.{ $seat }” to „{ $field }”, na ścieżce do wyjścia: nie da się stamtąd dojść do żadnego klucza.
fault-key-unreachable = Dziecko nie dojdzie do klucza na „{ $key }” z pól: { $fields }.
fault-key-in-lane = Klucz na „{ $key }” leży na ścieżce do wyjścia, skąd strzałki nie wpuszczą dziecka z powrotem do chatki. Przenieś klucz albo dodaj drogę powrotną.
fault-key-in-dead-end = Klucz na „{ $key }” leży w ślepym zaułku, skąd strzałki nie wypuszczą dziecka. Przenieś klucz albo dodaj drogę powrotną.
fault-door-unreachable = Dziecko nie dojdzie do drzwi „{ $door }” z pól: { $fields }.
fault-trap = Pułapka, z której nie ma drogi ani do klucza, ani do drzwi: { $fields }.
fault-witch-stuck = Baba Jaga nie ma ruchu z pola „{ $field }”, gdy wyrzuci { $colour }.
fault-sky-size = „size” musi mieć od 2 do { $limit } kolumn i rzędów.
fault-unknown-cell = W „{ $where }” jest „{ $value }”, a pola są od a1 do { $last }.
fault-pockets-count = Na tej planszy „pockets” musi wynosić od 0 do { $limit }.
fault-card-spelling = Karta „{ $card }” musi mieć od 1 do { $limit } kroków U, R, D i L.
fault-cards-alike = Karty „{ $first }” i „{ $second }” po obróceniu są takie same.
fault-card-too-long = Karta „{ $card }” nie mieści się na planszy.
fault-castle-on-start = Zamek „{ $treasure }” stoi na polu startowym { $cell }.
fault-castle-unreachable = Z tymi kartami nie z każdego startu da się dolecieć do zamku „{ $treasure }” na { $cell }.
fault-pocket-on-castle = Dziura { $cell } wypada na zamku.
fault-pocket-on-start = Dziura { $cell } wypada na polu startowym.
fault-pocket-at-bottom = Dziura { $cell } wypada w dolnym rzędzie.
fault-carpets-together = Dwa dywany, { $first } i { $second }, startują z jednego pola, { $cell }.
fault-record-rules = Tę grę rozegrano według zasad w wersji „{ $value }”, których to wydanie nie zna.
