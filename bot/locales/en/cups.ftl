### The week's cup.

cup-title = 🏆 The cup for the week of { $date }
cup-line = { $who }: { $count ->
        [one] one point
       *[other] { $count } points
    }
cup-new = A new cup has begun. Your best five days count.
cup-so-far = 🏆 This week’s cup: { $leaders }
cup-stats = 🏆 This week’s cup, up to { $date }:
cup-rules = A race at par earns 10 points, and a game at the table 2 or 3. Your best five days count.
cup-winners = 🏆 Past winners:
cup-winner = Week of { $date }: { $name } ({ $count })
