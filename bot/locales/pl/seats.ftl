### Prośba o miejsce komputera i kto gra na czyim telefonie.

ask-let-in = { $asker } chce zagrać jako { $role } zamiast komputera. { $who }, zgoda?
button-let-in = ✅ Niech gra
button-keep-computer = Nie, dzięki
applicant-asked = Pytam graczy. Jeśli się zgodzą, miejsce jest twoje.
applicant-waiting = Czekamy na odpowiedź graczy.
applicant-other = Ktoś inny już prosi o miejsce. Poczekaj, aż gracze odpowiedzą.
applicant-turned-down = W tej grze komputer zostaje na swoim miejscu. Dołącz do następnej!
news-seat-kept = Komputer dalej gra jako { $role }.
games-wait-join = ktoś chce dołączyć ({ $since })

name-with-carer = { $name } (pomaga { $carer })
name-declined = Podaj samo imię, na przykład „Zosia”.
too-many-children = Na twoim telefonie jest już komplet graczy: { $limit }. „{ $command } forget Zosia” usuwa jedną osobę.
one-name = Poproszę tylko jedno imię naraz.
seats-to-take = Które miejsce chcesz zająć? O miejsce komputera najpierw zapytam graczy.
onlooker-may-ask = W tej grze kibicujesz. Żeby zagrać zamiast komputera, naciśnij „{ $more }”, a potem „{ $seats }”.
