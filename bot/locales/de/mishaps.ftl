no-film = Tut mir leid, ich konnte den Film nicht zeichnen.
