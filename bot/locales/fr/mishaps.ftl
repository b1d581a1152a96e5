no-film = Pardon, je n’ai pas réussi à dessiner le film.
