### Begrüßung, Hilfe, die Befehle und die Regeln.

hello = Hallo! Ich habe Brettspiele dabei, die ihr als Familie gleich hier spielen könnt: ein Zug, wann immer ihr kurz Zeit habt. Wollen wir?
no-table = Hier spielt gerade niemand { $title }. Wollen wir?
help = Ich habe zwei Familienspiele für diesen Chat dabei: { $commands }. Starte unten eins und zieh, wann immer du kurz Zeit hast. Ich würfle und sage dir, wann du dran bist.
button-more-commands = Mehr Befehle

command-new = ein Spiel anfangen
command-today = das Tagesrennen, das alle spielen, wann sie mögen
command-board = das Brett noch mal zeigen
command-ahead = die nächsten Züge vorab machen, bevor du gehst
command-rules = so wird gespielt
command-help = was ich kann
command-name = einem Platz einen Namen geben, wenn ihr ein Handy teilt
command-seat = deinen Platz an jemanden oder den Computer abgeben
command-undo = fragen, ob du deinen letzten Zug zurücknehmen darfst
command-skip = den Computer ziehen lassen, wenn jemand weg ist
command-resign = aus dem Spiel aussteigen
command-end = das Spiel für alle beenden
command-text = das Brett als Text zeigen oder wieder als Bild
command-games = die Spiele, die auf dich warten
command-stats = wer wie oft gewonnen hat
command-export = das Protokoll des letzten Spiels als Datei
command-invite = einen Code holen, um mit einem anderen Chat zu spielen
command-join = einen Code aus einem anderen Chat einlösen
command-unlink = die Verbindung zu einem anderen Chat trennen
command-settings = Erinnerungen, Ruhezeit und Sprache
command-language = die Sprache ändern
command-zone = die Zeitzone einstellen
command-calls = im Privatchat erfahren, wann du dran bist
command-mute = deine Erinnerungen aus- oder einschalten
command-forget = deine Daten löschen oder die eines Kindes an deinem Handy
command-privacy = was ich speichere und wer mich betreibt

argument-forget = Ein Name, um nur eine Person zu löschen, die an deinem Handy spielt (optional)
argument-new = Eine eigene Brettdatei (optional)
argument-opponent = Wen du herausforderst: Ich rufe die Person und halte ihr einen Platz frei (optional)
argument-today = Ein Name, für jemand anderen an diesem Handy (optional)
argument-name = Der Name, oder eine Rolle und dann der Name
argument-join = Der Code aus dem anderen Chat oder ein Platz hier
argument-zone = Eine Stadt, deine Uhrzeit oder der Abstand zu UTC: Berlin, 14:35, UTC+1

legend-alt = Die Dinge auf dem Brett, nummeriert wie im Text.

gingerbread-rules =
    Gretel ① und Hänsel ② wollen raus, die Hexe ③ jagt sie. Ein Kind reicht zum Spielen.

    Ich werfe den Farbwürfel ⑨. Du ziehst in beliebiger Richtung zum nächsten Feld dieser Farbe: Tipp auf seinen Buchstaben ⑧. Nur wo du landest, zählt. ⚠️ oder eine gestreifte Zahl heißt: Dorthin kann die Hexe im nächsten Zug kommen.

    Erst mit allen drei Schlüsseln ④ darf ein Kind zum Ziel ⑦. Würfle dort { $colours }, und du bist frei. Kinder gehen nur in Pfeilrichtung ⑥ und warten, wenn nichts geht. Die Hexe darf auch andersherum.

    Landest du auf einem Besen ⑤, darfst du fast überallhin fliegen, sogar zu einem Schlüssel.

    Ein Kind auf dem Feld der Hexe ist gefangen, egal wer zog. Fängt sie alle, gewinnt sie; entkommt eins, gewinnen die Kinder. Bei «Gefangen: zurück» muss das Kind beim ersten Fang zum Start, der zweite beendet das Spiel. Ihre Netze zeigen, wie viele Fänge noch fehlen, und ↩ zeigt, wer zurückmusste.

rally-rules =
    Flieg mit deinem Teppich ① die Schlösser ② in der Reihenfolge deiner Schatzkarte ⑤ an. Wer zuerst alle Schätze hat, gewinnt.

    Du hast fünf Flugkarten ④. Jede lässt sich in vier Richtungen drehen. Die Buchstaben ⑥ zeigen, wohin sie dich bringen: Tipp einfach an, wo du landen willst. Eine gespielte Karte bleibt verdeckt, bis alle fünf gespielt sind.

    Fliegst du in andere Teppiche, schubst du sie vor dir her. Kein Teppich darf den Himmel verlassen. Kannst du gar nicht fliegen, gibst du eine Karte ab.

    Manche Felder sind versteckte Luftlöcher ③. Darüberfliegen ist sicher. Wer aber in einem anhält, fällt bis zu einem normalen Feld oder auf einen anderen Teppich.

    Halte auf deinem nächsten Schloss, und sein Schatz gehört dir, egal ob du geflogen, gefallen oder geschubst worden bist.
