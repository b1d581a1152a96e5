# The bot's profile. Telegram allows 120 characters for the first, and Discord 400 for the second.

profile-about = Family board games in your chat: Gingerbread House and Rally Fally. Take your turn when you have a minute.
profile-description =
    Two board games for the whole family. I roll the dice, draw the board and call whoever is next.

    🏠 /gingerbread: find three keys and escape from the Witch.
    🌙 /rally: race flying carpets to the treasures.

    Add me to the family chat, or play against the computer.
