### Co jest przechowywane i jak to usunąć.

privacy =
    Działam na komputerze mojego właściciela i łączę się tylko z komunikatorami, w których gram.

    Gdy grasz, ścigasz się albo piszesz do mnie prywatnie, zapisuję twoje ID, imię, jakie masz w każdej grupie, twoje gry, wyniki i ustawienia oraz to, które zasady już ode mnie znasz. Dziecko grające na twoim telefonie zapisuję pod imieniem, które podasz, wraz z poziomem pomocy. Jeśli ktoś rzuci ci wyzwanie, pamiętam twoje ID i imię, dopóki trzymam ci miejsce. Nie przechowuję wiadomości. Imię widać tam, gdzie zostało podane, i na czatach, które mają z tamtym wspólny stół.

    Własne konto może mieć tylko ktoś w odpowiednim wieku. Małe dziecko gra na telefonie rodzica.

    „{ $command } forget” usuwa ciebie i twoje dzieci; dopisz imię dziecka, żeby usunąć tylko je. Z moich kopii zapasowych znikasz w ciągu { $backups } dni. Dane grupy kasuję { $kept } dni po usunięciu mnie z niej.
privacy-contact = Pytania albo kłopoty? Mój właściciel: { $contact }
privacy-no-contact = Nie mam adresu swojego właściciela. Osoba, która dodała mnie do czatu, będzie wiedzieć, kto to.

ask-forget = { $name }, mam o tobie zapomnieć? Usunę twoje imię, ID, wyniki, wyścigi i prywatne ustawienia ze wszystkich czatów. Twoje miejsca się zwolnią. Tego nie da się cofnąć.
forget-children = Zapomnę też o wszystkich, którzy grają na twoim telefonie ({ $names }). Żeby usunąć tylko jedną osobę, dopisz jej imię po „{ $command } forget”.
forget-some = { $count ->
        [one] jedna osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
forget-others = jeszcze { $count }
forget-bar = Tam, gdzie masz od admina zakaz udziału w wyścigu, zostanie znacznik utworzony z twojego ID, żeby zakaz dalej działał.
ask-forget-child = Usunąć osobę o imieniu { $name }? Skasuję jej imię, wyniki i wyścigi ze wszystkich czatów. Jeśli { $name } właśnie gra, przejmiesz to miejsce. Tego nie da się cofnąć.
forget-stays = Imię zniknie z moich aktualnych kart, ale inne wiadomości zostaną. Z kopii zapasowych zniknie w ciągu { $days } dni.
forget-whom = Na twoim telefonie nie gra nikt o imieniu „{ $name }”, więc niczego nie usuwam. Jeśli mam zapomnieć o tobie, wyślij „{ $command } forget” bez imienia.
button-forget = Tak, usuń mnie
button-forget-child = Tak, usuń
nothing-stored = Nic o tobie nie przechowuję: ani imienia, ani ID.
forgotten = Gotowe. Twoje imię i ID są usunięte.
forgotten-child = Gotowe. To imię i jego wyniki są usunięte.
child-forgotten = Tej osoby już nie pamiętam.
