no-film = Przepraszam, nie udało mi się narysować powtórki.
