### Hello, help, the commands and the rules.

hello = Hello! I bring board games that a family can play right here, a turn whenever you have a moment. Shall we?
no-table = Nobody is playing { $title } here just now. Shall we?
help = I bring two family board games to this chat: { $commands }. Start one below, and take your turn whenever you have a moment. I roll the dice and tell you when you’re up.
button-more-commands = More commands

command-new = start a game
command-today = today’s race, which everyone plays when they like
command-board = show the board again
command-ahead = play your next turns now, before you go
command-rules = how to play
command-help = what I can do
command-name = name a seat, when you share a phone
command-seat = hand your seat to a person or the computer
command-undo = ask to take your last move back
command-skip = let the computer move for someone who is away
command-resign = leave the game
command-end = end the game for everyone
command-text = show the board as text, or as a picture again
command-games = the games that wait for you
command-stats = who has won how often
command-export = the last game’s record as a file
command-invite = get a code to play with another chat
command-join = use a code from another chat
command-unlink = cut the link to another chat
command-settings = reminders, quiet hours and language
command-language = change the language
command-zone = set the time zone
command-calls = hear in a private chat when it’s your turn
command-mute = turn your own reminders off or on
command-forget = remove yourself, or a child on your phone, from this bot
command-privacy = what I store, and who runs me

argument-forget = A name, to remove only someone who plays on your phone (optional)
argument-new = A board file of your own (optional)
argument-opponent = Someone to challenge: I’ll call them and keep them a seat (optional)
argument-today = A name, for someone else on this phone (optional)
argument-name = The name, or a role and then the name
argument-join = The code from the other chat, or a seat here
argument-zone = A city, the time on your clock or an offset: Berlin, 14:35, UTC+3

legend-alt = The things on the board, numbered as in the text.

gingerbread-rules =
    Gretel ① and Hansel ② want out; the Witch ③ hunts them. One child is enough to play.

    I roll the colour die ⑨. You go to the nearest field of that colour in any direction: tap its letter ⑧. Only the field you land on counts. A ⚠️ or a striped number means that the Witch could get there on her next turn.

    Children need all three keys ④. Only then does the way to the Finish ⑦ open; roll { $colours } there to escape. Children follow arrows ⑥ one way only, and wait if they have nowhere to go. The Witch walks both ways.

    Land on a broom ⑤ and you may fly it to almost any field, even to a key.

    A child who shares a field with the Witch is caught, whoever moved. She wins by catching every child; the children win when one escapes. With “Caught: go back”, her first catch sends the child back to the start, and her second ends the game. Her nets count the catches that she still needs, and ↩ marks who was sent back.

rally-rules =
    Fly your carpet ① to the castles ② in the order on your treasure card ⑤. The first to collect all their treasures wins.

    You have five flight cards ④. Each can be turned four ways. The letters ⑥ show where they can take you, so just tap where you want to land. A used card stays face down until you have used all five.

    Fly into other carpets and you push them along. No carpet may leave the sky. If you can’t fly at all, you give up one card.

    Some cells are hidden air pockets ③. Crossing one is safe, but a carpet that stops in one falls until it reaches an ordinary cell or another carpet.

    Stop on your next castle to collect its treasure, whether you flew, fell or were pushed there.
