### Kommt einmal, wenn jemand einer Sache zuerst begegnet. Jeder Satz passt in eine Handyzeile.

gingerbread-lesson-broom = Der Besen 🧹 fliegt sogar zum Schlüssel!
gingerbread-lesson-risk = Auf ⚠️ kann dich die Hexe fangen.
rally-lesson-pocket = Hältst du im Luftloch 🌀, fällst du.
rally-lesson-push = Ein Teppich schubst 💥 andere weg.
