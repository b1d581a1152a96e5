### Der Pokal der Woche.

cup-title = 🏆 Der Pokal der Woche vom { $date }
cup-line = { $who }: { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
cup-new = Jetzt geht es um den nächsten Pokal. Eure besten fünf Tage zählen.
cup-so-far = 🏆 Pokal dieser Woche: { $leaders }
cup-stats = 🏆 Pokal dieser Woche, Stand { $date }:
cup-rules = Wer im Rennen die Vorgabe schafft, bekommt 10 Punkte; ein Spiel am Tisch bringt 2 oder 3. Eure besten fünf Tage zählen.
cup-winners = 🏆 Frühere Pokale:
cup-winner = Woche vom { $date }: { $name } ({ $count })
