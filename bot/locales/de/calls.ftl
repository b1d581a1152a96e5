### Rufe im Privatchat.

button-calls-on = Ruf mich privat
button-calls-off = Ruf mich in der Gruppe
button-to-board = Zum Brett
call-game = { $count ->
        [0] { $title }
       *[other] { $title } mit { $others }
    }
calls-zone-unset = wie die Gruppe
calls-open = Öffne unseren Privatchat, dann rufe ich dich ab jetzt dort.
calls-on = Ich schreibe dir privat und rufe dich dort. Kommt nichts an, erlaube Direktnachrichten von diesem Server und frag noch mal.
calls-place-later = Nenn mir dann noch mal deine Stadt.
calls-still-on = Ich rufe dich schon privat. Deine Ruhezeit und Zeitzone stehen auf der Karte, die ich dir dorthin schicke.
calls-off = Ich rufe dich wieder im Chat des Spiels.
calls-nowhere = Hier gibt es keine Privatchats.
calls-failed = Ich konnte keinen Privatchat mit dir öffnen. Versuch es bitte gleich noch mal.
button-calls-offer = 🔔 Ruf mich privat
calls-card = Ich rufe dich hier, wenn ein Spiel dich braucht. So klingelt es nicht bei der ganzen Gruppe. Wähl deine eigene Ruhezeit: Dann rufe ich lautlos, und Erinnerungen warten bis zum Morgen.
