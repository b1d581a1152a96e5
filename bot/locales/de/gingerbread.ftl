gingerbread-title = Knusperhäuschen
gingerbread-icon = 🏠

role-gretel = Gretel
    .short = Gretel
    .object = Gretel
role-hansel = Hänsel
    .short = Hänsel
    .object = Hänsel
role-witch = die Hexe
    .short = Hexe

colour-red = ❤️ Rot
    .symbol = ❤️
    .name = rot
colour-orange = 🟠 Orange
    .symbol = 🟠
    .name = orange
colour-yellow = ⭐ Gelb
    .symbol = ⭐
    .name = gelb
colour-green = 🍀 Grün
    .symbol = 🍀
    .name = grün
colour-blue = 💧 Blau
    .symbol = 💧
    .name = blau
colour-purple = 🟣 Lila
    .symbol = 🟣
    .name = lila
colour-white = ⚪ Weiß
    .symbol = ⚪
    .name = weiß

room-attic = Dachboden
room-bedroom = Schlafzimmer
room-nursery = Kinderzimmer
room-library = Bibliothek
room-bathroom = Bad
room-kitchen = Küche
room-parlour = Stube
room-hall = Flur
room-pantry = Speisekammer
room-cellar = Keller
room-garden = Garten

gingerbread-prompt-go = Du hast { $colour }. Welcher Buchstabe?
    .risky = Du hast { $colour }. ⚠️ = Hexe nah!
gingerbread-prompt-fly = Flieg los oder bleib.
    .risky = Fliegen? ⚠️ = Hexe nah!
gingerbread-prompt-number = Wähl eine Zahl oder blättere.
    .risky = Wähl eine Zahl. ⚠️ = Hexe nah!
gingerbread-prompt-finish = Fürs Ziel brauchst du { $colours }.
gingerbread-stay = Bleiben
gingerbread-key = Schlüssel
    .symbol = 🔑
gingerbread-broom = Besen
    .symbol = 🧹
gingerbread-way-out = zum Ausgang
    .symbol = →🏁
gingerbread-witch = die Hexe!
    .symbol = 🧙‍♀️
gingerbread-escape = entkommen!
    .symbol = 🏁
gingerbread-catch-gretel = Gretel fangen!
    .symbol = 👧
gingerbread-catch-hansel = Hänsel fangen!
    .symbol = 👦
gingerbread-risky = ⚠️ in Reichweite der Hexe
    .symbol = ⚠️
gingerbread-finish = Ziel
gingerbread-finish-colours = eine seiner Farben

gingerbread-told-go = { $who } { $wording ->
        [0] tapst auf
        [1] hüpft auf
        [2] schleicht auf
        [3] flitzt auf
       *[4] huscht auf
    } { $colour }.
gingerbread-told-prowl = { $who } { $wording ->
        [0] stapft auf
        [1] humpelt auf
        [2] schnüffelt sich zu
        [3] schlurft auf
       *[4] geht kichernd auf
    } { $colour }.
gingerbread-told-prowl-past = { $who } saust an { $caught } vorbei. Puh!
gingerbread-told-prowl-near = { $who } verfehlt { $caught } nur knapp!
gingerbread-told-past-witch = { $who } schlüpft an der Hexe vorbei!
gingerbread-told-near-witch = { $who } steht direkt neben der Hexe. Pst!
gingerbread-told-near-key = { $who } ist ganz nah am Schlüssel.
gingerbread-told-go-door = { $who } steht direkt vor dem Ziel!
gingerbread-told-wait-door = { $who } würfelt { $colour }, die Tür bleibt zu.
gingerbread-told-wait = { $who } würfelt { $colour } und muss warten.
gingerbread-told-go-key = { $who } findet einen 🔑! { gingerbread-key-count }
gingerbread-told-key-and-broom = { $who } findet 🔑 und 🧹! { gingerbread-key-count }
gingerbread-told-broom = { $who } findet einen 🧹!
gingerbread-told-fly = { $who } düst mit dem Besen los.
gingerbread-told-fly-key = { $who } fliegt zum 🔑! { gingerbread-key-count }
gingerbread-told-stay = { $who } fliegt doch nicht.
gingerbread-told-catch = { $who } packt zu und fängt { $caught }!
gingerbread-told-blunder = { $who } würfelt { $colour } und läuft der Hexe in die Arme. Gefangen!
gingerbread-told-back = { $who } muss zurück zum { $start ->
        [other] anderen Start
       *[own] Start
    }{ $keys ->
        [0] {""}
        [one] , samt Schlüssel
       *[other] , samt Schlüsseln
    }. Beim nächsten Fang ist’s aus.
gingerbread-told-second-catch = { $count ->
        [one] Das war der zweite Fang.
       *[other] Das zählt als zwei Fänge.
    }
gingerbread-told-escape = { $who } würfelt { $colour } und entkommt aus dem Haus! 🎉
gingerbread-key-count = { $keys ->
        [3] Alle drei!
       *[other] { $keys } von 3.
    }

gingerbread-text-on = { $who } steht auf Feld { $field }.
gingerbread-text-caught = { $who } ist gefangen.
gingerbread-text-escaped = { $who } ist entkommen.
gingerbread-text-keys = { $count ->
        [0] Hat alle drei Schlüssel.
        [one] Braucht noch den Schlüssel auf { $fields }.
       *[other] Braucht noch die Schlüssel auf { $fields }.
    }
gingerbread-text-catches = { $stake ->
        [back] Die Hexe braucht zwei Fänge. Beim ersten muss das Kind zurück zum Start.
       *[end] Die Hexe braucht noch einen Fang, dann ist das Spiel aus.
    }
gingerbread-text-back = Dort wurde { $who } gefangen und musste zurück auf { $field }.
gingerbread-text-brooms = Besen: { $fields }.
gingerbread-text-finish = Das Ziel liegt hinter Feld { $door }; seine Farben: { $colours }.
gingerbread-text-last = Letzter Zug: { $who }, { $origin } → { $target }.
gingerbread-map = Jedes Feld mit seinen Nachbarfeldern. Ein Stern zeigt einen Schritt gegen den Pfeil: Den darf nur die Hexe machen.

gingerbread-why-escape = Da geht es raus aus dem Haus
gingerbread-why-catch = Du fängst ein Kind
gingerbread-why-send-back = Du fängst ein Kind und brauchst dann nur noch einen Fang
gingerbread-why-key = Da liegt ein Schlüssel, der dir fehlt
gingerbread-why-broom = Von dort kannst du fliegen
gingerbread-why-way-out = So kommst du dem Ziel näher
gingerbread-why-risk = Das ist deine beste Chance, auch wenn die Hexe bei { $rolls } von { $faces } Würfen dorthin kommt
gingerbread-why-safe = Dorthin kommt die Hexe mit keinem Wurf
gingerbread-why-threat = Bei { $rolls } von { $faces } Würfen bleibt { $seat } in deiner Reichweite
gingerbread-why-guard = Dort in der Nähe muss ein Kind vorbei
gingerbread-why-only = Das ist der einzige Zug
gingerbread-why-best = So hast du auf Dauer die besten Chancen

gingerbread-key-0 = den Goldschlüssel
gingerbread-key-1 = den Silberschlüssel
gingerbread-key-2 = den Kupferschlüssel

gingerbread-out = Die Hexe hat { $who } gefangen.
gingerbread-sum-flights = { $count ->
        [one] ein Besenflug
       *[other] { $count } Besenflüge
    }
gingerbread-sum-keys = { $found ->
        [1] { $key }
        [2] zwei Schlüssel
       *[3] alle Schlüssel
    } geholt 🔑{ $score ->
        [own] {" "}(jetzt { $count } von 3)
        [shared] {" "}(zusammen { $count } von 3)
       *[none] {""}
    }
gingerbread-sum-catch = { $caught } gefangen
gingerbread-sum-blunder = der Hexe in die Arme gelaufen
gingerbread-sum-catch-back = { $caught } zum Start geschickt
gingerbread-sum-blunder-back = zur Hexe gelaufen, zurück zum Start
gingerbread-sum-catch-again = { $caught } wieder gefangen
gingerbread-sum-blunder-again = der Hexe wieder in die Arme gelaufen
gingerbread-sum-escape = entkommen 🎉

gingerbread-highlight-comeback = Was für eine Aufholjagd: { $who } musste zurück zum Start und kam trotzdem raus.
gingerbread-highlight-escape = Das war knapp: { $who } entwischte, als die Hexe nur { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    } weg war.
gingerbread-highlight-keys = Fast geschafft: { $who } hatte { $count ->
        [3] alle drei Schlüssel.
       *[other] { $count } der 3 Schlüssel.
    }
gingerbread-highlight-heels = Beim letzten Wurf war die Hexe nur { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    } entfernt.
gingerbread-highlight-length = Nach { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    } war alles entschieden.

gingerbread-race = Ein neues Haus, und alle würfeln dasselbe. Hol die drei Schlüssel und entkomm in möglichst wenigen Zügen. Du hast drei Versuche.
    .turn = 👣
