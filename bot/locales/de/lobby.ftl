### Der Tisch vor dem Start und seine Optionen.

computer-at = Computer ({ $level })
seat-free = frei
no-computer = kein Computer

gingerbread-pitch = Finde drei Schlüssel und entkomm, bevor die Hexe dich fängt!
rally-pitch = Flieg mit deinem Teppich um die Wette zu den Schätzen. Vorsicht, Luftlöcher!

lobby-empty = Nimm mit «Ich bin …» Platz und tipp dann auf «Start».
lobby-alone = { $who }, tipp auf «Start» oder warte auf die anderen. Mit den oberen Knöpfen wechselst du die Rolle.
lobby-room = { $who }, tipp auf «Start», wenn du so weit bist. Es ist noch Platz.
lobby-company = { $who }, du hast Gesellschaft! Tipp auf «Start», wenn alle da sind.
lobby-full = { $who }, alle Plätze sind besetzt. Tipp auf «Start»!
lobby-sharing = { $who } { $count ->
        [one] hat
       *[other] haben
    } mehr als einen Platz. Teilt ihr ein Handy? «{ $command } name Mia» gibt dem zuletzt besetzten Platz einen Namen. Abgeben geht über «Optionen», dann «Plätze».
sides-changed = Du spielst jetzt { $role }. Zu zweit an einem Handy? Tipp auf «Optionen», dann auf «Plätze».

lobby-fills = Geht es jetzt los, spielt der Computer { $roles }.
about-gentle = Den lieben Computer kann auch ein 🐣 Küken schlagen.
about-clever = Der schlaue Computer bringt dich ins Grübeln.
about-fierce = Der knallharte Computer patzt fast nie.

lobby-length-ahead = ⏱ Etwa { $turns } Züge pro Person: am Stück oder, wenn ihr vorab zieht, meist an einem Tag.
lobby-length = ⏱ Etwa { $turns } Züge pro Person: am Stück oder, mit einem Zug ab und zu, in etwa { $days ->
        [one] einem Tag.
       *[other] { $days } Tagen.
    }
lobby-length-unknown = ⏱ Wie lange ein Spiel auf diesem Brett dauert, weiß ich nicht.

options-title = { $title }: Optionen
options-tip = Tipp auf eine Option, um sie zu ändern.
options-computer = Wo soll der Computer spielen, und wie gut? Tipp so oft auf einen Platz, bis es passt.
options-seats = { $name }, du kannst einen weiteren Platz für jemanden an deinem Handy nehmen, deinen Platz tauschen oder aufstehen.

option-own-board = Brett: dein eigenes, «{ $name }».
option-own-board-offer = Oder nimm dein eigenes, «{ $name }».
option-own-board-offer-unnamed = Oder nimm dein eigenes.
option-board =
    .button = Brett: { $value ->
        [large] groß
        [today] heute
        [own] eigenes
       *[quick] schnell
    }
    .long = Brett: { $value ->
        [large] das große, für ein längeres Spiel.
        [today] das neue aus dem Tagesrennen.
       *[quick] das schnelle.
    }
option-first =
    .button = Zuerst: { $value ->
        [lot] per Los
       *[other] { $role }
    }
    .long = Erster Zug: { $value ->
        [lot] wird ausgelost.
       *[other] { $role }.
    }
option-keys =
    .button = Schlüssel: { $value ->
        [shared] Team
       *[own] solo
    }
    .long = Schlüssel: { $value ->
        [shared] im Team, ein Fund zählt für beide Kinder.
       *[own] solo, jedes Kind braucht alle drei.
    }
option-ending =
    .button = Ende: { $value ->
        [all] Haus leer
       *[first] 1. Flucht
    }
    .long = Ende: { $value ->
        [all] Gespielt wird, bis das Haus leer ist; wer entkommt, gewinnt.
       *[first] Mit der ersten Flucht gewinnen beide Kinder.
    }
option-caught =
    .button = Gefangen: { $value ->
        [back] zurück
       *[out] raus
    }
    .long = Gefangen: { $value ->
        [back] zurück zum Start, samt Schlüsseln; der zweite Fang beendet das Spiel.
       *[out] Das Kind scheidet aus.
    }
option-treasures =
    .button = Schätze: { $value }
    .long = Schätze zum Sieg: { $value ->
        [2] zwei, ein sehr kurzes Spiel.
        [3] drei, ein kurzes Spiel.
       *[other] alle vier.
    }
option-sky =
    .button = Löcher: { $value ->
        [open] offen
        [memory] merken
       *[marked] markiert
    }
    .long = Luftlöcher: { $value ->
        [open] alle von Anfang an zu sehen.
        [memory] versteckt; entdeckte sind nur eine Runde lang zu sehen.
       *[marked] erst versteckt; entdeckte bleiben markiert.
    }
option-ahead =
    .button = Vorab ziehen: { $value ->
        [off] aus
       *[on] an
    }
    .long = Vorab ziehen: { $value ->
        [off] aus; es zieht nur, wer dran ist.
       *[on] Du kannst deine nächsten Züge machen, bevor du gehst.
    }

button-start = ▶ Start
button-options = Optionen…
button-lobby-seats = Plätze…
button-extra-seat = Dazu noch { $role }
button-swap = Mit { $role } tauschen
button-leave-role = { $role } abgeben
button-done = Fertig
