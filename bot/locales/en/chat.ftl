### Settings, links and statistics.

language = English
    .typed = english английский

settings = Settings for this chat
settings-pace = Reminders: { $pace ->
        [none] none
        [fast] after half an hour, 2 hours and 8 hours
        [slow] after 8 hours, a day and 3 days
       *[normal] after 2, 8 and 24 hours
    }
settings-muted = You have muted your own.
settings-quiet = Quiet hours: { $hours }
settings-needs-zone = Quiet hours work once I know the time zone.
button-pace = Reminders…
ask-pace =
    When shall I remind the player to move?
    Normal: after 2, 8 and 24 hours.
    Faster: after half an hour, 2 hours and 8 hours.
    Slower: after 8 hours, a day and 3 days.
pace = { $pace ->
        [none] Never
        [fast] Faster
        [slow] Slower
       *[normal] Normal
    }
button-quiet = Quiet hours…
ask-quiet = When shall I keep quiet? In those hours I send no reminders, and boards arrive silently.
button-zones = Time zone…
quiet-off = none
button-zone = Time zone: { $zone }
zone-unset = not set
button-mute = Mute my own reminders
button-unmute = Turn my reminders on
button-not-now = Not now
button-language = 🌐 Language…
ask-language = Which language shall I speak here, for everyone?
button-own-language = 👤 Only for me…
ask-own-language = Which language shall I use for what only you see, such as hints, races and calls?
button-app-language = 📱 The same as my app
button-which-zone = 🕙 What is your time zone?
    .short = 🕙 Zone?
ask-zone = Which city has your time? Then I can keep quiet at night. If none of these fits, type your own: “{ $command } Tokyo”.
zones = America/Los_Angeles America/Denver America/Chicago America/New_York Europe/London Europe/Berlin Europe/Moscow Australia/Sydney


games-none = No game is waiting for you.
games-some = { $count ->
        [one] One game is
       *[other] { $count } games are
    } waiting for you:
games-more = …and { $count } more. Ask again when you have dealt with these.
games-computer = the computer
games-here = in this chat
games-in-private = in our private chat
games-in-chat = in “{ $name }”
games-elsewhere = in another chat
games-wait-turn = your turn as { $role } ({ $since })
games-wait-undo = a request to take a move back ({ $since })
games-wait-end = a request to end the game ({ $since })
games-wait-win = take the win, or play on ({ $since })
games-wait-seat = someone has to play { $role } ({ $since })
games-wait-start = ready to start ({ $since })
games-minutes = { $count ->
        [0] just now
        [one] waiting for a minute
       *[other] waiting for { $count } minutes
    }
games-hours = waiting for { $count ->
        [one] an hour
       *[other] { $count } hours
    }
games-days = waiting for { $count } days
games-private = I’ll tell you that in our private chat.
button-private = Open the private chat
button-go-to = Go to { $number }

stats-none = No game has been played to the end here yet. Who will be the first to win?
stats-people = { $games ->
        [one] One game
       *[other] { $games } games
    } among yourselves:
stats-computer = { $games ->
        [one] One game
       *[other] { $games } games
    } with the computer:
stats-line = { $wins ->
        [0] { $name }: { $games } played, and the first win still to come
       *[other] 🏆 { $name }: won { $wins } of { $games } ({ $roles })
    }
stats-role = { $wins } as { $role }
stats-outcome-computer = 🤖 The computer: won { $count } of { $games }
stats-outcome-draw = 🤝 Draws: { $count }
stats-unknown = Some winners are missing: they left the game, asked to be forgotten, or won before I kept such results.
button-stats-everyone = Show everyone

invitation =
    To play this game with another chat, on Discord or Telegram, add me there and send:

    { $command } join { $code }

    The code works once, for a day. That chat will see the moves and your name, and the others’ names once they play on.
notice-linked = { $title }: this table is now shared with another chat. Each sees the moves, and the names of those who play on. “{ $command } unlink” cuts the link.
notice-unlinked = { $title }: this table is no longer shared. It stays here.
notice-one-left = { $title }: one chat has left this table. It is still shared with the rest.
notice-parted = { $title }: the link from your earlier games has been cut. They stay here, and a rematch is for this chat alone.
notice-no-files = I may not send files here. An admin can allow me to attach files and photos.
notice-cut-off = { $title }: the link has been cut, and this chat has left the table.

faults = I can’t use that board:
faults-more = …and { $count } more. “gingerbread board check” lists them all.

local-people = Parent, Child, Grandma, Grandpa
local-you = You are
local-add = Someone else…
local-name = Your name
local-send = Send
local-placeholder = /gingerbread help
local-private = Only you can see this
local-offline = Reconnecting…
local-newer = To the new messages
local-which-way = There is more than one way to get there. Tap one of the marked buttons.
local-attach = Attach a board file
local-not-command = I only read commands, such as “/gingerbread new”.
and-more = …and { $count } more.
comma = ,
labelled = { $label }: { $text }
