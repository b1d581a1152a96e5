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

colour-red = ❤️ red (the heart)
    .short = ❤️ red
    .name = red
colour-orange = 🟠 orange (the triangle)
    .short = 🟠 orange
    .name = orange
colour-yellow = ⭐ yellow (the star)
    .short = ⭐ yellow
    .name = yellow
colour-green = 🍀 green (the clover)
    .short = 🍀 green
    .name = green
colour-blue = 💧 blue (the drop)
    .short = 💧 blue
    .name = blue
colour-purple = 🟣 purple (the diamond)
    .short = 🟣 purple
    .name = purple
colour-white = ⚪ white (the ring)
    .short = ⚪ white
    .name = white

room-attic = attic
    .in = in the attic
room-bedroom = bedroom
    .in = in the bedroom
room-nursery = nursery
    .in = in the nursery
room-library = library
    .in = in the library
room-bathroom = bathroom
    .in = in the bathroom
room-kitchen = kitchen
    .in = in the kitchen
room-parlour = parlour
    .in = in the parlour
room-hall = hall
    .in = in the hall
room-pantry = pantry
    .in = in the pantry
room-cellar = cellar
    .in = in the cellar
room-garden = garden
    .in = in the garden

gingerbread-prompt-go = You rolled { $colour }. Tap a letter.
gingerbread-prompt-fly = Fly the broom wherever you like, or stay.
gingerbread-stay = Stay here
gingerbread-key = key
gingerbread-broom = broom
gingerbread-way-out = way out
gingerbread-witch = the Witch!
gingerbread-escape = escape!
gingerbread-catch = catch { $prey }!
gingerbread-finish = the Finish

gingerbread-told-go = { $who } moved to { $colour }{ $where ->
        [none] {""}
       *[other] {" "}{ $where }
    }.
gingerbread-told-wait = { $who } rolled { $colour }, had nowhere to go, and waited.
gingerbread-told-go-key = { $who } moved to { $colour } and found a key! 🔑 { $keys ->
        [3] That’s all three: now for the way out!
       *[other] That’s { $keys } of 3.
    }
gingerbread-told-broom = { $who } moved to { $colour } and found a broom! 🧹
gingerbread-told-fly = { $who } flew off on the broom{ $where ->
        [none] {""}
       *[other] {" "}and landed { $where }
    }.
gingerbread-told-fly-key = { $who } flew the broom to a key! 🔑 { $keys ->
        [3] That’s all three: now for the way out!
       *[other] That’s { $keys } of 3.
    }
gingerbread-told-stay = { $who } left the broom lying and stayed.
gingerbread-told-catch = { $who } rolled { $colour } and caught { $caught }!
gingerbread-told-blunder = { $who } rolled { $colour }, ran straight into the Witch, and was caught!
gingerbread-told-escape = { $who } rolled { $colour } and escaped from the house! 🎉

gingerbread-text-on = { $who } is on field { $field }.
gingerbread-text-caught = { $who } has been caught.
gingerbread-text-escaped = { $who } has escaped.
gingerbread-text-keys = { $count ->
        [0] Has all three keys.
        [one] Still needs the key on { $fields }.
       *[other] Still needs the keys on { $fields }.
    }
gingerbread-text-brooms = Brooms: { $fields }.
gingerbread-text-finish = The Finish lies behind field { $door }; its colours are { $colours }.
gingerbread-text-last = Last move: { $who } from { $origin } to { $target }.
gingerbread-map = Each field, and the fields next to it. A star marks a step against an arrow, which only the Witch can take.

gingerbread-why-escape = that is the way out of the house
gingerbread-why-catch = you catch a child
gingerbread-why-key = there is a key that you need
gingerbread-why-broom = from there you can fly
gingerbread-why-way-out = it brings you nearer the Finish
gingerbread-why-risk = it is your best chance, though the Witch reaches it with { $rolls } of { $faces } rolls
gingerbread-why-safe = the Witch can’t reach it with any roll
gingerbread-why-threat = from there you reach a child’s field with { $rolls } of { $faces } rolls
gingerbread-why-guard = you stay near where the children have to go
gingerbread-why-only = it is the only move
gingerbread-why-best = it gives you the best chance in the long run

goal-key-0 = 🟡 gold key
    .symbol = 🟡
    .object = the gold key
goal-key-1 = ⬜ silver key
    .symbol = ⬜
    .object = the silver key
goal-key-2 = 🟤 copper key
    .symbol = 🟤
    .object = the copper key
goal-exit = 🏁 way out
    .symbol = 🏁
goal-guard-0 = guard the 🟡 gold key
goal-guard-1 = guard the ⬜ silver key
goal-guard-2 = guard the 🟤 copper key
goal-hunt = hunt 👧👦 both
goal-hunt-gretel = hunt 👧 Gretel
goal-hunt-hansel = hunt 👦 Hansel
gingerbread-plan-hunt = { $hunt }{ $keys ->
        [0] {""}
        [one] {" "}till a key is taken
       *[other] {" "}till { $keys } keys are taken
    }

gingerbread-out = { $who } has been caught by the Witch, and waits for the end.
gingerbread-sum-flights = { $count ->
        [one] a broom flight
       *[other] { $count } broom flights
    }
gingerbread-sum-keys = found { $keys } 🔑 ({ $count } of 3)
gingerbread-sum-catch = caught { $caught }
gingerbread-sum-blunder = ran into the Witch and was caught
gingerbread-sum-escape = escaped 🎉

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

gingerbread-race = A new house, and the same dice for everyone. Get the three keys and get out in as few turns as you can. You have three tries; a hint shows as 💡.
