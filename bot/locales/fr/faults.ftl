### Ce qui peut clocher dans un fichier de plateau ou un relevé.

fault-file-too-big = Le fichier dépasse { $limit } ko.
fault-board-too-big = Même sans commentaires ni espaces, le plateau dépasse { $limit } ko. Raccourcis les identifiants des cases, ou mets moins de chemins.
fault-file-too-deep = Le fichier imbrique ses listes et ses tables sur plus de { $limit } niveaux.
fault-file-too-full = Le fichier a trop de clés et de valeurs : la limite est d’environ { $limit }.
fault-file-empty = Le fichier est vide.
fault-file-encoding = La ligne { $line } n’est pas du texte UTF-8 ou UTF-16. Enregistre le fichier en UTF-8.
fault-file-not-text = { $kind ->
        [picture] C’est une image, pas un fichier texte.
        [document] C’est un document ou une archive. Enregistre-le en texte brut.
       *[other] Ce n’est pas un fichier texte.
    }
fault-file-is-json = C’est du JSON, comme le relevé d’une partie. Un plateau est un fichier TOML.
fault-file-syntax = La ligne { $line } n’est pas du { $syntax } valide : { $why ->
        [unclosed] il manque une virgule, un crochet ou un guillemet, là ou juste au-dessus.
        [invalid] il manque une clé ou une valeur, un mot demande des guillemets, comme "red", ou une liste plus haut n’est pas fermée.
        [expected] il faut écrire nom = valeur ou [table], avec les listes entre crochets et # devant une note.
        [cannot] cette clé ou cette [table] existe déjà.
        [illegal] il manque un guillemet.
        [unescaped] entre guillemets, une barre oblique inverse doit être doublée.
       *[other] cherche un signe en trop ou en moins, là ou juste au-dessus.
    }
fault-file-no-table = Le fichier doit contenir un seul objet { $syntax }, avec des clés nommées.
fault-key-missing = Il manque « { $where } ».
fault-key-misspelt = « { $where } » n’est pas une clé connue. Tu voulais dire « { $likely } » ?
fault-key-twice = « { $where } » apparaît deux fois.
fault-too-few = « { $where } » a trop peu d’éléments : il en faut { $limit }.
fault-too-many = « { $where } » a trop d’éléments : la limite est de { $limit }.
fault-too-long = Dans « { $where } », « { $value } » est trop long : { $length } caractères, pour { $limit } au plus.
fault-wrong-kind = « { $where } » doit être { $kind ->
        [text] du texte entre guillemets.
        [whole] un nombre entier.
        [number] un nombre ordinaire.
        [list] une liste entre crochets.
        [table] une table de clés et de valeurs.
       *[other] une valeur d’un autre type.
    }
fault-unknown-word = « { $where } » contient « { $value } », qui n’est pas dans cette liste : { $known }.
fault-listed-twice = « { $where } » contient deux fois « { $value } ».
fault-record-format = Le relevé est au format « { $value } », et cette version lit le format { $known }.
fault-step-malformed = L’étape { $number }, « { $step } », n’existe pas dans ce jeu sur ce plateau. Coups permis ici : { $legal }
fault-step-unknown-card = L’étape { $number }, « { $step } », utilise une carte inconnue. Coups permis ici : { $legal }
fault-step-illegal = L’étape { $number }, « { $step } », est interdite. Coups permis ici : { $legal }
fault-step-after-end = L’étape { $number }, « { $step } », est interdite : la partie est déjà finie.
fault-seats-gingerbread = « seats » doit contenir gretel, hansel ou les deux, puis witch.
fault-unknown-field = « { $where } » nomme la case « { $value } », qui n’est pas dans « fields ».
fault-field-reserved = Aucune case ne peut s’appeler « { $field } » : ce nom est réservé à la Sortie.
fault-field-id = L’identifiant de case « { $field } » doit faire de 1 à { $limit } caractères visibles.
fault-field-far = Les coordonnées de « { $field } » sont trop grandes pour le dessin.
fault-fields-overlap = Les cases « { $first } » et « { $second } » sont l’une sur l’autre. Change un des « at ».
fault-colour-rare = La couleur « { $colour } » est sur le dé : il lui faut au moins deux cases.
fault-start-in-lane = « start.{ $seat } » vaut « { $field } », dans le couloir de sortie : de là, on n’atteint aucune clé.
fault-key-unreachable = Un enfant ne peut pas atteindre la clé sur « { $key } » depuis : { $fields }.
fault-key-in-lane = La clé sur « { $key } » est dans le couloir de sortie, d’où les flèches ne laissent aucun enfant revenir. Déplace la clé, ou ajoute un chemin de retour.
fault-key-in-dead-end = La clé sur « { $key } » est dans une impasse, d’où les flèches ne laissent aucun enfant ressortir. Déplace la clé, ou ajoute un chemin de retour.
fault-door-unreachable = Un enfant ne peut pas atteindre la porte « { $door } » depuis : { $fields }.
fault-trap = Un piège sans issue vers une clé ou vers la porte : { $fields }.
fault-witch-stuck = Sur « { $field } », la Sorcière ne peut pas bouger si le dé donne { $colour }.
fault-sky-size = « size » doit faire de 2 à { $limit } colonnes et rangées.
fault-unknown-cell = « { $where } » contient « { $value } », qui n’est pas une case entre a1 et { $last }.
fault-pockets-count = Sur ce plateau, « pockets » doit être entre 0 et { $limit }.
fault-card-spelling = La carte « { $card } » doit compter de 1 à { $limit } pas parmi U, R, D et L.
fault-cards-alike = Les cartes « { $first } » et « { $second } » sont pareilles quand on les tourne.
fault-card-too-long = La carte « { $card } » ne tient pas sur le plateau.
fault-castle-on-start = Le château « { $treasure } » est sur le cercle de départ { $cell }.
fault-castle-unreachable = Les cartes ne mènent pas au château « { $treasure } », en { $cell }, depuis tous les départs.
fault-pocket-on-castle = Le trou d’air { $cell } est sur un château.
fault-pocket-on-start = Le trou d’air { $cell } est sur un cercle de départ.
fault-pocket-at-bottom = Le trou d’air { $cell } est dans la rangée du bas.
fault-carpets-together = Deux tapis, { $first } et { $second }, partent de la même case, { $cell }.
fault-record-rules = Cette partie a été jouée avec les règles « { $value } », que cette version ne connaît pas.
