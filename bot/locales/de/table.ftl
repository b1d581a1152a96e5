### Bretter und ihre Knöpfe, für alle Spiele.

computer = Computer
level-gentle = lieb
level-clever = schlau
level-fierce = knallhart
nameless = jemand

turn-yours = { $who }, du bist dran!
turn-reminder = { $who }, du bist noch dran.
turn-thinking = { $who } überlegt…
turn-free = { $who } ist dran, aber der Platz ist leer. Wer mag?
story-role = { $role }
story-cut = …
sum-whole-game = Im ganzen Spiel:
sum-latest = { $count ->
        [one] Im letzten Zug:
       *[other] Die letzten { $count } Züge:
    }
sum-stretch = { $count ->
        [one] In diesem Zug:
       *[other] Diese { $count } Züge:
    }
elsewhere = Woandershin…
hint = Probier «{ $move }»: { $why }.
hint-page = Der Knopf dazu ist jetzt unter dem Brett.
lacks-files = Ich darf hier keine Bilder senden, darum kommt das Brett als Text. Ein Admin kann mir Dateien und Fotos erlauben.

news-seat-taken = { $who } spielt jetzt mit.
news-seat-open = Niemand spielt jetzt { $role }. Wer mag, übernimmt.
news-seat-computer = Der Computer spielt jetzt { $role }.
news-covered = { $who } war weg, also ließen die anderen den Computer ziehen.
news-taken-back = { $who } nimmt den letzten Zug zurück.
news-playing-on = Nicht alle wollen aufhören, also geht es weiter.
news-move-stands = Der Zug gilt.

ask-undo = { $asker } hat sich vertippt und möchte den Zug zurücknehmen. { $judge }, einverstanden?
ask-end = { $agreed } { $count ->
        [one] möchte
       *[other] möchten
    } das Spiel beenden. { $waiting }, einverstanden?
ask-left-alone = { $who }, die Gegenseite ist weg. Gleich gewinnen oder gegen den Computer weiterspielen?
ask-empty-seat = { $who }, das Spiel wartet, bis jemand oder der Computer den Platz übernimmt.
ask-offered = { $name } möchte { $role } an jemand anderen abgeben.

ended-won = { $who } { $count ->
        [one] gewinnt!
       *[other] gewinnen!
    }
ended-drawn = Unentschieden!
ended-resigned = Die Gegenseite ist ausgestiegen.
ended-thanks = Danke fürs Mitspielen, { $who }!
series = Nach { $games } Spielen: { $score }.
ended-agreed = Dieses Spiel wurde gemeinsam beendet.
ended-admin = Ein Admin hat dieses Spiel beendet.
ended-idle = Niemand hat mehr gespielt, darum ist dieses Spiel beendet.
ended-expired = Niemand hat dieses Spiel gestartet, also habe ich es weggeräumt.
ended-stalled = Dieses Spiel hat sich im Kreis gedreht und endet unentschieden.
ended-broken = Dieses Spiel konnte nicht weitergehen und ist beendet.
replay-caption = Das ganze Spiel noch einmal.
replay-shortened = Das war ein langes Spiel, darum lässt der Film ein paar Züge aus.
export-caption = Das Protokoll eures letzten beendeten Spiels. «gingerbread replay» kann es lesen.
last-game = Zu eurer letzten Partie { $title } gibt es auch eine Revanche oder den Film.

button-new = Spielen: { $title }
button-join = Ich bin { $role }
button-computer = Computer…
button-to-computer = Computer spielt { $role }
button-back = ‹ Zurück
button-hint = 💡 Tipp
button-more = Mehr…
button-rematch = Revanche
button-replay = 🎬 Film
button-undo = Zug zurück
button-undo-yes = Zurücknehmen
button-undo-no = Der Zug gilt
button-end = Spiel beenden
button-end-yes = Ja, beenden
button-end-no = Weiter
button-take-win = 🏆 Gewinnen
button-against-computer = Gegen den Computer
button-cover = Computer ziehen lassen
button-rules = Regeln
button-text = Als Text
button-picture = Als Bild
button-map = Plan in Worten
button-next-page = Seite { $page } von { $pages } ›
button-seats = Plätze
button-settings = Einstellen
button-resign = Aufgeben
button-resign-role = Aufgeben: { $role }
button-offer = { $role } abgeben
button-keep = { $role } behalten
button-close = Fertig
button-cancel = Abbruch

more = { $title }: Was möchtest du tun?
seats = Gib deinen Platz an jemanden ab (bis dahin spielst du weiter), überlass einen Platz dem Computer oder übernimm einen.
seats-none = Gerade ist kein Platz für dich frei. Wer mitspielt, kann dir einen abgeben.
levels = Wie gut soll der Computer spielen? Der liebe macht Fehler, der schlaue bringt dich ins Grübeln, der knallharte patzt fast nie.
ask-resign = { $name }, willst du aussteigen? Dein Platz bleibt für jemand anderen frei.
ask-end-sure = Dieses Spiel beenden, ohne dass jemand gewinnt? Die anderen müssen zustimmen.
ask-end-now = Dieses Spiel jetzt beenden, ohne dass jemand gewinnt? Das lässt sich nicht zurücknehmen.
ask-end-here = Diesen Chat aus dem Spiel nehmen? Seine Plätze werden frei, die anderen Chats behalten den Tisch.

sum-line = { $who }: { $what }.
sum-turns = { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
watch-caption = { $who }, das ist seit deinem letzten Zug passiert:
watch-caption-onlooker = Die letzten Züge:
sum-last = Zuletzt: { $told }
watch-nothing = Seit deinem letzten Zug ist nichts passiert.
