no-film = Desculpe, não consegui desenhar o replay.
