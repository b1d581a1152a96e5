# Le profil du bot. Telegram permet 120 caractères pour le premier texte, et Discord 400 pour le second.

profile-about = Des jeux de société en famille : Maison en pain d’épices et Rally Fally. Joue ton tour quand tu as une minute.
profile-description =
    Deux jeux de société pour toute la famille. Je lance le dé, je dessine le plateau et je dis à qui c’est le tour.

    🏠 /gingerbread : trouve trois clés et échappe à la Sorcière.
    🌙 /rally : fais la course aux trésors en tapis volant.

    Ajoute-moi au groupe de la famille, ou joue contre l’ordi.
