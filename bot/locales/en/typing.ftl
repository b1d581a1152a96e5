### Commands as people type them.

which-game = Which game?
no-tables = Nobody is playing here just now. Shall we?
ask-again = That was a while ago, and I no longer have it. Please send it again.
unknown-short-command = I don’t know “{ $word }”. /help lists what I can do.

button-add-to-group = Add me to a Telegram group
button-copy = Copy the command
code-shape = That isn’t quite a code. A code has eight letters and digits, like ABCD-2345, and never 0, 1, I, L or O.
join-which = Which seat would you like? If you have a code from another chat, send it like this: “{ $command } join ABCD-2345”.

zone-which = That fits more than one time zone. Which one shows your time?
zone-set-by-clock = Time zone: { $zone }. If your clocks change in spring and autumn, tell me your city instead.

file-offer = That’s a board for { $title }. Shall we play on it?
file-offer-named = That’s “{ $name }”, a board for { $title }. Shall we play on it?
button-play-on-it = Play on this board
file-no-board = That file is not a board.
file-is-picture = That’s a picture, and I can’t make a board out of it: a board of your own is a text file. Shall we play on one of mine?
option-own-board-unnamed = Board: your own.

## What people may type, with commas between. A word counts in English, and in the language of the
## person or of the chat. Where they disagree, English wins, and then the person's.
## Case, accents, spaces and punctuation do not matter.

typed-polite = please, pls, plz, thanks, thank you
typed-with = with, against, vs
typed-filler = a, an, the, my, our, me, us, game, let’s, show, set, change, now, again, move, turn, last
typed-whole-game = the, this, my, our, game, now
typed-as = as, is, for, plays
# Around a name, and no part of it.
# Words after which a name has another ending. English has none.
typed-declining = {""}
typed-race = race, races, a race, the race, my race, run, a run, my run, game, a game, the game, play, start, new, now, again, today, daily, card, board, results, ranking, scores, stats, help, tomorrow, yesterday, with, my daughter, my son, my child, my kid, daughter, son
typed-me = me, myself
typed-and = and

typed-gingerbread = ginger
typed-rally = ralli, rallye, fally

typed-new = play, create, play again, new game
typed-start = begin, go
typed-today = race, today’s race, daily, daily race
typed-board = map, status, where
typed-ahead = move ahead, plan, plans, auto
typed-rules = rule, how to play, instructions
typed-name = rename
typed-seat = seats
typed-undo = back, go back, take back, cancel my move, oops
typed-skip = skip turn
typed-resign = leave, quit, give up
typed-end = stop, finish game, finish the game, cancel game, cancel the game
typed-text = text board, picture, picture board
typed-games = my games
typed-stats = statistics, score, scores
typed-export = record
typed-invite = invitation, link, share
typed-join = code
typed-unlink = disconnect
typed-settings = setting, options
typed-language = lang
typed-zone = time zone, tz, time, city
typed-calls = call me
typed-mute = mute me, stop reminders
typed-forget = forget me
typed-privacy = privacy policy
typed-help = commands, menu, info

typed-role-gretel = Grethel
typed-role-hansel = Haensel
typed-role-witch = a witch
typed-role-red = red carpet, the red carpet
typed-role-blue = blue carpet, the blue carpet
typed-role-green = green carpet, the green carpet
typed-role-yellow = yellow carpet, the yellow carpet
