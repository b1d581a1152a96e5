### Moving ahead, the stand-in, and a game's last step.

button-ahead = ⏩ Move ahead
    .short = ⏩ Ahead
button-stand-in = 🤖 Play for me
button-no-stand-in = I’ll play myself
button-ahead-back = ↩ Change
button-ahead-done = To the game
button-roll = 🎲 Roll the die

## On the table's board

ahead-offer = { $who }, off for a while? Move ahead first.
ahead-moved = { $who } { $count ->
        [one] has
       *[other] have
    } moved ahead.
ahead-stood-in = The computer plays for { $who }.
turn-winning = { $who }, your turn: you can win!
prompt-die = { $role ->
        [witch] Roll the die, and you may catch your prey!
       *[other] You’re at the door! Roll the die, and it may open.
    }
prompt-last-step = This step is yours to take. I’ll wait four hours for your tap.
prompt-fell-witch = The Witch has come too close for the move that you made ahead.
prompt-fell-prey = Someone has come within your reach, so choose again.
prompt-fell-astray = Your prey has run elsewhere, so choose again.
prompt-fell-moved = { $game ->
        [gingerbread] You were sent back to the start, so choose again.
       *[rally] Your carpet is not where you thought, so choose again.
    }
prompt-fell-blocked = The move that you made ahead is no longer possible.
prompt-fell-gift = The move that you made ahead would push someone to the win.

## In the story

by-moving-ahead = moved ahead
by-stand-in = the computer played
partly-by-stand-in = the computer played { $count }
news-fell-witch = The Witch came too close, so { $role } turned another way.
news-fell-prey = Someone came within reach, so { $role } pounced instead.
news-fell-astray = Her prey had run elsewhere, so { $role } turned another way.
news-fell-moved = { $role } { $game ->
        [gingerbread] had to start again
       *[rally] was pushed or fell off course
    }, so the computer took over.
news-fell-blocked = The way that { $role } had chosen was gone, so the computer took over.
news-fell-gift = { $role } would have pushed someone to the win, so the computer took over.
news-fell-later = Things had changed, so the computer took over { $role }’s next turns.
news-waited = I waited four hours for { $who }, and then made that move.

## On the private board

ahead-title = { $who }: moving ahead, { $turn } of { $turns }
ahead-title-live = { $who }, it’s your turn right now!
ahead-title-done = { $who } has moved ahead
ahead-binding = Play your next turns now, while the others stand still. Each tap is final. Stop whenever you like.
ahead-changeable = Play your next turns now, while the others stand still. Stop whenever you like.
ahead-full = That’s all four turns. If the others spoil one, the computer chooses for you. I’ll call you when you’re needed.
ahead-win = Your next step can win! I’ll call you to take it yourself. If someone spoils it first, the computer plays on for you.
ahead-blocked = Something has changed on your way, so you can’t go further ahead just now.
ahead-imagined = If all goes well: { $told }
ahead-forced = The die left no choice: { $told }
ahead-up-to-date = Here is your board as it stands now.
stand-in-rest = { $role }: your moves stand, and the computer plays the rest of the four turns.
stand-in-gone = The turns are yours again.
ahead-cut = Your carpet’s way has changed, so choose your next moves again.
ahead-private = Move ahead in our private chat, where the others can’t see.

stand-in-which = Who shall the computer play for?
stand-in-begins = { $role }: the computer plays the next four turns. I’ll call you when you’re needed.

ahead-off = At this table every move is made at its turn.
ahead-out = You have no more turns in this game, but you can cheer the others on.
ahead-not-yours = That is for someone else’s seat. Tap ⏩ under the board for your own.
ahead-no-seat = Only the players of a game can move ahead in it.
ahead-last-step = This step is yours to take. It’s under the board.
skip-last-step = This step could win the game, so it waits four hours for its player.
undo-answered-ahead = That move has been answered already, so it stands.
undo-roll-seen = You have seen your next roll, so that move stands.
