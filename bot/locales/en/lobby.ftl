### The lobby and its options.

computer-at = computer ({ $level })
seat-free = free
no-computer = no computer

gingerbread-pitch = Find three keys and get out before the Witch catches you!
rally-pitch = Race your flying carpet to the treasures, and mind the air pockets!

lobby-empty = Tap Join to take a seat, then Start.
lobby-alone = { $who }, tap Start or wait for the others. The buttons at the top change your side.
lobby-room = { $who }, tap Start when you’re ready. There is room for more.
lobby-company = { $who }, you have company! Tap Start when everyone is here.
lobby-full = { $who }, every seat is taken. Tap Start!
lobby-sharing = { $who } { $count ->
        [one] has
       *[other] have
    } more than one seat. Sharing a phone? “{ $command } name Mia” names the seat you took last. To give one up, tap Options, then Seats.
sides-changed = You now play { $role }. Two of you on one phone? Tap Options, then Seats.

lobby-fills = If you start now, the computer plays { $roles }.
about-gentle = A 🐣 little one can beat the gentle computer.
about-clever = The clever computer makes you think.
about-fierce = The fierce computer hardly ever slips.

lobby-length-ahead = ⏱ About { $turns } turns each: one sitting, or usually one day if you move ahead before you go.
lobby-length = ⏱ About { $turns } turns each: one sitting, or about { $days ->
        [one] a day
       *[other] { $days } days
    } with a turn now and then.
lobby-length-unknown = ⏱ I can’t tell how long a game on this board takes.

options-title = { $title }: options
options-tip = Tap an option to change it.
options-computer = Where should the computer play, and how well? Tap a seat until it suits you.
options-seats = { $name }, you can take one more seat for someone who shares your phone, swap seats with another player, or leave.

option-own-board = Board: your own, “{ $name }”.
option-own-board-offer = Or choose your own, “{ $name }”.
option-own-board-offer-unnamed = Or choose your own.
option-board =
    .button = Board: { $value ->
        [large] large
        [today] today’s
        [own] your own
       *[quick] quick
    }
    .long = Board: { $value ->
        [large] the large one, for a longer game.
        [today] the new one from today’s race.
       *[quick] the quick one.
    }
option-first =
    .button = First: { $value ->
        [lot] by lot
       *[other] { $role }
    }
    .long = First move: { $value ->
        [lot] drawn by lot.
       *[other] { $role }.
    }
option-keys =
    .button = Keys: { $value ->
        [shared] shared
       *[own] separate
    }
    .long = Keys: { $value ->
        [shared] a key counts for both children.
       *[own] each child needs all three.
    }
option-ending =
    .button = Ends: { $value ->
        [all] house empty
       *[first] first escape
    }
    .long = Ending: { $value ->
        [all] play until the house is empty; whoever escaped wins.
       *[first] the first escape wins for both children.
    }
option-caught =
    .button = Caught: { $value ->
        [back] go back
       *[out] out
    }
    .long = Caught: { $value ->
        [back] back to the start, keys and all; the second catch ends the game.
       *[out] that child is out.
    }
option-treasures =
    .button = Treasures: { $value }
    .long = Treasures to win: { $value ->
        [2] two, a very short game.
        [3] three, a short game.
       *[other] all four.
    }
option-sky =
    .button = Pockets: { $value ->
        [open] open
        [memory] memory
       *[marked] marked
    }
    .long = Air pockets: { $value ->
        [open] all shown from the start.
        [memory] hidden, and shown for just one round once found.
       *[marked] hidden at first, marked once found.
    }
option-ahead =
    .button = Move ahead: { $value ->
        [off] off
       *[on] on
    }
    .long = Moving ahead: { $value ->
        [off] off, so every move is made at its turn.
       *[on] you can play your next turns before you go.
    }

button-start = ▶ Start
button-options = Options…
button-lobby-seats = Seats…
button-extra-seat = Also play { $role }
button-swap = Swap seats with { $role }
button-leave-role = Leave: { $role }
button-done = Done
