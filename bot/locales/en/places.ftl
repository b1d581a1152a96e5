### Where people play: missing rights, threads, admins and onlookers.

## The database holds these ids, so they stay. Telegram shows at most 200 characters of each.

lack-rights = I couldn’t post in the group: I have no right to send messages there. Once an admin allows it, the game goes on by itself.
lack-topic-closed = I couldn’t post in the game’s topic: it is closed. Once an admin reopens it, the game goes on by itself.
lack-access = Discord won’t let me post here. An admin can give me View Channel and Send Messages, or add me to the thread if it is private. I’ll keep trying.
lack-membership = This server has my commands, but I am not a member of it, so I can’t post a board. An admin can add me with my owner’s invite link, which includes the “bot” scope.
lack-connect = To post in a voice channel’s chat I need the Connect permission. An admin can give it to me, or you can play in a text channel.
lack-thread-locked = This thread is locked, so I can’t post in it. A moderator can unlock it.
lack-thread-private = This thread is private and I am not in it, so I can’t post a board. Mention me here with @ to add me, then try again.
lack-create-threads = This channel’s table is taken. To open one for you in a thread I need the Create Public Threads permission, which an admin can give me. Or make a thread yourself and type “{ $command } new” there.
lack-send-in-threads = This channel’s table is taken. To open one for you in a thread I need the Send Messages in Threads permission, which an admin can give me.

## Threads

thread-offer = A game in this channel is waiting for players. Tap Join on its board, or open a table of your own in a thread.
thread-opened = This channel’s table is taken, so I have opened one for you in a thread.
thread-exists = You have a table in a thread already.
thread-failed = This channel’s table is taken, and I couldn’t open a thread for you. Please try again in a moment.
thread-waiting = { $who } { $count ->
        [one] is
       *[other] are
    } waiting for players in a thread. Would you like to join them?
thread-seated = You’re in! You play { $role }.
thread-too-late = That table is no longer waiting for players, but you can have your own.
button-sit = Join them
button-own-table = Open my own table
button-to-thread = Go to your table

## Admins

admins-only = Only an admin can do that.
settings-admins-only = Only admins can change this chat’s settings. Your own reminders and calls are still up to you.
button-admins = Who can change…
ask-admins = Who can change this chat’s settings?
choice-admins = { $on ->
        [1] Admins
       *[0] Everyone
    }
button-skip = Skip this turn
button-free-seat = Free the seat: { $role } ({ $name })
news-skipped = An admin had the computer play a turn for { $who }.
news-seat-freed = An admin has freed a seat, so nobody plays { $role } now. Anyone can take it.

stats-whole = { $kind ->
        [group] The whole group
       *[server] The whole server
    }
button-stats-here = Only this chat

## Onlookers

board-shown-lately = I posted the board a few minutes ago, and it is up to date.
board-sent-privately = I have sent you the board in our private chat.
board-needs-private = You’re watching this game, so I’ll send your board privately. Open our private chat and tap Start, then ask here again.

upload-not-served = I couldn’t fetch that file: this bot uses a Telegram server of its own, which doesn’t hand files over. Sending it again won’t help. The bot’s owner will find the remedy in its log.
