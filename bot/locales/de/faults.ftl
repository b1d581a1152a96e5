### Was an einer Brettdatei oder einem Protokoll falsch sein kann.

fault-file-too-big = Die Datei ist größer als { $limit } kB.
fault-board-too-big = Auch ohne Kommentare und Leerzeichen braucht das Brett mehr als { $limit } kB. Nimm kürzere Feld-IDs oder weniger Wege.
fault-file-too-deep = Listen und Tabellen sind in der Datei mehr als { $limit } Ebenen tief verschachtelt.
fault-file-too-full = Die Datei hat zu viele Einträge und Werte: Erlaubt sind etwa { $limit }.
fault-file-empty = Die Datei ist leer.
fault-file-encoding = Zeile { $line } ist kein Text in UTF-8 oder UTF-16. Speichere die Datei als UTF-8.
fault-file-not-text = { $kind ->
        [picture] Das ist ein Bild, keine Textdatei.
        [document] Das ist ein Dokument oder ein Archiv. Speichere es als reinen Text.
       *[other] Das ist keine Textdatei.
    }
fault-file-is-json = Das ist JSON, wie das Protokoll eines Spiels. Ein Brett ist eine TOML-Datei.
fault-file-syntax = Zeile { $line } ist kein gültiges { $syntax }: { $why ->
        [unclosed] Dort oder knapp darüber fehlt ein Komma, eine Klammer oder ein Anführungszeichen.
        [invalid] Ein Name oder ein Wert fehlt, ein Wort braucht Anführungszeichen wie "red", oder weiter oben ist eine Liste nicht geschlossen.
        [expected] Dort muss name = wert oder [tabelle] stehen, Listen in eckigen Klammern und # vor einer Notiz.
        [cannot] Diesen Namen oder diese [tabelle] gibt es schon.
        [illegal] Ein Anführungszeichen fehlt.
        [unescaped] Ein Backslash in Anführungszeichen muss doppelt stehen.
       *[other] Dort oder knapp darüber ist ein Zeichen zu viel oder zu wenig.
    }
fault-file-no-table = Die Datei muss genau ein { $syntax }-Objekt mit benannten Einträgen enthalten.
fault-key-missing = «{ $where }» fehlt.
fault-key-misspelt = Den Eintrag «{ $where }» kenne ich nicht. Meinst du «{ $likely }»?
fault-key-twice = «{ $where }» kommt zweimal vor.
fault-too-few = «{ $where }» hat zu wenige Einträge. Mindestzahl: { $limit }.
fault-too-many = «{ $where }» hat zu viele Einträge. Höchstzahl: { $limit }.
fault-too-long = «{ $value }» in «{ $where }» ist zu lang: { $length } Zeichen, erlaubt sind { $limit }.
fault-wrong-kind = «{ $where }» muss { $kind ->
        [text] Text in Anführungszeichen
        [whole] eine ganze Zahl
        [number] eine gewöhnliche Zahl
        [list] eine Liste in eckigen Klammern
        [table] eine Tabelle aus Namen und Werten
       *[other] eine andere Art von Wert
    } sein.
fault-unknown-word = In «{ $where }» steht «{ $value }», erlaubt ist aber nur: { $known }.
fault-listed-twice = In «{ $where }» steht «{ $value }» zweimal.
fault-record-format = Das Protokoll hat das Format «{ $value }», diese Version liest aber Format { $known }.
fault-step-malformed = Schritt { $number }, «{ $step }», ist kein Schritt dieses Spiels auf diesem Brett. Hier erlaubt: { $legal }
fault-step-unknown-card = Schritt { $number }, «{ $step }», nutzt eine unbekannte Karte. Hier erlaubt: { $legal }
fault-step-illegal = Schritt { $number }, «{ $step }», ist nicht erlaubt. Hier erlaubt: { $legal }
fault-step-after-end = Schritt { $number }, «{ $step }», ist nicht erlaubt: Das Spiel ist schon vorbei.
fault-seats-gingerbread = In «seats» muss gretel, hansel oder beides stehen, und danach witch.
fault-unknown-field = «{ $where }» nennt das Feld «{ $value }», das in «fields» fehlt.
fault-field-reserved = Kein Feld darf «{ $field }» heißen: Der Name ist für das Ziel reserviert.
fault-field-id = Die Feld-ID «{ $field }» muss 1 bis { $limit } sichtbare Zeichen haben.
fault-field-far = Die Koordinaten von «{ $field }» sind zu groß zum Zeichnen.
fault-fields-overlap = «{ $first }» und «{ $second }» liegen übereinander. Ändere bei einem das «at».
fault-colour-rare = Die Farbe «{ $colour }» ist auf dem Würfel und braucht darum mindestens zwei Felder.
fault-start-in-lane = «start.{ $seat }» ist «{ $field }» und liegt auf der Zielgeraden: Von dort ist kein Schlüssel zu erreichen.
fault-key-unreachable = Den Schlüssel auf «{ $key }» erreicht ein Kind nicht von: { $fields }.
fault-key-in-lane = Der Schlüssel auf «{ $key }» liegt auf der Zielgeraden, wo die Pfeile kein Kind ins Haus zurücklassen. Verleg den Schlüssel oder bau einen Rückweg ein.
fault-key-in-dead-end = Der Schlüssel auf «{ $key }» liegt in einer Sackgasse, aus der die Pfeile kein Kind herauslassen. Verleg den Schlüssel oder bau einen Rückweg ein.
fault-door-unreachable = Die Tür «{ $door }» erreicht ein Kind nicht von: { $fields }.
fault-trap = Eine Falle, aus der kein Weg zu einem Schlüssel oder zur Tür führt: { $fields }.
fault-witch-stuck = Die Hexe kann auf «{ $field }» nicht ziehen, wenn sie { $colour } würfelt.
fault-sky-size = «size» muss 2 bis { $limit } Spalten und Reihen haben.
fault-unknown-cell = In «{ $where }» steht «{ $value }», das ist kein Feld von a1 bis { $last }.
fault-pockets-count = «pockets» muss auf diesem Brett zwischen 0 und { $limit } liegen.
fault-card-spelling = Die Karte «{ $card }» muss aus 1 bis { $limit } der Schritte U, R, D und L bestehen.
fault-cards-alike = Die Karten «{ $first }» und «{ $second }» sind gleich, wenn man sie dreht.
fault-card-too-long = Die Karte «{ $card }» passt nicht aufs Brett.
fault-castle-on-start = Das Schloss «{ $treasure }» steht auf dem Startkreis { $cell }.
fault-castle-unreachable = Das Schloss «{ $treasure }» auf { $cell } ist mit den Karten nicht von jedem Start aus zu erreichen.
fault-pocket-on-castle = Das Luftloch { $cell } liegt auf einem Schloss.
fault-pocket-on-start = Das Luftloch { $cell } liegt auf einem Startkreis.
fault-pocket-at-bottom = Das Luftloch { $cell } liegt in der untersten Reihe.
fault-carpets-together = Zwei Teppiche, { $first } und { $second }, starten auf demselben Feld { $cell }.
fault-record-rules = Dieses Spiel lief nach den Regeln «{ $value }», die diese Version nicht kennt.
