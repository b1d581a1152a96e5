### Was gespeichert wird, und das Vergessen.

privacy =
    Ich laufe auf dem eigenen Computer der Person, die mich betreibt, und spreche nur mit den Chat-Apps, in denen ich spiele.

    Wenn du spielst, bei einem Rennen mitmachst oder mir privat schreibst, speichere ich deine ID, deinen Namen in jeder Gruppe, deine Spiele, Ergebnisse und Einstellungen und welche Regeln ich dir schon erklärt habe. Ein Kind, das an deinem Handy spielt, speichere ich unter dem Namen, den du eingibst, und dazu, wie viel Hilfe es bekommt. Fordert dich jemand heraus, behalte ich deine ID und deinen Namen, solange ich deinen Platz freihalte. Nachrichten speichere ich nicht. Ein Name ist dort zu sehen, wo er angegeben wurde, und in Chats, die mit diesem Chat einen Tisch teilen.

    Ein eigenes Konto hat nur, wer alt genug dafür ist. Ein kleines Kind spielt am Handy der Eltern.

    «{ $command } forget» löscht deine Daten und die deiner Kinder; steht der Name eines Kindes dahinter, nur dessen Daten. Aus meinen Sicherungen bist du spätestens nach { $backups ->
        [one] einem Tag
       *[other] { $backups } Tagen
    } verschwunden. Werde ich aus einer Gruppe entfernt, lösche ich ihre Daten nach { $kept ->
        [one] einem Tag
       *[other] { $kept } Tagen
    }.
privacy-contact = Fragen oder Probleme? Mich betreibt: { $contact }
privacy-no-contact = Wer mich betreibt, hat keine Adresse hinterlassen. Frag die Person, die mich in euren Chat geholt hat.

ask-forget = { $name }, soll ich dich vergessen? Ich lösche deinen Namen, deine ID, deine Ergebnisse, Rennen und privaten Einstellungen, in allen Chats. Deine Plätze werden frei. Das lässt sich nicht rückgängig machen.
forget-children = Ich vergesse auch alle, die an deinem Handy spielen: { $names }. Soll es nur eine Person sein, schreib ihren Namen hinter «{ $command } forget».
forget-some = { $count ->
        [one] eine Person
       *[other] { $count } Personen
    }
forget-others = { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }
forget-bar = Wo ein Admin dich vom Rennen ausgeschlossen hat, bleibt ein aus deiner ID gebildetes Kennzeichen, damit das weiter gilt.
ask-forget-child = Soll ich { $name } vergessen? Ich lösche den Namen, die Ergebnisse und die Rennen, in allen Chats. Spielt { $name } gerade mit, übernimmst du den Platz. Das lässt sich nicht rückgängig machen.
forget-stays = Der Name verschwindet von meinen aktuellen Karten, andere Nachrichten bleiben stehen. Aus meinen Sicherungen ist er spätestens nach { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    } gelöscht.
forget-whom = An deinem Handy spielt niemand namens «{ $name }», also habe ich nichts gelöscht. Soll ich dich selbst vergessen, schick «{ $command } forget» ohne Namen.
button-forget = Ja, vergiss mich
button-forget-child = Ja, vergessen
nothing-stored = Ich speichere nichts über dich, weder deinen Namen noch deine ID.
forgotten = Erledigt. Ich habe deinen Namen und deine ID gelöscht.
forgotten-child = Erledigt. Ich habe den Namen und seine Ergebnisse gelöscht.
child-forgotten = Diese Person habe ich vergessen.
