### Befehle, wie man sie eintippt.

which-game = Welches Spiel?
no-tables = Hier spielt gerade niemand. Wollen wir?
ask-again = Das ist eine Weile her, und ich habe es nicht mehr. Schick es bitte noch mal.
unknown-short-command = «{ $word }» kenne ich nicht. /help zeigt, was ich kann.

button-add-to-group = Zur Telegram-Gruppe holen
button-copy = Befehl kopieren
code-shape = Das ist kein richtiger Code. Ein Code hat acht Buchstaben und Ziffern, wie ABCD-2345, und nie 0, 1, I, L oder O.
join-which = Welchen Platz möchtest du? Hast du einen Code aus einem anderen Chat, schick ihn so: «{ $command } join ABCD-2345».

zone-which = Das passt zu mehreren Zeitzonen. Welche zeigt deine Uhrzeit?
zone-set-by-clock = Zeitzone: { $zone }. Gibt es bei dir Sommer- und Winterzeit, nenn mir lieber deine Stadt.

file-offer = Das ist ein Brett für { $title }. Wollen wir darauf spielen?
file-offer-named = Das ist «{ $name }», ein Brett für { $title }. Wollen wir darauf spielen?
button-play-on-it = Darauf spielen
file-no-board = Diese Datei ist kein Brett.
file-is-picture = Das ist ein Bild, daraus kann ich kein Brett machen: Ein eigenes Brett ist eine Textdatei. Wollen wir auf einem von meinen spielen?
option-own-board-unnamed = Brett: dein eigenes.

## Was man eintippen kann, durch Kommas getrennt. Die Wörter jeder Sprache gelten in jedem Chat.
## Groß und klein, Umlautpunkte, Leer- und Satzzeichen sind egal.

typed-polite = bitte, danke, danke schön, vielen Dank
typed-with = mit, gegen
typed-filler = ein, eine, einen, der, die, das, den, mein, meine, meinen, unser, mir, uns, Spiel, Partie, lass uns, lasst uns, zeig, zeige, zeigen, ändern, jetzt, mal, noch mal, Zug, letzten
typed-whole-game = das, die, dieses, diese, mein, unser, Spiel, Partie, jetzt
typed-as = als, ist, für, spielt
# Um einen Namen herum, aber kein Teil davon.
typed-race = Rennen, das Rennen, ein Rennen, mein Rennen, Tagesrennen, Lauf, mein Lauf, Spiel, spielen, starten, neu, jetzt, noch mal, heute, morgen, gestern, Karte, Ergebnisse, Rangliste, Hilfe, meine Tochter, mein Sohn, meinen Sohn, mein Kind, Tochter, Sohn
# Wörter, nach denen ein Name anders endet. Im Deutschen gibt es keine.
typed-declining = {""}
typed-me = ich, mich, mich selbst
typed-and = und

typed-gingerbread = Knusperhaus, Knusperhaeuschen, Hexenhaus, Hexenhäuschen, Lebkuchenhaus
typed-rally = Rallye, Teppichrennen

typed-new = neu, neues Spiel, neue Partie, neue Runde, spielen, noch mal spielen
typed-start = starten, anfangen, beginnen, los geht’s
typed-today = heute, Rennen, Tagesrennen
typed-board = Brett, Spielbrett, Spielfeld, Spielplan
typed-ahead = vorab, vorab ziehen, vorziehen, im Voraus
typed-rules = Regeln, Spielregeln, Anleitung
typed-name = umbenennen, benennen
typed-seat = Platz, Plätze
typed-undo = zurück, Zug zurück, zurücknehmen, rückgängig, vertippt
typed-skip = überspringen, Zug überspringen
typed-resign = aufgeben, aussteigen, ich gebe auf
typed-end = beenden, Spiel beenden, Spiel abbrechen
typed-text = als Text, als Bild, Bild
typed-games = Spiele, meine Spiele
typed-stats = Statistik, Siege, Punkte
typed-export = exportieren, Protokoll
typed-invite = einladen, Einladung
typed-join = beitreten, mitspielen, mitmachen
typed-unlink = trennen, Verbindung trennen
typed-settings = Einstellungen, einstellen, Optionen
typed-language = Sprache
typed-zone = Zeitzone, Uhrzeit, Stadt
typed-calls = ruf mich, ruf mich privat
typed-mute = stumm, stummschalten, nicht erinnern
typed-forget = vergiss mich, meine Daten löschen
typed-privacy = Datenschutz
typed-help = Hilfe, Befehle

typed-role-gretel = Gretl
typed-role-hansel = Haensel, Hänsl
typed-role-witch = eine Hexe, Knusperhexe
typed-role-red = roter Teppich, der rote Teppich, den roten Teppich
typed-role-blue = blauer Teppich, der blaue Teppich, den blauen Teppich
typed-role-green = Gruen, grüner Teppich, der grüne Teppich, den grünen Teppich
typed-role-yellow = gelber Teppich, der gelbe Teppich, den gelben Teppich
