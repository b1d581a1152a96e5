### La coupe de la semaine.

cup-title = 🏆 La coupe de la semaine du { $date }
cup-line = { $who } : { $count } { $count ->
        [one] point
       *[other] points
    }
cup-new = Une nouvelle coupe commence. Vos cinq meilleurs jours comptent.
cup-so-far = 🏆 Coupe de la semaine : { $leaders }
cup-stats = 🏆 Coupe de la semaine, au { $date } :
cup-rules = Atteindre l’objectif d’une course rapporte 10 points, et une partie à la table 2 ou 3. Vos cinq meilleurs jours comptent.
cup-winners = 🏆 Palmarès :
cup-winner = Semaine du { $date } : { $name } ({ $count })
