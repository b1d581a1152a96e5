# The bot's profile. Telegram allows 120 characters for the first, and Discord 400 for the second.

profile-about = Juegos de mesa en el chat de la familia: Casita de chocolate y Rally Fally. Juega tu turno cuando tengas un ratito.
profile-description =
    Dos juegos de mesa para toda la familia. Yo tiro los dados, dibujo el tablero y llamo a quien le toca.

    🏠 /gingerbread: encuentra tres llaves y escapa de la Bruja.
    🌙 /rally: una carrera de alfombras voladoras en busca de tesoros.

    Añádeme al chat de la familia o juega contra la máquina.
