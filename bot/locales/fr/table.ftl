### Les plateaux et leurs boutons, pour tous les jeux.

computer = ordi
level-gentle = gentil
level-clever = malin
level-fierce = féroce
nameless = quelqu’un

turn-yours = { $who }, à toi !
turn-reminder = { $who }, c’est encore à toi.
turn-thinking = { $who } réfléchit…
turn-free = { $who } doit jouer, mais sa place est vide. Qui la prend ?
story-role = { $role }
story-cut = …
sum-whole-game = Toute la partie :
sum-latest = { $count ->
        [one] Au dernier tour :
       *[other] Les { $count } derniers tours :
    }
sum-stretch = { $count ->
        [one] À ce tour-là :
       *[other] Ces { $count } tours-là :
    }
elsewhere = Ailleurs…
hint = Essaie « { $move } » : { $why }.
hint-page = Son bouton est maintenant sous le plateau.
lacks-files = Je ne peux pas envoyer d’images ici, alors voici le plateau en texte. Les admins peuvent m’autoriser à joindre des fichiers et des photos.

news-seat-taken = { $who } rejoint la partie.
news-seat-open = Plus personne ne joue { $role }. Qui veut la place ?
news-seat-computer = L’ordi joue maintenant { $role }.
news-covered = { $who } n’était pas là, alors les autres ont fait jouer l’ordi.
news-taken-back = { $who } annule son dernier coup.
news-playing-on = Quelqu’un veut encore jouer, alors la partie continue.
news-move-stands = Le coup reste joué.

ask-undo = { $asker } a touché le mauvais bouton et aimerait annuler son coup. { $judge }, d’accord ?
ask-end = { $agreed } { $count ->
        [one] aimerait
       *[other] aimeraient
    } arrêter la partie. { $waiting }, d’accord ?
ask-left-alone = { $who }, il n’y a plus personne en face. Prendre la victoire, ou continuer contre l’ordi ?
ask-empty-seat = { $who }, la partie attend que quelqu’un, ou l’ordi, prenne cette place.
ask-offered = { $name } aimerait céder { $role } à quelqu’un d’autre.

ended-won = { $who } { $count ->
        [one] gagne !
       *[other] gagnent !
    }
ended-drawn = Match nul !
ended-resigned = L’autre camp a quitté la partie.
ended-thanks = Merci d’avoir joué, { $who } !
series = Après { $games } parties : { $score }.
ended-agreed = La partie s’arrête d’un commun accord.
ended-admin = Les admins ont arrêté cette partie.
ended-idle = Plus personne ne jouait, alors cette partie est arrêtée.
ended-expired = Personne n’a lancé cette partie, alors je l’ai rangée.
ended-stalled = Cette partie tournait en rond : match nul.
ended-broken = Cette partie ne pouvait pas continuer, elle est arrêtée.
replay-caption = Toute la partie, encore une fois.
replay-shortened = La partie était longue, alors le film saute quelques coups.
export-caption = Le relevé de votre dernière partie finie. « gingerbread replay » sait le lire.
last-game = Vous pouvez aussi faire la revanche de votre dernière partie ({ $title }), ou en voir le film.

button-new = Jouer : { $title }
button-join = Je joue { $role }
button-computer = Ordi…
button-to-computer = L’ordi joue { $role }
button-back = ‹ Retour
button-hint = 💡 Idée
button-more = Plus…
button-rematch = Revanche
button-replay = 🎬 Film
button-undo = ↩ Annuler
button-undo-yes = Oui, annuler
button-undo-no = Garder le coup
button-end = Tout arrêter
button-end-yes = Oui, arrêter
button-end-no = Continuer
button-take-win = 🏆 Gagner
button-against-computer = Jouer contre l’ordi
button-cover = Jouer ce tour à sa place
button-rules = Règles
button-text = En texte
button-picture = En image
button-map = Plan écrit
button-next-page = Page { $page } sur { $pages } ›
button-seats = Places
button-settings = Réglages
button-resign = Quitter
button-resign-role = Quitter : { $role }
button-offer = Céder { $role }
button-keep = Garder { $role }
button-close = Fermer
button-cancel = Annuler

more = { $title } : que veux-tu faire ?
seats = Cède ta place à quelqu’un (tu continues de jouer en attendant), donne une place à l’ordi, ou reprends-en une.
seats-none = Il n’y a pas de place pour toi pour l’instant. Quelqu’un peut te céder la sienne.
levels = Quel niveau pour l’ordi ? Le gentil fait des erreurs, le malin fait réfléchir, le féroce ne se trompe presque jamais.
ask-resign = { $name }, tu veux quitter la partie ? Ta place restera libre pour quelqu’un d’autre.
ask-end-sure = Arrêter cette partie sans que personne gagne ? Les autres doivent être d’accord.
ask-end-now = Arrêter cette partie maintenant, sans que personne gagne ? C’est définitif.
ask-end-here = Retirer cette discussion de la partie ? Ses places se libèrent, et les autres discussions gardent la table.

sum-line = { $who } : { $what }.
sum-turns = { $count } { $count ->
        [one] tour
       *[other] tours
    }
watch-caption = { $who }, voici ce qui s’est passé depuis ton dernier choix :
watch-caption-onlooker = Les derniers coups :
sum-last = À la fin : { $told }
watch-nothing = Il ne s’est rien passé depuis ton dernier coup.
