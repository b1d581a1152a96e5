### The week's cup.

cup-title = 🏆 La copa de la semana del { $date }
cup-line = { $who }: { $count ->
        [one] un punto
       *[other] { $count } puntos
    }
cup-new = Empieza una copa nueva. Cuentan tus cinco mejores días.
cup-so-far = 🏆 La copa de esta semana: { $leaders }
cup-stats = 🏆 La copa de esta semana, hasta el { $date }:
cup-rules = Igualar la marca en una carrera da 10 puntos, y una partida en la mesa, 2 o 3. Cuentan tus cinco mejores días.
cup-winners = 🏆 Copas anteriores:
cup-winner = Semana del { $date }: { $name } ({ $count })
