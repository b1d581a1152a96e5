### Co adapter mówi sam od siebie.

card-is-there = To już otwarte: zobacz ostatnie wiadomości.
use-the-comments = Gramy w komentarzach, a nie na samym kanale. Wpisz komendę w komentarzu pod dowolnym postem. Muszę do tego być w grupie dyskusyjnej kanału.
