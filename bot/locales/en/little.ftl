### A little one's seat, her help, and playing together.

button-little = 🐣 Little one
button-together = 🤝 Together
button-little-help-card = 🐣 Help…
button-little-help = { $name }’s help: { $step ->
        [0] none
        [1] a little
        [2] some
        [3] much
        [4] the most
       *[auto] adapts
    }

little-nameless = Little one
little-card = 🐣 Who plays on your phone, and as whom? A little one needs no reading: each turn has two or three pictures to tap, and they are good choices.
little-adapts = The help adapts to how the games go. Tap the name to set it yourself.
little-no-seat = Every seat is taken, so there is no room for a little one.
little-name-tip = Tell me the little one’s name: “{ $command } name { $role } Mia”.
little-help-0 = { $name } plays with no help.
little-help-1 = 🐣 { $name } picks from three pictures.
little-help-2 = 🐣 { $name } picks from the best three moves.
little-help-3 = 🐣 { $name } picks from the best two moves.
little-help-4 = 🐣 { $name } picks from the best two moves, and { $game ->
        [rally] needs one treasure fewer.
       *[other] the Witch needs two catches.
    }
little-help-spared = 🐣 { $name } picks from the best two moves, and never a bad one.
little-grown = 🌱 { $name } has earned a step, and needs less help now!
little-grown-up = 🎓 { $name } needs no more help. Well done!

little-turn = { $who }, tap { $pictures }!
little-picture-0 = the cat
little-picture-1 = the fish
little-picture-2 = the strawberry

lobby-together = 🤝 You play together against the Witch.
team-too-many = Only { $limit } can play together, as Gretel and Hansel.
