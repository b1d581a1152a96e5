# The bot's profile. Telegram allows 120 characters for the first, and Discord 400 for the second.

profile-about = Jogos de tabuleiro no chat da família: Casinha de Doces e Rally Fally. Jogue sua vez quando tiver um tempinho.
profile-description =
    Dois jogos de tabuleiro para a família toda. Eu jogo os dados, desenho o tabuleiro e chamo quem está na vez.

    🏠 /gingerbread: ache três chaves e fuja da Bruxa.
    🌙 /rally: uma corrida de tapetes voadores atrás de tesouros.

    Me adicione ao grupo da família ou jogue contra o robô.
