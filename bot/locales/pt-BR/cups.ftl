### The week's cup.

cup-title = 🏆 A taça da semana de { $date }
cup-line = { $who }: { $count ->
        [0] { $count } pontos
        [one] um ponto
       *[other] { $count } pontos
    }
cup-new = Começou a disputa por uma nova taça. Valem os seus cinco melhores dias.
cup-so-far = 🏆 Taça desta semana: { $leaders }
cup-stats = 🏆 Taça desta semana, até { $date }:
cup-rules = Igualar a marca em uma corrida vale 10 pontos, e uma partida na mesa, 2 ou 3. Contam os seus cinco melhores dias.
cup-winners = 🏆 Quem já ganhou:
cup-winner = Semana de { $date }: { $name } ({ $count })
