### Le bonjour, l’aide, les commandes et les règles.

hello = Bonjour ! J’apporte des jeux de société pour jouer ici en famille, un tour dès qu’on a un moment. On joue ?
no-table = { $title } : personne n’y joue ici pour l’instant. On commence ?
help = J’apporte ici deux jeux de société pour la famille : { $commands }. Lances-en un ci-dessous, et joue ton tour dès que tu as un moment. Je lance le dé et je te dis quand c’est à toi.
button-more-commands = Voir la suite

command-new = commencer une partie
command-today = la course du jour, à jouer quand on veut
command-board = revoir le plateau
command-ahead = jouer tes prochains tours d’avance, avant de partir
command-rules = comment on joue
command-help = ce que je sais faire
command-name = mettre un prénom sur une place, si vous partagez un téléphone
command-seat = céder ta place à quelqu’un ou à l’ordi
command-undo = demander à annuler ton dernier coup
command-skip = faire jouer l’ordi pour quelqu’un qui n’est pas là
command-resign = quitter la partie
command-end = arrêter la partie pour tout le monde
command-text = voir le plateau en texte, ou de nouveau en image
command-games = les parties qui t’attendent
command-stats = qui a gagné combien de fois
command-export = le relevé de la dernière partie, dans un fichier
command-invite = avoir un code pour jouer avec une autre discussion
command-join = utiliser le code d’une autre discussion
command-unlink = couper le lien avec une autre discussion
command-settings = rappels, heures calmes et langue
command-language = changer de langue
command-zone = choisir le fuseau horaire
command-calls = savoir en privé quand c’est à toi
command-mute = couper ou remettre tes rappels
command-forget = t’effacer de ce bot, ou effacer un enfant qui joue sur ton téléphone
command-privacy = ce que je garde, et qui me gère

argument-forget = Un prénom, pour n’effacer qu’une personne qui joue sur ton téléphone (facultatif)
argument-new = Ton propre fichier de plateau (facultatif)
argument-opponent = Quelqu’un à défier : je l’appelle et je lui garde une place (facultatif)
argument-today = Un prénom, pour quelqu’un d’autre sur ce téléphone (facultatif)
argument-name = Le prénom, ou un rôle puis le prénom
argument-join = Le code de l’autre discussion, ou une place ici
argument-zone = Une ville, l’heure qu’il est chez toi ou un décalage : Paris, 14h35, UTC+1

legend-alt = Les éléments du plateau, numérotés comme dans le texte.

gingerbread-rules =
    Gretel ① et Hansel ② veulent sortir ; la Sorcière ③ les poursuit. Un enfant suffit pour jouer.

    Je lance le dé ⑨. Va sur la prochaine case de sa couleur, dans le sens que tu veux : touche sa lettre ⑧. Seule la case d’arrivée compte. ⚠️ ou un numéro zébré : la Sorcière peut y venir à son tour.

    Il faut les trois clés ④ pour aller vers la Sortie ⑦ ; là, fais { $colours } pour t’échapper. Les enfants suivent les flèches ⑥, et attendent s’ils sont bloqués. La Sorcière va dans les deux sens.

    Sur un balai ⑤, tu peux voler presque partout, même jusqu’à une clé.

    Un enfant sur la case de la Sorcière est attrapé, peu importe qui a bougé. Elle gagne si elle les attrape tous ; les enfants, si l’un s’échappe. Avec « Capture : départ », la première capture renvoie l’enfant au départ, et la deuxième finit la partie. Ses filets comptent les captures qui lui manquent, et ↩ montre qui a dû repartir.

rally-rules =
    Mène ton tapis ① aux châteaux ②, dans l’ordre de ta carte aux trésors ⑤. Pour gagner, ramasse tous tes trésors avant les autres.

    Tu as cinq cartes de vol ④, qui se tournent dans les quatre sens. Les lettres ⑥ montrent où elles te mènent : touche celle où tu veux te poser. Une carte jouée reste retournée jusqu’à ce que tu aies joué les cinq.

    Si tu fonces dans d’autres tapis, tu les pousses. Aucun tapis ne peut quitter le ciel. Si tu ne peux pas voler du tout, tu rends une carte.

    Certaines cases cachent un trou d’air ③. On le survole sans danger, mais un tapis qui s’y arrête tombe jusqu’à une case normale ou un autre tapis.

    Arrête-toi sur ton prochain château pour prendre son trésor : en volant, en tombant ou parce qu’on te pousse, tout compte.
