### `new` mit einem Namen.

challenge = 🎯 { $name }, { $who } fordert dich heraus! Tipp auf «Ich bin …» und spiel mit. Ich halte dir { $hours ->
        [one] eine Stunde
       *[other] { $hours } Stunden
    } lang einen Platz frei{ $nights ->
        [yes] , die Nacht nicht mitgezählt
       *[no] {""}
    }.
challenge-elsewhere = 🎯 Ein Platz ist für jemanden aus einem anderen Chat reserviert.
challenge-lapsed = Vielleicht ein andermal! Der reservierte Platz ist jetzt für alle frei.

challenge-at-night = Ich halte einen Platz frei. Es ist schon spät, darum rufe ich erst am Morgen.
challenge-enough = Ich halte einen Platz frei, rufe aber diesmal nicht: Für heute habe ich genug gerufen.
challenge-stands = Ich halte den Platz schon frei. Du kannst warten oder mit «Start» trotzdem anfangen.
challenge-self = Dich selbst kannst du nicht herausfordern! Nenn jemand anderen oder spiel mit «{ $command } new» gegen den Computer.
challenge-bot = Bots kann man nicht herausfordern. Für ein Spiel gegen den Computer schick «{ $command } new» und tipp auf «Start».
challenge-in-private = Hier sind nur wir zwei. Fordere die Person in einer gemeinsamen Gruppe heraus. Oder schick «{ $command } new» und dann «{ $command } invite» für einen Code zum Weitergeben.
challenge-outside = Die Person sieht diesen Kanal nicht. Fordere sie in einem heraus, in dem ihr beide seid.
challenge-join-first = Hier wartet schon ein Spiel auf Leute. Tipp erst an seinem Brett auf «Ich bin …».
challenge-seated = Die Person sitzt schon am Tisch. Tipp auf «Start», wenn ihr so weit seid.
challenge-no-seat = Alle Plätze sind besetzt, ich kann keinen freihalten.
challenge-other = Ich halte hier schon für jemand anderen einen Platz frei, und mehr als einer geht nicht.
challenge-seat-kept = Den letzten Platz halte ich für eine Herausforderung frei. Kommt niemand, kannst du ihn haben.
challenge-wait = Wir warten noch auf jemanden. Vorher starten kann nur, wer die Person herausgefordert hat.
