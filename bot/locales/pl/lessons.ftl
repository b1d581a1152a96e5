### Mówione raz, przy pierwszym spotkaniu. Każde zdanie mieści się w jednej linijce telefonu.

gingerbread-lesson-broom = Miotłą 🧹 dolecisz nawet po klucz!
gingerbread-lesson-risk = Na ⚠️ może cię złapać Baba Jaga.
rally-lesson-pocket = Kto stanie w dziurze 🌀, ten spada.
rally-lesson-push = Dywan może popchnąć 💥 inne dywany.
