### Private Antworten. Telegram zeigt von jeder höchstens 200 Zeichen.

done = Erledigt.
board-coming = Das Brett kommt gleich in den Chat.
board-wait = Alles klar! Dieser Chat ist am Nachrichtenlimit, das nächste Brett kommt in { $seconds ->
        [one] einer Sekunde.
       *[other] { $seconds } Sekunden.
    }
menu-wait = Moment! Tipp bitte in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } noch mal.
not-saved = Nicht gespeichert, versuch es gleich noch mal. Es hat sich nichts geändert.
went-wrong = Bei mir ist etwas schiefgegangen. Versuch es bitte noch mal.
not-allowed = Dieser Bot ist privat und spielt in diesem Chat nicht. Wer ihn betreibt, kann die ID { $id } auf die Liste setzen.
too-fast = Das ist viel auf einmal! Gib mir bitte eine Minute.
double-tap = Das sah aus wie doppelt getippt, also zählt nur das erste Mal. War es Absicht, tipp noch mal.
too-many-tables = Du hast schon { $limit } offene Spiele. Spiel bitte erst eins zu Ende oder brich es ab.
anonymous = Du schreibst anonym, darum weiß ich nicht, wer du bist. Nimm die Knöpfe oder schreib unter deinem Namen.
cannot-post = Ich darf in diesem Kanal nicht schreiben. Ein Admin kann mir «Kanal ansehen» und «Nachrichten senden» erlauben (im Thread: «Nachrichten in Threads senden»).
unknown-command = «{ $word }» kenne ich nicht. «{ $command } help» zeigt, was ich kann.
misspelt-command = «{ $word }» kenne ich nicht. Meinst du «{ $command } { $likely }»?

old-board = Der Knopf gehört zu einem älteren Brett. Such meine neueste Nachricht oder hol sie dir mit «{ $command } board».
already-moved = Du hast schon gezogen. Das neueste Brett steht weiter unten.
game-over = Das Spiel ist vorbei. «{ $command } board» zeigt das laufende oder bietet ein neues an.
game-broken = Ich kann die gespeicherten Züge nicht lesen, darum geht dieses Spiel nicht weiter. Tut mir leid! Alle können es mit «{ $command } end» beenden.
not-your-turn = Noch nicht: { $role } ist dran.
onlooker = Du schaust gerade zu, und { $role } ist dran. Spiel doch nächstes Mal mit!
join-first = Nimm erst mit «{ $join }» Platz.
players-only = Das kann nur, wer hier mitspielt.
already-started = Dieses Spiel läuft schon.
not-started = Dieses Spiel hat noch nicht angefangen.
already-settled = Das ist schon geklärt.
table-exists = Das Spiel ist in diesem Chat schon offen. Hier ist es noch mal; «{ $command } end» beendet es.
table-in-the-way = Das Spiel ist in diesem Chat schon offen. Spielt es erst zu Ende oder beendet es mit «{ $command } end».
rematch-begun = Die Revanche läuft schon.
rematch-blocked = In einem Chat dieses Tisches ist ein anderes Spiel offen. «{ $command } new» startet eins hier.
no-finished-game = Hier wurde noch kein Spiel zu Ende gespielt.
export-running = Dieses Spiel läuft noch. Das Protokoll gibt es, wenn es vorbei ist.
replay-coming = Ich mache gerade den Film. Er kommt gleich in den Chat.
upload-failed = Ich konnte die Datei nicht abrufen. Schick sie bitte noch mal.
upload-too-slow = Dieses Brett zu prüfen dauert mir zu lange. Versuch ein kleineres oder schick es später noch mal.

seat-yours = Du spielst schon { $role }.
seat-taken = Jemand anders spielt schon { $role }.
seat-not-yours = Du spielst nicht { $role }.
seat-not-former = Du hast in diesem Spiel einen Platz aufgegeben und kannst nur dorthin zurück.
name-how = Sag mir, wer dort sitzt, etwa so: «{ $command } name Mia» oder «{ $command } name { $example } Mia».
named = { $name } spielt jetzt { $role }.

undo-too-late = Du kannst nur deinen eigenen letzten Zug zurücknehmen. Spielen andere mit, dann nur, bis der nächste gewählt ist.
undo-found-secret = Dieser Zug oder ein späterer hat etwas aufgedeckt. Darum lässt er sich nicht zurücknehmen.
undo-waiting = Du hast schon gefragt. Die Antwort steht noch aus.
undo-not-judge = Das entscheidet, wer als Nächstes dran ist.
nobody-absent = Wir warten gerade auf niemand anderen.
absent-too-soon = Hab noch etwas Geduld. In { $hours ->
        [one] einer Stunde
       *[other] { $hours } Stunden
    } kannst du diesen Zug dem Computer überlassen.
end-waiting = Du hast schon zugestimmt. Die anderen müssen noch antworten.
end-not-yours = Beenden kann dieses Spiel nur, wer mitspielt oder Admin ist. Alle anderen erst nach { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    } ohne Zug.

link-full = Ein Tisch kann in höchstens { $limit } Chats stehen.
code-how = Schreib den Code aus dem anderen Chat dazu, etwa so: «{ $command } join ABCD-2345». Für einen Platz hier tipp am Brett auf «Ich bin …».
code-wrong = Der Code geht nicht. Ein Code gilt einmal und nur einen Tag lang; «{ $command } invite» im anderen Chat macht einen neuen.
code-guesses = Zu viele falsche Codes. Versuch es bitte in einer Stunde wieder.
code-same-chat = Dieser Chat hat den Tisch schon. Gib den Code im anderen Chat ein.
not-linked = Dieses Spiel ist mit keinem anderen Chat verbunden.
not-your-card = Diese Frage ist für jemand anderen.

muted = Ich erinnere dich nicht mehr. «{ $command } mute» schaltet die Erinnerungen wieder ein.
unmuted = Ich erinnere dich wieder.
language-set = Ich spreche hier jetzt Deutsch.
language-set-own = Was nur du siehst, schreibe ich jetzt auf Deutsch.
zone-set = Zeitzone: { $zone }. Danke!
zone-unknown = Den Ort kenne ich nicht. Versuch die nächste Großstadt, etwa «{ $command } zone Berlin», oder deine Uhrzeit, etwa «{ $command } zone 14:35».

game-unknown = Das Spiel finde ich hier nicht mehr.
posted-already = Das steht schon im Chat und ist noch keine Stunde alt.
board-refused = Dieser Chat nimmt meine übliche Nachricht nicht an, darum hier nur die Knöpfe.
too-many-games = Das sind { $limit } Spiele an einem Tag! Fang das nächste bitte morgen an.
too-many-uploads = Ich prüfe pro Person { $limit } Bretter am Tag. Schick dieses bitte morgen.
too-many-boards = Ich hebe pro Person { $limit } Bretter auf, und so viele habe ich schon von dir. Auf denen kannst du weiter spielen.
upload-anonymous = Schick ein Brett bitte unter deinem eigenen Namen.
news-undo-lapsed = Das Spiel ging weiter, der Zug lässt sich nicht mehr zurücknehmen.
board-not-yours = Das ist nicht dein Brett.
