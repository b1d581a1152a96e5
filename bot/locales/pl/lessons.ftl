### Mówione raz, przy pierwszym spotkaniu. Każde zdanie mieści się w jednej linijce telefonu.

gingerbread-lesson-broom = Miotłą 🧹 dolecisz nawet po klucz!
gingerbread-lesson-risk = Na ⚠️ może cię złapać Baba Jaga.
rally-lesson-pocket = Staniesz w dziurze 🌀, to spadniesz.
rally-lesson-push = Dywan pcha 💥 inne na swojej drodze.
