### Wyścig dnia.

button-today = { $icon } Wyścig dnia
button-today-of = { $icon } Wyścig dnia: { $title }
button-play = ▶ Graj
button-race-replay = 🎬 Jak było wczoraj { $icon }
button-try-again = Jeszcze raz
button-run-hint = 💡 Rada (bez 🥇)
button-my-place = 📍 Mój wynik
button-share = 💬 Pokaż
button-copy-line = 📋 Kopiuj
button-review = 🔍 Jak mi poszło?
settings-mornings = Poranny ranking: { $on ->
        [0] nie
       *[1] tak
    }
button-mornings = Poranny ranking…
ask-mornings = Mam wysyłać ranking rano po wyścigu?
choice-mornings = { $on ->
        [0] Nie
       *[1] Tak
    }

race-title = { $title }: wyścig z { $date }
race-nobody = Nikt się jeszcze nie ścigał. Kto zaczyna?
race-yesterday = Wczoraj: { $title }
race-with-par = { $heading } (komputer: { $par })
race-late = { $score }, po czasie
race-streak = 🔥 Ten czat ściga się już { $count } dni z rzędu.
race-streak-forgiven = 🔥 Seria tego czatu to { $count } dni.
race-streak-stands = 🔥 Wczoraj nikt się nie ścigał, ale wasza seria { $count } dni trwa: jeden dzień przerwy w tygodniu się nie liczy.
race-invitation = To był spokojny tydzień. Oto nowy wyścig, jeśli macie ochotę. Więcej nie zapytam.
race-helped = Na mecie z małą pomocą:
race-others = jeszcze { $count }
feat-first = 🎉 Pierwsza wygrana: { $who }!
feat-best = ✨ Rekord życiowy: { $who }!
feat-streak = 🔥 { $who }: seria { $count } dni! Jeden dzień przerwy w tygodniu się nie liczy.
place-line = { $icon } { $date }, { $name }: { $place ->
        [0] { $result }
       *[other] { $place }. miejsce na { $count }, { $result }
    }
place-none = Jeszcze cię nie ma na tej karcie. Naciśnij „Graj”!
share-line = { $icon } { $title }, { $date }: { $story } { $score }
share-post = { $name } ma wyścig za sobą!
    { $line }
shared = Już jest na czacie.
shared-already = Ten wynik jest już na czacie.
race-score = { $tries ->
        [1] { $turns }
       *[other] { $turns }, w { $tries }. próbie
    }
race-under-way = w drodze
race-unfinished = wyścig nieukończony
race-lost = tym razem się nie udało
race-replay-caption = Wyścig z { $date }, wszyscy naraz:
race-stats = Wyścigi dnia{ $count ->
        [0] :
        [1] :
       *[other] , 🔥 seria { $count } dni:
    }
race-stats-line = { $name }: { $runs } { $runs ->
        [one] wyścig
        [few] wyścigi
       *[many] wyścigów
    }{ $count ->
        [0] {""}
        [1] {""}
       *[other] , seria { $count } dni
    }{ $best ->
        [none] {""}
       *[other] ; rekord: { $best }
    }

race-none = Ta gra nie ma wyścigu dnia.
race-over = Ten wyścig jest już zamknięty. „{ $command } today” pokaże nowy.

run-title = { $name }: wyścig z { $date }{ $tries ->
        [1] {""}
       *[other] , próba { $tries } z { $most }
    }
run-ready = { $name } może ruszać! { $carer }, naciśnij „Graj” i podaj telefon.
run-too-many-names = Na jednym telefonie może się ścigać do { $limit } osób dziennie.
run-try-again = Nie poddawaj się! Rzuty będą takie same, a ty masz jeszcze { $count ->
        [one] jedną próbę.
        [few] { $count } próby.
       *[many] { $count } prób.
    }
run-won = 🏆 Udało się! Twój wynik: { $score }.
run-under-par = To lepiej niż groźny komputer, którego wynik to { $par }!
run-at-par = Remis z groźnym komputerem: jego wynik to też { $par }.
run-over-par = Wynik groźnego komputera to { $par }.
run-lost = To była ostatnia próba. Wynik groźnego komputera to { $par }. Jutro nowy wyścig!
run-hinted = Za wyścig z radą jest 🌟 zamiast medalu.
run-sharing = Gracie na jednym telefonie? Napisz „{ $command } today Zosia”, a Zosia dostanie własny wyścig.

review = Ruchy tak dobre jak u groźnego komputera: { $best } z { $count }.
review-tries = Nie oceniam ruchów, przy których rzuty były ci znane z wcześniejszej próby.
review-flawless = Przy tym, co było widać, nie dało się zagrać lepiej.
review-worst = Ten ruch kosztował najwięcej. Twój wybór: „{ $chosen }”. Lepiej było zagrać „{ $better }”: { $why }.
export-in-private = Zapis wyścigu zdradza trasę, więc poproś o niego w czacie prywatnym.
export-run-caption = Zapis twojego wyścigu z { $date }. Zdradza trasę, więc nie pokazuj go nikomu, kto jeszcze nie skończył.

race-finish-first = To zdradziłoby ci trasę. Najpierw dokończ swój wyścig: znajdziesz go przez „{ $command } games”.
race-barred = Decyzją admina nie bierzesz udziału w wyścigu tej grupy.
race-outsider = Ten wyścig jest dla osób z jego grupy. Jeśli do niej należysz, wyślij tam „{ $command } today” i znów naciśnij „Graj”.
race-old-link = To karta z wcześniejszego dnia. Żeby ścigać się z grupą, naciśnij tam „Graj” na dzisiejszej karcie; pokaże ją „{ $command } today” w grupie.
run-private = Naciśnij dziś 📣, a { $name } trafi na kartę grupy. Do tego czasu grupa nie widzi tego wyścigu.
run-entered = Teraz ten wynik liczy się także tam.
button-enter = 📣 Pokaż w „{ $chat }”
button-enter-unnamed = 📣 Pokaż w grupie { $number }
games-run = { $title }: twój wyścig z { $date } czeka na dokończenie.
games-run-of = { $title }: { $name } ma do dokończenia wyścig z { $date }.

button-racers = Gracze…
racers = Naciśnij 🚫, żeby wykluczyć kogoś z wyścigu razem ze wszystkimi, którzy grają na telefonie tej osoby. Znikną z kart i statystyk i nie będą się tu ścigać, dopóki nie naciśniesz ↩️.
racers-none = Nikt się tu jeszcze nie ścigał.
button-bar = 🚫 { $name }
button-unbar = ↩️ { $name }
race-closed = Ranking z tamtego dnia jest już zamknięty.
run-late = Ranking z tamtego dnia był już zamknięty, więc to wyścig tylko dla zabawy.
racer-barred = Ta osoba już się nie ściga. ↩️ to cofnie.
