### Boards and their buttons, for every game.

computer = computer
level-gentle = gentle
level-clever = clever
level-fierce = fierce
nameless = a player

turn-yours = { $who }, your turn!
turn-reminder = { $who }, it’s still your turn.
turn-thinking = { $who } is thinking…
turn-free = { $who } is next, but the seat is empty. Who will take it?
# A seat in a story: its $role, or its $short name where that reads as well.
story-role = { $role }
story-cut = …
# What the lines of a summed-up story cover. The count is of all seats' turns.
sum-whole-game = In the whole game:
sum-latest = In the last { $count ->
        [one] turn:
       *[other] { $count } turns:
    }
sum-stretch = In { $count ->
        [one] that turn:
       *[other] those { $count } turns:
    }
elsewhere = Somewhere else…
hint = Try “{ $move }”: { $why }.
hint-page = Its button is under the board now.
lacks-files = I may not send pictures here, so this is the text board. An admin can allow me to attach files and photos.

news-seat-taken = { $who } has joined the game.
news-seat-open = Nobody plays { $role } now. Anyone can take the seat.
news-seat-computer = The computer has taken over { $role }.
news-covered = { $who } was away, so the others had the computer play a turn.
news-taken-back = { $who } took the last move back.
news-playing-on = Not everyone wants to stop, so the game goes on.
news-move-stands = The move stands.

ask-undo = { $asker } tapped by mistake and would like to take the move back. { $judge }, is that all right?
ask-end = { $agreed } would like to end the game. { $waiting }, do you agree?
ask-left-alone = { $who }, nobody is left to play against. Take the win, or play on against the computer?
ask-empty-seat = { $who }, the game waits until someone, or the computer, takes that seat.
ask-offered = { $name } would like to hand { $role } to someone else.

ended-won = { $who } { $count ->
        [one] wins!
       *[other] win!
    }
ended-drawn = It’s a draw!
ended-resigned = The other side has left the game.
ended-thanks = Thanks for playing, { $who }!
series = After { $games } games: { $score }.
ended-agreed = The players have ended this game.
ended-admin = An admin has ended this game.
ended-idle = Nobody was playing any more, so this game has been ended.
ended-expired = Nobody started this game, so I have put it away.
ended-stalled = This game went round in circles, so it ends in a draw.
ended-broken = This game could not go on and has been ended.
replay-caption = The whole game once more.
replay-shortened = That was a long game, so the replay skips some moves.
export-caption = The record of your last finished game. “gingerbread replay” reads it.
last-game = You can also have a rematch of your last game of { $title }, or see its replay.

button-new = New game: { $title }
button-join = Join as { $role }
button-computer = Computer…
button-to-computer = Computer plays { $role }
button-back = ‹ Back
button-hint = 💡 Hint
button-more = More…
button-rematch = Rematch
button-replay = 🎬 Replay
button-undo = Take back
button-undo-yes = Take it back
button-undo-no = Keep the move
button-end = End the game
button-end-yes = Yes, end it
button-end-no = Play on
button-take-win = 🏆 Take the win
button-against-computer = Play the computer
button-cover = Play this turn for them
button-rules = Rules
button-text = Text board
button-picture = Picture board
button-map = Map in words
button-next-page = Page { $page } of { $pages } ›
button-seats = Seats
button-settings = Settings
button-resign = Resign
button-resign-role = Resign as { $role }
button-offer = Hand over { $role }
button-keep = Keep playing { $role }
button-close = Close
button-cancel = Cancel

more = { $title }: what would you like to do?
seats = Hand your seat to someone else (you play on until they take it), give a seat to the computer, or take one over.
seats-none = There is no seat for you to take just now. A player can hand theirs over.
levels = How well should the computer play? Gentle makes mistakes; clever makes you think; fierce hardly ever slips.
ask-resign = { $name }, do you want to leave the game? Your seat stays open for someone else.
ask-end-sure = End this game without a winner? The other players have to agree.
ask-end-now = End this game now, without a winner? That can’t be taken back.
ask-end-here = Take this chat out of the game? Its seats come free, and the other chats keep the table.

sum-line = { $who }: { $what }.
sum-turns = { $count ->
        [one] one turn
       *[other] { $count } turns
    }
watch-caption = { $who }, this is what happened since you last chose:
watch-caption-onlooker = The latest moves:
sum-last = Last move: { $told }
watch-nothing = Nothing has happened since your last move.
