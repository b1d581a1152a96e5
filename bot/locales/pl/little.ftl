### Miejsce dla malucha, pomoc i wspólna gra.

button-little = 🐣 Maluch
button-together = 🤝 Razem
button-little-help-card = 🐣 Pomoc…
button-little-help = { $name }, pomoc: { $step ->
        [0] brak
        [1] mała
        [2] spora
        [3] duża
        [4] pełna
       *[auto] zmienna
    }

little-nameless = Maluch
little-card = 🐣 Kto gra na twoim telefonie i w jakiej roli? Maluch nie musi umieć czytać: w każdym ruchu wybiera z dwóch lub trzech obrazków, a za nimi kryją się dobre ruchy.
little-adapts = Pomoc dopasowuje się do tego, jak idą gry. Naciśnij imię, żeby ustawić ją po swojemu.
little-no-seat = Wszystkie miejsca są zajęte, więc maluch nie ma gdzie usiąść.
little-name-tip = Napisz, jak maluch ma na imię: „{ $command } name { $role }: Zosia”.
little-help-0 = { $name } gra bez pomocy.
little-help-1 = 🐣 { $name } wybiera z trzech obrazków.
little-help-2 = 🐣 { $name } wybiera z trzech najlepszych ruchów.
little-help-3 = 🐣 { $name } wybiera z dwóch najlepszych ruchów.
little-help-4 = 🐣 { $name } wybiera z dwóch najlepszych ruchów{ $game ->
        [rally] {" "}i potrzebuje o jeden skarb mniej.
       *[other] , a grę kończy dopiero druga wpadka.
    }
little-help-spared = 🐣 { $name } wybiera z dwóch najlepszych ruchów i nigdy nie trafia na zły.
little-grown = 🌱 { $name } robi postępy i potrzebuje już mniej pomocy!
little-grown-up = 🎓 { $name } nie potrzebuje już pomocy. Brawo!

little-turn = { $who }, naciśnij { $pictures }!
little-picture-0 = kotka
little-picture-1 = rybkę
little-picture-2 = truskawkę

lobby-together = 🤝 Gracie razem przeciwko Babie Jadze.
team-too-many = Razem mogą grać tylko { $limit } osoby, jako Jaś i Małgosia.
