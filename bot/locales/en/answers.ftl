### Private words. Telegram shows at most 200 characters of each.

done = Done.
board-coming = The board is on its way to the chat.
board-wait = Got it! This chat is at its message limit, so the next board comes in { $seconds ->
        [one] a second.
       *[other] { $seconds } seconds.
    }
menu-wait = One moment: please tap again in { $seconds ->
        [one] a second.
       *[other] { $seconds } seconds.
    }
not-saved = Not saved, try again in a moment. Nothing has changed.
went-wrong = Something went wrong on my side. Please try again.
not-allowed = This is a private bot, and it does not play in this chat. Its owner can add the id { $id } to the list.
too-fast = That’s a lot at once! Please give me a minute.
double-tap = That looked like a double tap, so only the first one counts. If you meant it, tap again.
too-many-tables = You have { $limit } games open already. Please finish or end one first.
anonymous = You are posting anonymously, so I can’t tell who you are. Use the buttons, or post as yourself.
cannot-post = I may not post in this channel. An admin can give me View Channel and Send Messages here (in a thread: Send Messages in Threads).
unknown-command = I don’t know “{ $word }”. “{ $command } help” lists what I can do.
misspelt-command = I don’t know “{ $word }”. Did you mean “{ $command } { $likely }”?

old-board = That button is from an earlier board. Look for my newest message, or ask for it with “{ $command } board”.
already-moved = You have already moved. The newest board is further down.
game-over = That game is over. “{ $command } board” shows the current one or offers a new one.
game-broken = I can’t read this game’s saved moves, so it can’t go on. Sorry! Anyone can end it with “{ $command } end”.
not-your-turn = Not yet: { $role } is to move.
onlooker = You’re watching this game, and { $role } is to move. You can join the next one!
join-first = Tap “{ $join }” first to take a seat.
players-only = Only this game’s players can do that.
already-started = This game has already started.
not-started = This game hasn’t started yet.
already-settled = That has been settled already.
table-exists = This chat has that game open already. Here it is again; “{ $command } end” ends it.
table-in-the-way = This chat has that game open already. Finish it first, or use “{ $command } end”.
rematch-begun = The rematch has already begun.
rematch-blocked = One of this table’s chats has another game open. “{ $command } new” starts one here.
no-finished-game = No game has been finished here yet.
export-running = This game is still going on. I can send its record once it is over.
replay-coming = I’m making the replay. It will be in the chat in a moment.
upload-failed = I couldn’t fetch that file. Please send it again.
upload-too-slow = That board takes me too long to check. Please try a smaller one, or send it again later.

seat-yours = You are playing { $role } already.
seat-taken = Someone else is playing { $role }.
seat-not-yours = You aren’t playing { $role }.
seat-not-former = You gave up a seat in this game, so you can only go back to that one.
name-how = Say who sits there, like this: “{ $command } name Mia”, or “{ $command } name { $example } Mia”.
named = { $role } is now played by { $name }.

undo-too-late = Only your own last move can be taken back. If other people play, only until the next move is chosen.
undo-found-secret = That move, or one after it, uncovered something hidden, so it can’t be taken back.
undo-waiting = You have asked already. The next player has yet to answer.
undo-not-judge = That is for the next player to decide.
nobody-absent = We aren’t waiting for another player just now.
absent-too-soon = Give them a little longer. You can have this turn played for them in { $hours ->
        [one] an hour.
       *[other] { $hours } hours.
    }
end-waiting = You have agreed already. The others have yet to answer.
end-not-yours = Only the players or an admin can end this game, until it has lain still for { $days ->
        [one] a day.
       *[other] { $days } days.
    }

link-full = A table can be in { $limit } chats at most.
code-how = Add the code from the other chat, like this: “{ $command } join ABCD-2345”. To take a seat here, tap Join on the board.
code-wrong = That code doesn’t work. A code works once, for a day; “{ $command } invite” in the other chat makes a new one.
code-guesses = Too many wrong codes. Please try again in an hour.
code-same-chat = This chat has that table already. Use the code in the other chat.
not-linked = This game isn’t linked to another chat.
not-your-card = That question is for someone else.

muted = I won’t send you reminders. “{ $command } mute” turns them on again.
unmuted = Your reminders are on again.
language-set = I’ll speak English here.
language-set-own = What only you see will be in English.
zone-set = Time zone: { $zone }. Thank you!
zone-unknown = I don’t know that place. Try the nearest big city, like “{ $command } zone Berlin”, or the time on your clock, like “{ $command } zone 14:35”.

game-unknown = I can’t find that game here any more.
posted-already = That is in the chat already, from less than an hour ago.
board-refused = This chat wouldn’t take my usual message, so here are just the buttons.
too-many-games = That’s { $limit } games in one day! Please open the next one tomorrow.
too-many-uploads = I check { $limit } boards a day for each person. Please send this one tomorrow.
too-many-boards = I keep { $limit } boards for each person, and have that many of yours. You can still play on any of those.
upload-anonymous = Please post as yourself to send a board.
news-undo-lapsed = The game has gone on, so that move can no longer be taken back.
board-not-yours = That is someone else’s board.
