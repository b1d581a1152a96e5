### Einstellungen, verbundene Chats und Statistik.

language = Deutsch
    .typed = german deutsch allemand немецкий

settings = Einstellungen für diesen Chat
settings-pace = Erinnerungen: { $pace ->
        [none] keine
        [fast] nach 30 Minuten, 2 und 8 Stunden
        [slow] nach 8 Stunden, einem Tag und 3 Tagen
       *[normal] nach 2, 8 und 24 Stunden
    }
settings-muted = Deine eigenen hast du ausgeschaltet.
settings-quiet = Ruhezeit: { $hours }
settings-needs-zone = Die Ruhezeit gilt, sobald ich die Zeitzone kenne.
button-pace = Erinnern…
ask-pace =
    Wann soll ich erinnern, wenn jemand dran ist?
    Normal: nach 2, 8 und 24 Stunden.
    Früher: nach 30 Minuten, 2 und 8 Stunden.
    Später: nach 8 Stunden, einem Tag und 3 Tagen.
pace = { $pace ->
        [none] Nie
        [fast] Früher
        [slow] Später
       *[normal] Normal
    }
button-quiet = Ruhezeit…
ask-quiet = Wann soll ich leise sein? In dieser Zeit erinnere ich niemanden, und Bretter kommen lautlos an.
button-zones = Zeitzone…
quiet-off = keine
button-zone = Zeitzone: { $zone }
zone-unset = noch keine
button-mute = Mich nicht erinnern
button-unmute = Mich wieder erinnern
button-not-now = Später
button-language = 🌐 Sprache…
ask-language = Welche Sprache soll ich hier mit allen sprechen?
button-own-language = 👤 Nur für mich…
ask-own-language = Welche Sprache soll ich für das nehmen, was nur du siehst, etwa Tipps, Rennen und Rufe?
button-app-language = 📱 Wie in meiner App
button-which-zone = 🕙 Deine Zeitzone?
    .short = 🕙 Zeit?
ask-zone = Welche Stadt hat deine Uhrzeit? Dann kann ich nachts leise sein. Passt keine, schreib deine eigene: «{ $command } Lissabon».
zones = Europe/Berlin Europe/Vienna Europe/Zurich Europe/Luxembourg Europe/London America/New_York

games-none = Kein Spiel wartet auf dich.
games-some = { $count ->
        [one] Ein Spiel wartet
       *[other] { $count } Spiele warten
    } auf dich:
games-more = … und noch { $count }. Frag wieder, wenn du mit diesen fertig bist.
# Steht nur hinter «mit».
games-computer = dem Computer
games-here = in diesem Chat
games-in-private = in unserem Privatchat
games-in-chat = in «{ $name }»
games-elsewhere = in einem anderen Chat
games-wait-turn = du bist dran und spielst { $role } ({ $since })
games-wait-undo = jemand möchte einen Zug zurücknehmen ({ $since })
games-wait-end = jemand möchte das Spiel beenden ({ $since })
games-wait-win = gleich gewinnen oder weiterspielen ({ $since })
games-wait-seat = jemand muss { $role } spielen ({ $since })
games-wait-start = es kann losgehen ({ $since })
games-minutes = { $count ->
        [0] gerade eben
        [one] seit einer Minute
       *[other] seit { $count } Minuten
    }
games-hours = seit { $count ->
        [one] einer Stunde
       *[other] { $count } Stunden
    }
games-days = seit { $count ->
        [one] einem Tag
       *[other] { $count } Tagen
    }
games-private = Das sage ich dir in unserem Privatchat.
button-private = Privatchat öffnen
button-go-to = Zu Nr. { $number }

stats-none = Hier wurde noch kein Spiel zu Ende gespielt. Wer holt den ersten Sieg?
stats-people = { $games ->
        [one] Ein Spiel
       *[other] { $games } Spiele
    } unter euch:
stats-computer = { $games ->
        [one] Ein Spiel
       *[other] { $games } Spiele
    } mit dem Computer:
stats-line = { $wins ->
        [0] { $name }: { $games }-mal gespielt, der erste Sieg kommt noch
       *[other] 🏆 { $name }: { $wins } von { $games } gewonnen ({ $roles })
    }
stats-role = { $wins }× { $role }
stats-outcome-computer = 🤖 Der Computer: { $count } von { $games } gewonnen
stats-outcome-draw = 🤝 Unentschieden: { $count }
stats-unknown = Bei manchen Siegen fehlt der Name: Die Person ist ausgestiegen, wollte vergessen werden oder hat gewonnen, bevor ich mitgezählt habe.
button-stats-everyone = Alle zeigen

invitation =
    Für ein Spiel mit einem anderen Chat, auf Discord oder Telegram, füg mich dort hinzu und schick:

    { $command } join { $code }

    Der Code gilt einmal und nur einen Tag lang. Der andere Chat sieht die Züge und deinen Namen, und die Namen der anderen, sobald sie weiterspielen.
notice-linked = { $title }: Diesen Tisch teilt ihr jetzt mit einem anderen Chat. Beide sehen die Züge und die Namen aller, die weiterspielen. «{ $command } unlink» trennt die Verbindung.
notice-unlinked = { $title }: Dieser Tisch wird nicht mehr geteilt. Er bleibt hier.
notice-one-left = { $title }: Ein Chat hat diesen Tisch verlassen. Mit den übrigen teilt ihr ihn weiter.
notice-parted = { $title }: Die Verbindung aus euren früheren Spielen ist getrennt. Die Spiele bleiben hier, und eine Revanche gilt nur für diesen Chat.
notice-no-files = Ich darf hier keine Dateien senden. Ein Admin kann mir Dateien und Fotos erlauben.
notice-cut-off = { $title }: Die Verbindung ist getrennt, und dieser Chat hat den Tisch verlassen.

faults = Mit diesem Brett kann ich nicht spielen:
faults-more = … und noch { $count }. «gingerbread board check» zeigt alle.

local-people = Mama, Kind, Oma, Opa
local-you = Du bist
local-add = Jemand anders…
local-name = Dein Name
local-send = Senden
local-placeholder = /gingerbread help
local-private = Das siehst nur du
local-offline = Verbinde neu…
local-newer = Zu den neuen Nachrichten
local-which-way = Dorthin führt mehr als ein Weg. Tipp auf einen der markierten Knöpfe.
local-attach = Brettdatei anhängen
local-not-command = Ich lese nur Befehle, etwa «/gingerbread new».
and-more = … und noch { $count }.
comma = ,
labelled = { $label }: { $text }
