no-film = Lo siento, no pude dibujar la película.
