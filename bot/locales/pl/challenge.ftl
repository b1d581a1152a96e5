### `new` z imieniem: wyzwanie.

challenge = 🎯 { $name }, { $who } rzuca ci wyzwanie! Naciśnij „Graj jako…”. Trzymam ci miejsce przez { $hours ->
        [one] godzinę
        [few] { $hours } godziny
       *[many] { $hours } godzin
    }{ $nights ->
        [yes] , nie licząc nocy
       *[no] {""}
    }.
challenge-elsewhere = 🎯 Jedno miejsce czeka na kogoś z innego czatu.
challenge-lapsed = Może innym razem! Zarezerwowane miejsce może teraz zająć każdy.

challenge-at-night = Trzymam tej osobie miejsce. Jest późno, więc zawołam ją dopiero rano.
challenge-enough = Trzymam tej osobie miejsce, ale tym razem jej nie zawołam: na dziś dość wołania.
challenge-stands = Już trzymam tej osobie miejsce. Możesz poczekać albo nacisnąć „Start” i zagrać bez niej.
challenge-self = Sobie nie rzucisz wyzwania! Wskaż kogoś innego albo wyślij „{ $command } new” i zagraj z komputerem.
challenge-bot = Boty nie przyjmują wyzwań. Żeby zagrać z komputerem, wyślij „{ $command } new” i naciśnij „Start”.
challenge-in-private = Tu jesteśmy tylko ty i ja. Rzuć wyzwanie we wspólnej grupie albo wyślij „{ $command } new”, a potem „{ $command } invite”: dostaniesz kod do przekazania.
challenge-outside = Ta osoba nie widzi tego kanału. Rzuć jej wyzwanie na kanale, do którego ma dostęp.
challenge-join-first = Jedna gra już tu czeka na graczy. Najpierw naciśnij „Graj jako…” pod jej planszą.
challenge-seated = Ta osoba już siedzi przy stole. Naciśnij „Start”, kiedy zechcesz.
challenge-no-seat = Wszystkie miejsca są zajęte, więc żadnego nie zarezerwuję.
challenge-other = Trzymam tu już miejsce dla kogoś innego, a mogę tylko jedno naraz.
challenge-seat-kept = Ostatnie miejsce trzymam dla kogoś, kto dostał wyzwanie. Jeśli nie przyjdzie, możesz je zająć.
challenge-wait = Czekamy na jeszcze jedną osobę. Bez niej może zacząć tylko ten, kto rzucił jej wyzwanie.
