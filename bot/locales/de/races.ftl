### Das Tagesrennen.

button-today = { $icon } Tagesrennen
button-today-of = { $icon } Tagesrennen: { $title }
button-play = ▶ Los!
button-race-replay = 🎬 Läufe von gestern { $icon }
button-try-again = Noch mal
button-run-hint = 💡 Tipp (ohne 🥇)
button-my-place = 📍 Mein Rang
button-share = 💬 Teilen
button-copy-line = 📋 Kopie
button-review = 🔍 Rückblick
settings-mornings = Rangliste am Morgen: { $on ->
        [0] aus
       *[1] an
    }
button-mornings = Rangliste…
ask-mornings = Soll ich am Morgen nach einem Rennen die Rangliste schicken?
choice-mornings = { $on ->
        [0] Nein
       *[1] Ja
    }

race-title = { $title }: das Rennen vom { $date }
race-nobody = Noch ist niemand gestartet. Wer fängt an?
race-yesterday = { $title } gestern
race-with-par = { $heading } (Vorgabe: { $par })
race-late = { $score }, verspätet im Ziel
race-streak = 🔥 Dieser Chat ist seit { $count } Tagen jeden Tag am Start.
race-streak-forgiven = 🔥 Die Serie dieses Chats: { $count } Tage.
race-streak-stands = 🔥 Gestern ist niemand gestartet, aber eure Serie von { $count } Tagen hält: Ein Tag Pause pro Woche ist erlaubt.
race-invitation = Das war eine ruhige Woche. Hier ist ein neues Rennen, falls ihr Lust habt. Ich frage nicht noch mal.
race-helped = Mit etwas Hilfe geschafft:
race-others = { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }
feat-first = 🎉 Der erste Sieg für { $who }!
feat-best = ✨ Eine neue Bestleistung für { $who }!
feat-streak = 🔥 Eine Serie von { $count } Tagen für { $who }! Ein Tag Pause pro Woche ist erlaubt.
place-line = { $icon } { $date }, { $name }: { $place ->
        [0] { $result }
       *[other] Rang { $place } von { $count }, { $result }
    }
place-none = Du stehst noch nicht auf dieser Karte. Tipp auf «Los!»
share-line = { $icon } { $title }, { $date }: { $story } { $score }
share-post = { $name } war am Start!
    { $line }
shared = Es steht jetzt im Chat.
shared-already = Diesen Lauf hast du schon geteilt.
race-score = { $tries ->
        [1] { $turns }
       *[other] { $turns } im { $tries }. Versuch
    }
race-under-way = unterwegs
race-unfinished = nicht zu Ende gespielt
race-lost = diesmal nicht geschafft
race-replay-caption = Alle Läufe vom { $date } auf einmal:
race-stats = Tagesrennen{ $count ->
        [0] :
        [1] :
       *[other] , 🔥 Serie von { $count } Tagen:
    }
race-stats-line = { $name }: { $runs ->
        [one] ein Rennen
       *[other] { $runs } Rennen
    }{ $count ->
        [0] {""}
        [1] {""}
       *[other] , Serie von { $count } Tagen
    }{ $best ->
        [none] {""}
       *[other] ; Rekord: { $best }
    }

race-none = Zu diesem Spiel gibt es kein Tagesrennen.
race-over = Das Rennen ist schon weggeräumt. Das neue gibt es mit «{ $command } today».

run-title = { $name } im Rennen vom { $date }{ $tries ->
        [1] {""}
       *[other] , Versuch { $tries } von { $most }
    }
run-ready = Das Rennen für { $name } ist bereit. { $carer }, tipp auf «Los!» und gib das Handy weiter.
run-too-many-names = An einem Handy gehen höchstens { $limit } Läufe am Tag.
run-try-again = Nicht aufgeben! Die Würfel fallen wieder genauso, und du hast noch { $count ->
        [one] einen Versuch.
       *[other] { $count } Versuche.
    }
run-won = 🏆 Geschafft: { $score }!
run-under-par = Damit schlägst du den knallharten Computer: Der brauchte { $par }!
run-at-par = Genau die Vorgabe: Der knallharte Computer brauchte auch { $par }.
run-over-par = Die Vorgabe: { $par }. So lange brauchte der knallharte Computer.
run-lost = Das war der letzte Versuch. Der knallharte Computer brauchte { $par }. Morgen gibt es ein neues Rennen!
run-hinted = Mit Tipp gibt es einen 🌟 statt einer Medaille.
run-sharing = Teilt ihr ein Handy? Mit «{ $command } today Mia» bekommt Mia einen eigenen Lauf.

review = { $best } von { $count } { $count ->
        [one] Entscheidung
       *[other] Entscheidungen
    } { $best ->
        [one] war
       *[other] waren
    } so gut wie beim knallharten Computer.
review-tries = Würfe, die du aus einem früheren Versuch kanntest, bewerte ich nicht.
review-flawless = Mit dem, was du sehen konntest, hätte ich nichts anders gemacht.
review-worst = Dieser Zug hat am meisten gekostet. Du hast «{ $chosen }» gewählt. Besser war «{ $better }»: { $why }.
export-in-private = Das Protokoll eines Rennens verrät den Weg. Frag mich darum in unserem Privatchat danach.
export-run-caption = Das Protokoll deines Rennens vom { $date }. Es verrät den Weg, also zeig es nur denen, die schon fertig sind.

race-finish-first = Das würde dir den Weg verraten. Spiel erst deinen eigenen Lauf zu Ende: «{ $command } games» führt dich hin.
race-barred = Ein Admin hat dich vom Rennen der Gruppe ausgeschlossen.
race-outsider = Dieses Rennen ist nur für seine Gruppe. Gehörst du dazu, schick dort «{ $command } today» und tipp noch mal auf «Los!»
race-old-link = Das war die Karte eines früheren Tages. Für das Rennen mit der Gruppe tipp dort bei der heutigen Karte auf «Los!»; «{ $command } today» in der Gruppe zeigt sie.
run-private = Tipp heute auf 📣, dann kommt { $name } auf die Karte einer Gruppe. Bis dahin sieht die Gruppe dieses Rennen nicht.
run-entered = Dieser Lauf zählt jetzt dort.
button-enter = 📣 Für «{ $chat }»
button-enter-unnamed = 📣 Für Gruppe { $number }
games-run = { $title }: Dein Rennen vom { $date } ist noch nicht zu Ende.
games-run-of = { $title }: { $name } ist mit dem Rennen vom { $date } noch nicht fertig.

button-racers = Am Start…
racers = Mit 🚫 schließt du eine Person vom Rennen aus, samt allen an ihrem Handy. Sie verschwinden von den Karten und aus der Statistik und können hier erst wieder starten, wenn du auf ↩️ tippst.
racers-none = Hier ist noch niemand gestartet.
button-bar = 🚫 { $name }
button-unbar = ↩️ { $name }
race-closed = Die Rangliste dieses Tages steht schon fest.
run-late = Die Rangliste dieses Tages stand schon fest, dieser Lauf war also nur zum Spaß.
racer-barred = Vom Rennen ausgeschlossen. ↩️ macht das rückgängig.
