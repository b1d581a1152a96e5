### Puchar tygodnia.

cup-title = 🏆 Puchar za tydzień od { $date }
cup-line = { $who }: { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }
cup-new = Rusza nowy puchar. Liczy się pięć najlepszych dni.
cup-so-far = 🏆 Puchar tygodnia: { $leaders }
cup-stats = 🏆 Puchar tygodnia, do { $date }:
cup-rules = Wyścig na równi z komputerem daje 10 punktów, a gra przy stole 2 lub 3. Liczy się pięć najlepszych dni.
cup-winners = 🏆 Poprzedni zwycięzcy:
cup-winner = Tydzień od { $date }: { $name } ({ $count })
