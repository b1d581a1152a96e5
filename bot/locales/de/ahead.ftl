### Vorab ziehen, der Computer als Vertretung und der letzte Schritt eines Spiels.

button-ahead = ⏩ Vorab ziehen
    .short = ⏩ Vorab
button-stand-in = 🤖 Zieh für mich
button-no-stand-in = Ich ziehe selbst
button-ahead-back = ↩ Ändern
button-ahead-done = Zum Spiel
button-roll = 🎲 Würfeln

## Auf dem Brett am Tisch

ahead-offer = { $who }, gleich weg? Einfach vorab ziehen.
ahead-moved = { $who } { $count ->
        [one] zieht
       *[other] ziehen
    } vorab.
ahead-stood-in = Der Computer vertritt { $who }.
turn-winning = { $who }, du kannst gewinnen!
prompt-die = { $role ->
        [witch] Würfle! Vielleicht fängst du ein Kind!
       *[other] Würfle! Vielleicht geht die Tür auf.
    }
prompt-last-step = Dein Schritt! Ich warte vier Stunden.
prompt-fell-witch = Die Hexe ist zu nah für deinen Vorab-Zug.
prompt-fell-prey = Ein Kind ist in Reichweite! Wähl neu.
prompt-fell-astray = Deine Beute ist woanders. Wähl neu.
prompt-fell-moved = { $game ->
        [gingerbread] Du musstest zurück zum Start. Wähl neu.
       *[rally] Dein Teppich ist woanders. Wähl neu.
    }
prompt-fell-blocked = Dein Vorab-Zug geht nicht mehr.
prompt-fell-gift = Dein Vorab-Zug ließe andere gewinnen.

## In der Geschichte

by-moving-ahead = vorab
by-stand-in = per Computer
partly-by-stand-in = { $count }× per Computer
news-fell-witch = Die Hexe kam zu nah, also bog { $role } anders ab.
news-fell-prey = Ein Kind kam in Reichweite, also griff { $role } zu.
news-fell-astray = Die Beute war woanders, also bog { $role } anders ab.
news-fell-moved = { $role } { $game ->
        [gingerbread] musste zurück zum Start
       *[rally] kam vom Kurs ab
    }, also übernahm der Computer.
news-fell-blocked = { $role } konnte nicht wie geplant ziehen, also übernahm der Computer.
news-fell-gift = { $role } hätte jemanden zum Sieg geschubst, also übernahm der Computer.
news-fell-later = Es kam anders, also zog der Computer für { $role } weiter.
news-waited = Ich habe vier Stunden auf { $who } gewartet und dann gezogen.

## Auf dem eigenen Brett

ahead-title = { $who }: Vorab-Zug { $turn } von { $turns }
ahead-title-live = { $who }, du bist jetzt dran!
ahead-title-done = { $who }: vorab gezogen
ahead-binding = Zieh schon jetzt, die anderen bleiben stehen. Jeder Zug gilt. Hör auf, wann du magst.
ahead-changeable = Zieh schon jetzt, die anderen bleiben stehen. Hör auf, wann du magst.
ahead-full = Das waren alle vier Züge. Platzt einer, wählt der Computer für dich. Ich rufe dich, wenn wir dich brauchen.
ahead-win = Dein nächster Schritt kann der Sieg sein! Dafür rufe ich dich. Kommt etwas dazwischen, zieht der Computer für dich.
ahead-blocked = Auf deinem Weg hat sich etwas getan. Weiter vorab geht es gerade nicht.
ahead-imagined = Wenn’s klappt: { $told }
ahead-forced = Der Würfel bestimmt: { $told }
ahead-up-to-date = So sieht dein Brett jetzt aus.
stand-in-rest = { $role }: Deine Züge gelten, den Rest der vier Züge macht der Computer.
stand-in-gone = Du ziehst wieder selbst.
ahead-cut = Dein Teppich hat einen neuen Kurs. Wähl die nächsten Züge neu.
ahead-private = Zieh vorab in unserem Privatchat, da guckt niemand zu.

stand-in-which = Für wen soll der Computer ziehen?
stand-in-begins = { $role }: Der Computer macht die nächsten vier Züge. Ich rufe dich, wenn wir dich brauchen.

ahead-off = An diesem Tisch zieht nur, wer dran ist.
ahead-out = Du hast keinen Zug mehr, aber du kannst die anderen anfeuern.
ahead-not-yours = Das ist nicht dein Platz. Für deinen tipp unter dem Brett auf ⏩.
ahead-no-seat = Vorab ziehen kann nur, wer mitspielt.
ahead-last-step = Den Schritt machst du selbst, unter dem Brett.
skip-last-step = Dieser Schritt kann das Spiel entscheiden. Darum warte ich vier Stunden darauf.
undo-answered-ahead = Auf diesen Zug gibt es schon eine Antwort, also gilt er.
undo-roll-seen = Du kennst schon deinen nächsten Wurf, also gilt der Zug.
