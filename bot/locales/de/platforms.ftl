### Was ein Adapter von sich aus sagt.

card-is-there = Das ist schon offen: Schau in die letzten Nachrichten hier.
use-the-comments = Gespielt wird in den Kommentaren, nicht im Kanal selbst. Schreib den Befehl in die Kommentare unter einem Beitrag. Dafür muss ich in der Diskussionsgruppe des Kanals sein.
