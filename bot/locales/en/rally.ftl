rally-title = Rally Fally
rally-icon = 🌙

role-red = Red
    .short = Red
role-blue = Blue
    .short = Blue
role-green = Green
    .short = Green
role-yellow = Yellow
    .short = Yellow

treasure-lamp = the lamp 🪔
    .name = lamp
    .object = the lamp 🪔
    .prize = 🪔 lamp!
    .goal = the lamp 🪔
    .sign = 🪔
treasure-ring = the ring 💍
    .name = ring
    .object = the ring 💍
    .prize = 💍 ring!
    .goal = the ring 💍
    .sign = 💍
treasure-crown = the crown 👑
    .name = crown
    .object = the crown 👑
    .prize = 👑 crown!
    .goal = the crown 👑
    .sign = 👑
treasure-pearl = the pearl 🐚
    .name = pearl
    .object = the pearl 🐚
    .prize = 🐚 pearl!
    .goal = the pearl 🐚
    .sign = 🐚

rally-prompt-fly = Head for { $goal }. Tap a letter!
rally-prompt-prize = Tap { $letter } for { $treasure }!
rally-page = Elsewhere: { $letters }
rally-prompt-skip = No card can fly from here. Give one up.
rally-skip = ✕ { $card }
rally-pushes = pushes { $pushed }
rally-pocket = air pocket

# A flight should fit one line of a phone. The turn's number picks the variant.
rally-told-off = { $who } flew off to find { $treasure }.
rally-told-closer = { $variant ->
        [0] { $who } sped towards the { $sign }.
        [1] { $who } is closing in on the { $sign }.
       *[2] { $who } flew on after the { $sign }.
    }
rally-told-round = { $variant ->
        [0] { $who } took the long way round.
        [1] { $who } went for a little spin.
       *[2] { $who } flew a detour.
    }
rally-told-near = { $variant ->
        [0] { $who } flew right up to the { $sign }!
        [1] { $who } is one cell from the { $sign }!
       *[2] { $who } can almost touch the { $sign }!
    }
rally-told-past = Oops! { $who } flew right over the { $sign }.
rally-told-wrong-castle = { $who } flew to a castle with no { $sign }.
rally-told-push = { $variant ->
        [0] { $who } flew into { $pushed }. Bump!
        [1] Make way! { $who } pushed { $pushed }.
       *[2] { $who } gave { $pushed } a shove.
    }
rally-told-skip = { $who } was stuck and gave up a card.
rally-told-fall = { $who } hit a pocket and fell { $cells ->
        [one] one cell.
       *[other] { $cells } cells.
    }
rally-told-drop = With no carpet below any more, { $who } fell { $cells ->
        [one] one cell.
       *[other] { $cells } cells.
    }
rally-told-perch = { $who } hit a pocket, but another carpet broke the fall.
rally-told-find = { $variant ->
        [0] { $who } found { $treasure }, { $count } of { $total }!
        [1] { $who } grabbed { $treasure }, { $count } of { $total }!
       *[2] { $who } scooped up { $treasure }, { $count } of { $total }!
    }
rally-told-lucky-fall = What luck! { $who } fell onto { $treasure }, { $count } of { $total }!
rally-told-gift = { $who } was pushed onto { $treasure }, { $count } of { $total }!

rally-text-sky = The sky runs from a1 (bottom left) to { $corner }. Castles: { $castles }.
rally-text-carpet = { $who } is on { $cell }. Treasures: { $count }{ $left ->
        [0] {""}
       *[other] ; still to find: { $treasures }
    }. Cards: { $cards }.
rally-text-pockets = Known air pockets: { $cells }.
rally-text-last = Last turn: { $moves }.
rally-text-choices = Choices:
rally-map = Start circles: { $starts }. Flight cards: { $cards }. Air pockets in a game: { $pockets }.

rally-why-win = it wins the race
rally-why-treasure = you collect { $treasure }
rally-why-later = { $treasure } can wait, as this is best for the whole race
rally-why-next-turn = from there one of your cards reaches { $treasure }
rally-why-push = it pushes { $seat } further from their castle
rally-why-closer = it is the best way towards { $treasure }
rally-why-only = it is the only move
rally-why-best = it gives you the best chance in the long run

rally-sum-pushes = got pushed { $count ->
        [one] once
        [2] twice
       *[other] { $count } times
    }
rally-sum-falls = { $count ->
        [one] a fall
       *[other] { $count } falls
    }
rally-sum-finds = found { $treasures } ({ $count } of { $total })

rally-highlight-close = Photo finish: { $who } { $count ->
        [one] was
       *[other] were
    } one flight from winning.
rally-highlight-comeback = What a comeback: { $who } was { $count } treasures behind.
rally-highlight-fall = Longest fall: { $who } dropped { $count } cells.
rally-highlight-pushes = Make way: { $who } pushed others on { $count } flights.
rally-highlight-length = { $who } needed { $count ->
        [one] just one turn.
       *[other] { $count } turns.
    }

rally-race = A new sky, and the same hidden pockets for everyone. Fly alone to the four treasures in as few turns as you can.
    .turn = ☁️
