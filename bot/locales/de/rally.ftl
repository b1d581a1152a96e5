rally-title = Rally Fally
rally-icon = 🌙

role-red = Rot
    .short = Rot
role-blue = Blau
    .short = Blau
role-green = Grün
    .short = Grün
role-yellow = Gelb
    .short = Gelb

treasure-lamp = die Lampe 🪔
    .name = Lampe
    .object = die Lampe 🪔
    .prize = 🪔 Lampe!
    .goal = zur Lampe 🪔
    .sign = 🪔
treasure-ring = der Ring 💍
    .name = Ring
    .object = den Ring 💍
    .prize = 💍 Ring!
    .goal = zum Ring 💍
    .sign = 💍
treasure-crown = die Krone 👑
    .name = Krone
    .object = die Krone 👑
    .prize = 👑 Krone!
    .goal = zur Krone 👑
    .sign = 👑
treasure-pearl = die Perle 🐚
    .name = Perle
    .object = die Perle 🐚
    .prize = 🐚 Perle!
    .goal = zur Perle 🐚
    .sign = 🐚

rally-prompt-fly = Auf { $goal }! Welcher Buchstabe?
rally-prompt-prize = Auf { $letter } liegt { $treasure }!
rally-page = Woanders: { $letters }
rally-prompt-skip = Keine Karte passt. Gib eine ab.
rally-skip = ✕ { $card }
rally-pushes = schubst { $pushed }
rally-pocket = Luftloch

# Ein Flug soll in eine Handyzeile passen. Die Nummer des Zugs wählt die Variante.
rally-told-off = { $who } sucht { $treasure }.
rally-told-closer = { $variant ->
        [0] { $who } saust Richtung { $sign }.
        [1] { $who } rückt näher an { $sign }.
       *[2] { $who } nimmt Kurs auf { $sign }.
    }
rally-told-round = { $variant ->
        [0] { $who } fliegt außen herum.
        [1] { $who } dreht eine Extrarunde.
       *[2] { $who } fliegt im Bogen.
    }
rally-told-near = { $variant ->
        [0] { $who } landet direkt neben { $sign }!
        [1] { $who } ist nur ein Feld vor { $sign }!
       *[2] { $who } kann { $sign } fast greifen!
    }
rally-told-past = Hoppla! { $who } fliegt über { $sign } weg.
rally-told-wrong-castle = { $who } landet im Schloss ohne { $sign }.
rally-told-push = { $variant ->
        [0] { $who } rammt { $pushed }. Rums!
        [1] Weg da! { $who } schubst { $pushed }.
       *[2] { $who } schiebt { $pushed } weg.
    }
rally-told-skip = { $who } muss eine Karte abgeben.
rally-told-fall = Luftloch! { $who } fällt { $cells ->
        [one] ein Feld tief.
       *[other] { $cells } Felder tief.
    }
rally-told-drop = Kein Teppich mehr darunter: { $who } fällt { $cells ->
        [one] ein Feld.
       *[other] { $cells } Felder.
    }
rally-told-perch = Luftloch! { $who } landet weich auf einem Teppich.
rally-told-find = { $variant ->
        [0] { $who } findet { $treasure }, { $count } von { $total }!
        [1] { $who } holt { $treasure }, { $count } von { $total }!
       *[2] { $who } erobert { $treasure }, { $count } von { $total }!
    }
rally-told-lucky-fall = Juhu! { $who } plumpst auf { $treasure }, { $count } von { $total }!
rally-told-gift = Schubs! { $who } bekommt { $treasure }, { $count } von { $total }!

rally-text-sky = Der Himmel reicht von a1 (unten links) bis { $corner }. Schlösser: { $castles }.
rally-text-carpet = { $who } ist auf { $cell }. Schätze: { $count }{ $left ->
        [0] {""}
       *[other] ; noch zu finden: { $treasures }
    }. Karten: { $cards }.
rally-text-pockets = Bekannte Luftlöcher: { $cells }.
rally-text-last = Letzter Zug: { $moves }.
rally-text-choices = Zur Wahl:
rally-map = Startkreise: { $starts }. Flugkarten: { $cards }. Luftlöcher pro Spiel: { $pockets }.

# Hier steht $treasure im Nominativ.
rally-why-win = Damit gewinnst du
rally-why-treasure = Dort wartet { $treasure } auf dich
rally-why-later = Fürs ganze Rennen ist das am besten, { $treasure } kann warten
rally-why-next-turn = Von dort ist { $treasure } mit einer deiner Karten zu erreichen
rally-why-push = Das schubst { $seat } weiter vom nächsten Schatz weg
rally-why-closer = So ist { $treasure } am besten zu erreichen
rally-why-only = Das ist der einzige Zug
rally-why-best = So hast du auf Dauer die besten Chancen

rally-sum-pushes = { $count ->
        [one] einmal geschubst worden
       *[other] { $count }× geschubst worden
    }
rally-sum-falls = { $count ->
        [one] ein Sturz
       *[other] { $count } Stürze
    }
rally-sum-finds = { $treasures } geholt ({ $count } von { $total })

rally-highlight-close = Fotofinish: { $who } { $count ->
        [one] war
       *[other] waren
    } nur einen Flug vom Sieg entfernt.
rally-highlight-comeback = Was für eine Aufholjagd: { $who } lag { $count ->
        [one] einen Schatz
       *[other] { $count } Schätze
    } zurück.
rally-highlight-fall = Tiefster Sturz: { $who } fiel { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    } tief.
rally-highlight-pushes = Platz da: { $who } hat bei { $count ->
        [one] einem Flug
       *[other] { $count } Flügen
    } geschubst.
rally-highlight-length = { $who } brauchte { $count ->
        [one] nur einen Zug.
       *[other] { $count } Züge.
    }

rally-race = Ein neuer Himmel, und für alle dieselben versteckten Luftlöcher. Flieg allein in möglichst wenigen Zügen zu den vier Schätzen.
    .turn = ☁️
