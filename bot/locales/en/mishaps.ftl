no-film = Sorry, I couldn’t draw the replay.
