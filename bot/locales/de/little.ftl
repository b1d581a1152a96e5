### Der Platz eines Kükens, seine Hilfe und das Spiel im Team.

button-little = 🐣 Küken
button-together = 🤝 Zusammen
button-little-help-card = 🐣 Hilfe…
button-little-help = Hilfe für { $name }: { $step ->
        [0] keine
        [1] wenig
        [2] mittel
        [3] viel
        [4] maximal
       *[auto] auto
    }

little-nameless = Küken
little-card = 🐣 Wer spielt an deinem Handy mit, und in welcher Rolle? Ein Küken muss nicht lesen können: In jedem Zug gibt es zwei oder drei Bilder zum Antippen, und dahinter stecken gute Züge.
little-adapts = Die Hilfe passt sich an, je nachdem, wie die Spiele laufen. Tipp auf den Namen, um sie selbst einzustellen.
little-no-seat = Alle Plätze sind besetzt, für ein Küken ist keiner mehr frei.
little-name-tip = Sag mir, wie das Küken heißt: «{ $command } name { $role } Mia».
little-help-0 = { $name } spielt ohne Hilfe.
little-help-1 = 🐣 { $name } wählt aus drei Bildern.
little-help-2 = 🐣 { $name } wählt aus den drei besten Zügen.
little-help-3 = 🐣 { $name } wählt aus den zwei besten Zügen.
little-help-4 = 🐣 { $name } wählt aus den zwei besten Zügen{ $game ->
        [rally] {" "}und braucht einen Schatz weniger.
       *[other] , und die Hexe braucht zwei Fänge.
    }
little-help-spared = 🐣 { $name } wählt aus den zwei besten Zügen, und nie ist ein schlechter dabei.
little-grown = 🌱 { $name } ist eine Stufe weiter und braucht jetzt weniger Hilfe!
little-grown-up = 🎓 { $name } braucht keine Hilfe mehr. Toll gemacht!

little-turn = { $who }, tipp auf { $pictures }!
little-picture-0 = die Katze
little-picture-1 = den Fisch
little-picture-2 = die Erdbeere

lobby-together = 🤝 Ihr spielt zusammen gegen die Hexe.
team-too-many = Nur { $limit } können zusammen spielen, als Gretel und Hänsel.
