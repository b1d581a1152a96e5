# Das Profil des Bots. Telegram erlaubt 120 Zeichen für den ersten Text, Discord 400 für den zweiten.

profile-about = Brettspiele für den Familienchat: Knusperhäuschen und Rally Fally. Zieh, wenn du eine Minute Zeit hast.
profile-description =
    Zwei Brettspiele für die ganze Familie. Ich würfle, zeichne das Brett und rufe, wer dran ist.

    🏠 /gingerbread: Finde drei Schlüssel und entkomm der Hexe.
    🌙 /rally: Flieg auf dem Teppich um die Wette zu den Schätzen.

    Hol mich in den Familienchat oder spiel gegen den Computer.
