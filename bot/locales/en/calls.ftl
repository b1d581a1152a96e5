### Calls in the private chat.

button-calls-on = Call me in private
button-calls-off = Call me in the group again
button-to-board = Go to the board
call-game = { $count ->
        [0] { $title }
       *[other] { $title } with { $others }
    }
calls-zone-unset = the group’s
calls-open = Open our private chat, and I’ll call you there from now on.
calls-on = I’m writing to you in private, and will call you there. If nothing arrives, allow direct messages from this server and ask again.
calls-place-later = Then tell me your city again.
calls-still-on = I already call you in private. Your quiet hours and time zone are on the card that I’m sending there.
calls-off = I’ll call you in the game’s own chat again.
calls-nowhere = There are no private chats here.
calls-failed = I couldn’t open a private chat with you. Please try again in a moment.
button-calls-offer = 🔔 Call me in private
calls-card = I’ll call you here when a game needs you, so your turns won’t ring for the whole group. Pick your own quiet hours: in them my calls make no sound, and reminders wait for the morning.
