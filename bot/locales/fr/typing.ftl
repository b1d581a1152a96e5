### Les commandes, comme on les écrit.

which-game = Quel jeu ?
no-tables = Personne ne joue ici pour l’instant. On commence ?
ask-again = Ça date un peu, et je ne l’ai plus. Renvoie-le, s’il te plaît.
unknown-short-command = Je ne connais pas « { $word } ». /help montre ce que je sais faire.

button-add-to-group = Ajouter à un groupe Telegram
button-copy = Copier la commande
code-shape = Ce n’est pas tout à fait un code. Un code a huit lettres et chiffres, comme ABCD-2345, et jamais de 0, 1, I, L ou O.
join-which = Quelle place veux-tu ? Si tu as le code d’une autre discussion, envoie-le comme ceci : « { $command } join ABCD-2345 ».

zone-which = Plusieurs fuseaux correspondent. Lequel donne ton heure ?
zone-set-by-clock = Fuseau horaire : { $zone }. Si on change d’heure chez toi au printemps et en automne, dis-moi plutôt ta ville.

file-offer = C’est un plateau pour { $title }. On joue dessus ?
file-offer-named = C’est « { $name } », un plateau pour { $title }. On joue dessus ?
button-play-on-it = Jouer sur ce plateau
file-no-board = Ce fichier n’est pas un plateau.
file-is-picture = C’est une image, et je ne peux pas en faire un plateau : un plateau à toi, c’est un fichier texte. On joue sur un des miens ?
option-own-board-unnamed = Plateau : le tien.

## Ce qu’on peut écrire, séparé par des virgules. Un mot compte en anglais, et dans la langue de la
## personne ou de la discussion.
## Majuscules, accents, espaces et ponctuation ne comptent pas.

typed-polite = s’il te plaît, s’il vous plaît, stp, svp, merci
typed-with = avec, contre
typed-filler = un, une, le, la, les, mon, ma, mes, notre, moi, nous, jeu, partie, je veux, montre, montrer, voir, changer, changer de, maintenant, encore, coup, tour, dernier
typed-whole-game = le, la, ce, cette, ma, notre, jeu, partie, maintenant
typed-as = est, c’est, pour, joue, comme, en tant que
# Autour d’un prénom, sans en faire partie.
typed-race = course, courses, la course, une course, ma course, du jour, jeu, partie, jouer, commencer, nouvelle, maintenant, encore, aujourd’hui, demain, hier, fiche, résultats, classement, aide, ma fille, mon fils, mon enfant
# Les mots après lesquels un prénom change de terminaison. Le français n’en a pas.
typed-declining = {""}
typed-me = moi, moi-même
typed-and = et

typed-gingerbread = pain d’épices, pain d’épice
typed-rally = rallye, tapis volant, tapis volants

typed-new = nouveau, nouvelle, nouvelle partie, nouveau jeu, jouer, rejouer, on joue
typed-start = commencer, démarrer, c’est parti
typed-today = aujourd’hui, course, course du jour
typed-board = plateau, plateau de jeu
typed-ahead = d’avance, à l’avance, jouer d’avance, jouer à l’avance
typed-rules = règles, règle, règles du jeu, comment jouer
typed-name = nom, prénom, renommer
typed-seat = place, places
typed-undo = annuler, annuler mon coup, retour, oups
typed-skip = passer, passer le tour, sauter le tour
typed-resign = abandonner, j’abandonne, quitter la partie
typed-end = arrêter la partie, terminer la partie, annuler la partie, annuler partie, annuler cette partie, tout arrêter
typed-text = texte, en texte, en image
typed-games = parties, mes parties
typed-stats = statistiques, victoires, palmarès
typed-export = exporter, relevé
typed-invite = inviter
typed-join = rejoindre
typed-unlink = délier, couper le lien
typed-settings = réglages, paramètres
typed-language = langue
typed-zone = fuseau, fuseau horaire, heure, ville
typed-calls = appels, appelle-moi
typed-mute = sourdine, couper les rappels, couper mes rappels
typed-forget = oublie-moi, effacer mes données
typed-privacy = confidentialité, vie privée
typed-help = aide, commandes

typed-role-gretel = Grethel
typed-role-hansel = Hänsel
typed-role-witch = une sorcière
typed-role-red = le rouge, tapis rouge, le tapis rouge
typed-role-blue = le bleu, tapis bleu, le tapis bleu
typed-role-green = le vert, tapis vert, le tapis vert
typed-role-yellow = le jaune, tapis jaune, le tapis jaune
