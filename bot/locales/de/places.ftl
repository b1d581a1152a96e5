### Wo gespielt wird: fehlende Rechte, Threads, Admins und Publikum.

## Diese IDs stehen in der Datenbank und bleiben so. Telegram zeigt von jedem Text höchstens 200 Zeichen.

lack-rights = Ich konnte nicht in die Gruppe schreiben: Ich darf dort keine Nachrichten senden. Sobald ein Admin es erlaubt, geht das Spiel von selbst weiter.
lack-topic-closed = Ich konnte nicht in das Thema des Spiels schreiben: Es ist geschlossen. Sobald ein Admin es wieder öffnet, geht das Spiel von selbst weiter.
lack-access = Discord lässt mich hier nicht schreiben. Ein Admin kann mir «Kanal ansehen» und «Nachrichten senden» erlauben oder mich in den Thread holen, falls er privat ist. Ich versuche es weiter.
lack-membership = Dieser Server hat meine Befehle, aber ich bin kein Mitglied und kann kein Brett senden. Ein Admin kann mich mit meinem Einladungslink hinzufügen, der den Scope «bot» enthält.
lack-connect = Für den Chat eines Sprachkanals brauche ich das Recht «Verbinden». Ein Admin kann es mir geben, oder ihr spielt in einem Textkanal.
lack-thread-locked = Dieser Thread ist gesperrt, ich kann hier nicht schreiben. Die Moderation kann ihn entsperren.
lack-thread-private = Dieser Thread ist privat und ich bin nicht dabei, darum kann ich kein Brett senden. Erwähne mich hier mit @ und versuch es dann noch mal.
lack-create-threads = Der Tisch hier ist besetzt. Für einen im Thread muss mir ein Admin «Öffentliche Threads erstellen» erlauben. Oder erstell selbst einen Thread und schreib dort «{ $command } new».
lack-send-in-threads = Der Tisch in diesem Kanal ist besetzt. Damit ich dir einen im Thread aufstellen kann, muss mir ein Admin «Nachrichten in Threads senden» erlauben.

## Threads

thread-offer = Ein Spiel in diesem Kanal wartet auf Leute. Tipp an seinem Brett auf «Ich bin …» oder öffne einen eigenen Tisch in einem Thread.
thread-opened = Der Tisch in diesem Kanal ist besetzt, also habe ich dir einen in einem Thread aufgestellt.
thread-exists = Du hast schon einen Tisch in einem Thread.
thread-failed = Der Tisch in diesem Kanal ist besetzt, und ich konnte dir keinen Thread öffnen. Versuch es bitte gleich noch mal.
thread-waiting = { $who } { $count ->
        [one] wartet
       *[other] warten
    } in einem Thread auf Mitspielende. Magst du mitmachen?
thread-seated = Du bist dabei! Du spielst { $role }.
thread-too-late = Der Tisch wartet auf niemanden mehr, aber du kannst einen eigenen haben.
button-sit = Mitmachen
button-own-table = Eigener Tisch
button-to-thread = Zu deinem Tisch

## Admins

admins-only = Das können nur Admins.
settings-admins-only = Nur Admins können die Einstellungen dieses Chats ändern. Über deine Erinnerungen und Rufe bestimmst du weiter selbst.
button-admins = Wer darf ändern…
ask-admins = Wer darf die Einstellungen dieses Chats ändern?
choice-admins = { $on ->
        [1] Admins
       *[0] Alle
    }
button-skip = Zug überspringen
button-free-seat = Platz räumen: { $role } ({ $name })
news-skipped = Ein Admin hat den Computer einmal für { $who } ziehen lassen.
news-seat-freed = Ein Admin hat einen Platz geräumt: Niemand spielt jetzt { $role }. Wer mag, übernimmt.

stats-whole = { $kind ->
        [group] Die ganze Gruppe
       *[server] Der ganze Server
    }
button-stats-here = Nur dieser Chat

## Publikum

board-shown-lately = Ich habe das Brett vor ein paar Minuten geschickt, und es stimmt noch.
board-sent-privately = Ich habe dir das Brett in unseren Privatchat geschickt.
board-needs-private = Du schaust zu, darum schicke ich dir das Brett privat. Öffne unseren Privatchat, tipp auf «Starten» und frag dann hier noch mal.

upload-not-served = Ich komme nicht an die Datei: Dieser Bot nutzt einen eigenen Telegram-Server, der keine herausgibt. Noch mal senden hilft nicht. Wer den Bot betreibt, findet die Lösung im Log.
