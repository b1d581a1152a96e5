gingerbread-title = Gingerbread House
gingerbread-icon = 🏠

role-gretel = Gretel
    .short = Gretel
    .object = Gretel
role-hansel = Hansel
    .short = Hansel
    .object = Hansel
role-witch = the Witch
    .short = Witch

colour-red = ❤️ red
    .symbol = ❤️
    .name = red
colour-orange = 🟠 orange
    .symbol = 🟠
    .name = orange
colour-yellow = ⭐ yellow
    .symbol = ⭐
    .name = yellow
colour-green = 🍀 green
    .symbol = 🍀
    .name = green
colour-blue = 💧 blue
    .symbol = 💧
    .name = blue
colour-purple = 🟣 purple
    .symbol = 🟣
    .name = purple
colour-white = ⚪ white
    .symbol = ⚪
    .name = white

room-attic = attic
room-bedroom = bedroom
room-nursery = nursery
room-library = library
room-bathroom = bathroom
room-kitchen = kitchen
room-parlour = parlour
room-hall = hall
room-pantry = pantry
room-cellar = cellar
room-garden = garden

gingerbread-prompt-go = You rolled { $colour }. Tap a letter.
    .risky = You rolled { $colour }. ⚠️ = Witch near!
gingerbread-prompt-fly = Fly anywhere, or stay.
    .risky = Fly or stay. ⚠️ = Witch near!
gingerbread-prompt-number = Tap a number, or turn the page.
    .risky = Tap a number. ⚠️ = Witch near!
gingerbread-prompt-finish = At the Finish you need { $colours }.
gingerbread-stay = Stay here
gingerbread-key = key
    .symbol = 🔑
gingerbread-broom = broom
    .symbol = 🧹
gingerbread-way-out = way out
    .symbol = →🏁
gingerbread-witch = the Witch!
    .symbol = 🧙‍♀️
gingerbread-escape = escape!
    .symbol = 🏁
gingerbread-catch-gretel = catch Gretel!
    .symbol = 👧
gingerbread-catch-hansel = catch Hansel!
    .symbol = 👦
gingerbread-risky = ⚠️ in the Witch’s reach
    .symbol = ⚠️
gingerbread-finish = the Finish
gingerbread-finish-colours = one of its colours

gingerbread-told-go = { $who } { $wording ->
        [0] tiptoed to
        [1] hopped over to
        [2] crept along to
        [3] dashed to
       *[4] sneaked off to
    } { $colour }.
gingerbread-told-prowl = { $who } { $wording ->
        [0] stomped to
        [1] prowled over to
        [2] sniffed her way to
        [3] shuffled to
       *[4] cackled and went to
    } { $colour }.
gingerbread-told-prowl-past = { $who } swept right past { $caught }. Phew!
gingerbread-told-prowl-near = { $who } missed { $caught } by one step!
gingerbread-told-past-witch = { $who } slipped right past the Witch!
gingerbread-told-near-witch = { $who } stopped right beside the Witch. Shh!
gingerbread-told-near-key = { $who } is just one step from a key.
gingerbread-told-go-door = { $who } is one step from the Finish!
gingerbread-told-wait-door = { $who } rolled { $colour }, and the Finish stayed shut.
gingerbread-told-wait = { $who } rolled { $colour } and had nowhere to go.
gingerbread-told-go-key = { $who } found a key! 🔑 { gingerbread-key-count }
gingerbread-told-key-and-broom = { $who } found a key 🔑 and a broom! 🧹 { gingerbread-key-count }
gingerbread-told-broom = { $who } found a broom! 🧹
gingerbread-told-fly = { $who } zoomed off on the broom.
gingerbread-told-fly-key = { $who } flew to a key! 🔑 { gingerbread-key-count }
gingerbread-told-stay = { $who } let the broom lie.
gingerbread-told-catch = { $who } pounced and caught { $caught }!
gingerbread-told-blunder = { $who } rolled { $colour }, ran straight into the Witch, and was caught!
gingerbread-told-back = { $who } goes back to { $start ->
        [other] the other start
       *[own] the start
    }{ $keys ->
        [0] {""}
        [one] {" "}and keeps the key
       *[other] {" "}and keeps the keys
    }. The next catch ends the game.
gingerbread-told-second-catch = { $count ->
        [one] That was the second catch.
       *[other] That counts as two catches.
    }
gingerbread-told-escape = { $who } rolled { $colour } and escaped from the house! 🎉
gingerbread-key-count = { $keys ->
        [3] All three!
       *[other] { $keys } of 3.
    }

gingerbread-text-on = { $who } is on field { $field }.
gingerbread-text-caught = { $who } has been caught.
gingerbread-text-escaped = { $who } has escaped.
gingerbread-text-keys = { $count ->
        [0] Has all three keys.
        [one] Still needs the key on { $fields }.
       *[other] Still needs the keys on { $fields }.
    }
gingerbread-text-catches = { $stake ->
        [back] The Witch needs two catches. The first sends a child back to the start.
       *[end] The Witch needs one more catch, which ends the game.
    }
gingerbread-text-back = { $who } was caught there, and went back to { $field }.
gingerbread-text-brooms = Brooms: { $fields }.
gingerbread-text-finish = The Finish lies behind field { $door }; its colours are { $colours }.
gingerbread-text-last = Last move: { $who } from { $origin } to { $target }.
gingerbread-map = Each field, and the fields next to it. A star marks a step against an arrow, which only the Witch can take.

gingerbread-why-escape = that is the way out of the house
gingerbread-why-catch = you catch a child
gingerbread-why-send-back = you catch a child, and then need only one more catch
gingerbread-why-key = there is a key that you need
gingerbread-why-broom = from there you can fly
gingerbread-why-way-out = it brings you nearer the Finish
gingerbread-why-risk = it is your best chance, though the Witch reaches it with { $rolls } of { $faces } rolls
gingerbread-why-safe = the Witch can’t reach it with any roll
gingerbread-why-threat = with { $rolls } of { $faces } rolls, { $seat } can’t get out of your reach
gingerbread-why-guard = it is close to where a child has to go
gingerbread-why-only = it is the only move
gingerbread-why-best = it gives you the best chance in the long run

gingerbread-key-0 = the gold key
gingerbread-key-1 = the silver key
gingerbread-key-2 = the copper key

gingerbread-out = { $who } has been caught by the Witch.
gingerbread-sum-flights = { $count ->
        [one] a broom flight
       *[other] { $count } broom flights
    }
gingerbread-sum-keys = found { $found ->
        [1] { $key }
        [2] two keys
       *[3] all three keys
    } 🔑{ $score ->
        [own] {" "}(now { $count } of 3)
        [shared] {" "}({ $count } of 3 together)
       *[none] {""}
    }
gingerbread-sum-catch = caught { $caught }
gingerbread-sum-blunder = ran into the Witch and was caught
gingerbread-sum-catch-back = caught { $caught } and sent { $role ->
        [hansel] him
       *[other] her
    } back
gingerbread-sum-blunder-back = ran into the Witch and was sent back
gingerbread-sum-catch-again = caught { $caught } again
gingerbread-sum-blunder-again = ran into the Witch and was caught again
gingerbread-sum-escape = escaped 🎉

gingerbread-highlight-comeback = What a comeback: { $who } was sent back to the start, and still got out.
gingerbread-highlight-escape = Narrowest escape: { $who } slipped away with the Witch just { $count ->
        [one] one field
       *[other] { $count } fields
    } off.
gingerbread-highlight-keys = So close: { $who } had { $count ->
        [3] all three keys.
       *[other] { $count } of the 3 keys.
    }
gingerbread-highlight-heels = At the last roll the Witch was only { $count ->
        [one] one field
       *[other] { $count } fields
    } away.
gingerbread-highlight-length = It was all decided in { $count ->
        [one] one turn.
       *[other] { $count } turns.
    }

gingerbread-race = A new house, and the same dice for everyone. Get the three keys and get out in as few turns as you can. You have three tries.
    .turn = 👣
