### La table avant le départ, et ses options.

computer-at = ordi ({ $level })
seat-free = libre
no-computer = pas d’ordi

gingerbread-pitch = Trouve trois clés et sors avant que la Sorcière t’attrape !
rally-pitch = Fais la course aux trésors en tapis volant, et gare aux trous d’air !

lobby-empty = Prends une place avec « Je joue… », puis touche « Lancer ».
lobby-alone = { $who }, touche « Lancer » ou attends les autres. Les boutons du haut changent ton rôle.
lobby-room = { $who }, touche « Lancer » quand tu veux. Il reste de la place.
lobby-company = { $who }, tu as de la compagnie ! Touche « Lancer » quand tout le monde est là.
lobby-full = { $who }, la table est complète. Touche « Lancer ».
lobby-sharing = { $who } { $count ->
        [one] a
       *[other] ont
    } plus d’une place. Un téléphone pour deux ? « { $command } name Léa » met un prénom sur la dernière place prise. Pour en rendre une : « Options », puis « Places ».
sides-changed = Tu joues maintenant { $role }. À deux sur un téléphone ? Touche « Options », puis « Places ».

lobby-fills = Si on lance maintenant, l’ordi joue { $roles }.
about-gentle = Un 🐣 poussin peut battre l’ordi gentil.
about-clever = L’ordi malin fait réfléchir.
about-fierce = L’ordi féroce ne se trompe presque jamais.

lobby-length-ahead = ⏱ Environ { $turns } tours par personne : d’une traite, ou souvent en un jour si on joue d’avance.
lobby-length = ⏱ Environ { $turns } tours par personne : d’une traite, ou à peu près { $days ->
        [one] un jour
       *[other] { $days } jours
    } en jouant de temps en temps.
lobby-length-unknown = ⏱ Je ne sais pas combien de temps dure une partie sur ce plateau.

options-title = { $title } : options
options-tip = Touche une option pour la changer.
options-computer = Où l’ordi doit-il jouer, et à quel niveau ? Touche une place jusqu’à ce que ça te convienne.
options-seats = { $name }, tu peux prendre une place de plus pour quelqu’un qui partage ton téléphone, échanger ta place, ou partir.

option-own-board = Plateau : le tien, « { $name } ».
option-own-board-offer = Ou choisis le tien, « { $name } ».
option-own-board-offer-unnamed = Ou choisis le tien.
option-board =
    .button = Plateau : { $value ->
        [large] grand
        [today] du jour
        [own] le tien
       *[quick] rapide
    }
    .long = Plateau : { $value ->
        [large] le grand, pour une partie plus longue.
        [today] le nouveau, celui de la course du jour.
       *[quick] le rapide.
    }
option-first =
    .button = Début : { $value ->
        [lot] au sort
       *[other] { $role }
    }
    .long = Premier coup : { $value ->
        [lot] tiré au sort.
       *[other] { $role }.
    }
option-keys =
    .button = Clés : { $value ->
        [shared] communes
       *[own] séparées
    }
    .long = Clés : { $value ->
        [shared] une clé compte pour les deux enfants.
       *[own] chaque enfant doit avoir les trois.
    }
option-ending =
    .button = Fin : { $value ->
        [all] maison vide
       *[first] 1re évasion
    }
    .long = Fin : { $value ->
        [all] on joue jusqu’à ce que la maison soit vide ; qui s’échappe gagne.
       *[first] la première évasion fait gagner les deux enfants.
    }
option-caught =
    .button = Capture : { $value ->
        [back] départ
       *[out] fini
    }
    .long = Capture : { $value ->
        [back] retour au départ, avec ses clés ; la deuxième finit la partie.
       *[out] l’enfant est hors jeu.
    }
option-treasures =
    .button = Trésors : { $value }
    .long = Trésors pour gagner : { $value ->
        [2] deux, une partie très courte.
        [3] trois, une partie courte.
       *[other] les quatre.
    }
option-sky =
    .button = Trous : { $value ->
        [open] visibles
        [memory] mémoire
       *[marked] marqués
    }
    .long = Trous d’air : { $value ->
        [open] tous visibles dès le début.
        [memory] cachés, et montrés un seul tour de table une fois trouvés.
       *[marked] cachés au début, marqués une fois trouvés.
    }
option-ahead =
    .button = D’avance : { $value ->
        [off] non
       *[on] oui
    }
    .long = Jouer d’avance : { $value ->
        [off] non, on attend son tour pour jouer.
       *[on] tu peux jouer tes prochains tours avant de partir.
    }

button-start = ▶ Lancer
button-options = Options…
button-lobby-seats = Places…
button-extra-seat = Jouer aussi { $role }
button-swap = Échanger : { $role }
button-leave-role = Laisser { $role }
button-done = OK
