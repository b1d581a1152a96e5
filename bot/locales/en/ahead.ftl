### Moving ahead, the stand-in, and a game's last step.

button-ahead = ⏩ Move ahead
button-stand-in = 🤖 Play for me
button-no-stand-in = I’ll play myself
button-ahead-back = ↩ Change
button-ahead-done = To the game
button-roll = 🎲 Roll the die

## On the table's board

ahead-offer = { $who }, off for a while? Move ahead first.
ahead-moved = ⏩ { $who } { $count ->
        [one] has
       *[other] have
    } moved ahead.
ahead-stood-in = 🤖 { $who } { $count ->
        [one] has
       *[other] have
    } a stand-in.
prompt-die = You’re at the door! Roll the die, and it may open.
prompt-last-step = This step is yours to take. Tap it!
prompt-can-win = You can win now!
prompt-fell-witch = The Witch has come too close for the move that you made ahead.
prompt-fell-prey = Someone has come within your reach, so choose again.
prompt-fell-astray = Your move ahead follows a cold trail, so choose again.
prompt-fell-moved = Your carpet is not where you thought, so choose again.
prompt-fell-blocked = The move that you made ahead is no longer possible.
prompt-fell-gift = The move that you made ahead would push someone to the win.

## In the story

by-moving-ahead = moved ahead
by-stand-in = by the stand-in
partly-by-stand-in = { $count ->
        [one] one turn
       *[other] { $count } turns
    } by the stand-in
news-fell-witch = The Witch came too close, so { $role } turned another way.
news-fell-prey = Someone came within reach, so { $role } pounced instead.
news-fell-astray = The trail had gone cold, so { $role } turned another way.
news-fell-moved = { $role } had drifted off course, so the stand-in took over.
news-fell-blocked = The way that { $role } had chosen was gone, so the stand-in took over.
news-fell-gift = { $role } would have pushed someone to the win, so the stand-in took over.
news-fell-later = The Witch came so close that the stand-in took over { $role }’s next turns.
news-waited = { $who } did not come for four hours, so I made that move.

## On the private board

ahead-title = { $who }: turn { $turn } of { $turns } ahead
ahead-title-live = { $who }, it’s your turn right now!
ahead-title-done = { $who } has moved ahead
ahead-binding = Play your next turns now, while the others stand still. The dice are real, so a move can’t be changed. Stop whenever you like.
ahead-changeable = Play your next turns now, while the others stand still. Stop whenever you like.
ahead-full = That’s all four turns. If one no longer makes sense when it comes, the computer stands in. I’ll call you when you’re needed.
ahead-win = Your next step could win! That one is yours to take, so I’ll call you for it.
ahead-blocked = Something has changed on your way, so you can’t go further ahead just now.
ahead-private = Move ahead in our private chat, where the others can’t see.

stand-in-which = For which seat shall I play?
stand-in-begins = { $role }: I’ll play the next four turns, and call you when you’re needed.

ahead-off = At this table every move is made at its turn.
ahead-out = That seat has no more turns in this game.
ahead-not-yours = That is for someone else’s seat. Tap ⏩ under the board for your own.
ahead-no-seat = Only the players of a game can move ahead in it.
ahead-last-step = This step is yours to take. It’s under the board.
undo-answered-ahead = That move has been answered already, so it stands.
undo-roll-seen = You have seen your next roll, so that move stands.
