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
treasure-ring = the ring 💍
    .name = ring
    .object = the ring 💍
    .prize = 💍 ring!
treasure-crown = the crown 👑
    .name = crown
    .object = the crown 👑
    .prize = 👑 crown!
treasure-pearl = the pearl 🐚
    .name = pearl
    .object = the pearl 🐚
    .prize = 🐚 pearl!

rally-prompt-fly = You’re after { $treasure }. Tap a letter to land there.
rally-prompt-skip = None of your cards can fly from here. Which one do you give up?
rally-skip = Give up { $card }
rally-pushes = pushes { $pushed }
rally-pocket = pocket

rally-told-fly = { $who } flew { $path }.
rally-told-push = { $who } flew { $path } and pushed { $pushed }.
rally-told-skip = { $who } couldn’t fly and gave up a card.
rally-told-fall = { $who } hit an air pocket and fell { $cells ->
        [one] one cell.
       *[other] { $cells } cells.
    }
rally-told-perch = { $who } hangs in an air pocket, on top of another carpet.
rally-told-find = { $who } found { $treasure }, { $count } of { $total }!

rally-text-sky = The sky runs from a1 (bottom left) to { $corner }. Castles: { $castles }.
rally-text-carpet = { $who } is on { $cell }. Treasures: { $count }{ $left ->
        [0] {""}
       *[other] ; still to find: { $treasures }
    }. Cards: { $cards }.
rally-text-pockets = Known air pockets: { $cells }.
rally-text-last = Last turn: { $moves }.
rally-map = Start circles: { $starts }. Flight cards: { $cards }. Air pockets in a game: { $pockets }.

rally-why-win = it wins the race
rally-why-treasure = you collect { $treasure }
rally-why-next-turn = from there one of your cards reaches { $treasure }
rally-why-push = it pushes { $seat } further from their castle
rally-why-closer = it is the best way towards { $treasure }
rally-why-only = it is the only move
rally-why-best = it leaves you the best cards for what comes next

goal-lamp = 🪔 lamp
goal-ring = 💍 ring
goal-crown = 👑 crown
goal-pearl = 🐚 pearl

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

rally-race = A new sky, and the same hidden pockets for everyone. Fly alone to the four treasures in as few turns as you can. A hint shows as 💡.
