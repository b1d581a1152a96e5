### Réponses privées. Telegram en montre 200 caractères au plus.

done = C’est fait.
board-coming = Le plateau arrive dans la discussion.
board-wait = C’est noté ! Cette discussion a atteint sa limite de messages : le prochain plateau arrive dans { $seconds ->
        [one] une seconde.
       *[other] { $seconds } secondes.
    }
menu-wait = Un instant : réessaie dans { $seconds ->
        [one] une seconde.
       *[other] { $seconds } secondes.
    }
not-saved = Pas enregistré, réessaie dans un instant. Rien n’a changé.
went-wrong = J’ai eu un petit souci. Réessaie, s’il te plaît.
not-allowed = Ce bot est privé et ne joue pas dans cette discussion. La personne qui le gère peut ajouter l’identifiant { $id } à sa liste.
too-fast = Ça fait beaucoup d’un coup ! Laisse-moi une minute.
double-tap = On dirait un double appui, alors seul le premier compte. Si c’était voulu, appuie encore.
too-many-tables = Tu as déjà { $limit } parties ouvertes. Il faut d’abord en finir ou en arrêter une.
anonymous = Tu écris en anonyme, alors je ne sais pas qui tu es. Utilise les boutons, ou écris sous ton nom.
cannot-post = Je ne peux pas écrire dans ce salon. Les admins peuvent m’accorder « Voir le salon » et « Envoyer des messages » (dans un fil : « Envoyer des messages dans les fils »).
unknown-command = Je ne connais pas « { $word } ». « { $command } help » montre ce que je sais faire.
misspelt-command = Je ne connais pas « { $word } ». Tu voulais dire « { $command } { $likely } » ?

old-board = Ce bouton vient d’un ancien plateau. Cherche mon dernier message, ou redemande-le avec « { $command } board ».
already-moved = Tu as déjà joué. Le dernier plateau est plus bas.
game-over = Cette partie est finie. « { $command } board » montre celle en cours ou en propose une nouvelle.
game-broken = Je n’arrive pas à relire les coups de cette partie, elle ne peut donc pas continuer. Pardon ! Tout le monde peut l’arrêter avec « { $command } end ».
not-your-turn = Pas encore : c’est à { $role } de jouer.
onlooker = Tu regardes cette partie, et c’est à { $role } de jouer. Tu pourras jouer la prochaine !
join-first = Prends d’abord une place avec « { $join } ».
players-only = Il faut jouer dans cette partie pour faire ça.
already-started = Cette partie a déjà commencé.
not-started = Cette partie n’a pas encore commencé.
already-settled = C’est déjà réglé.
table-exists = Ce jeu est déjà ouvert ici. Le revoilà ; « { $command } end » arrête la partie.
table-in-the-way = Ce jeu est déjà ouvert ici. Finissez d’abord la partie, ou arrêtez-la avec « { $command } end ».
rematch-begun = La revanche a déjà commencé.
rematch-blocked = Une des discussions de cette table a une autre partie ouverte. « { $command } new » en lance une ici.
no-finished-game = Aucune partie n’a encore été finie ici.
export-running = Cette partie est en cours. J’enverrai son relevé quand elle sera finie.
replay-coming = Je prépare le film. Il arrive dans un instant.
upload-failed = Je n’ai pas pu récupérer ce fichier. Renvoie-le, s’il te plaît.
upload-too-slow = Ce plateau est trop long à vérifier. Essaie avec un plus petit, ou renvoie-le plus tard.

seat-yours = Tu joues déjà { $role }.
seat-taken = Quelqu’un d’autre joue { $role }.
seat-not-yours = Ce n’est pas toi qui joues { $role }.
seat-not-former = Tu as quitté une place dans cette partie : tu ne peux reprendre que celle-là.
name-how = Dis-moi qui joue là, comme ceci : « { $command } name Léa », ou « { $command } name { $example } Léa ».
named = C’est maintenant { $name } qui joue { $role }.

undo-too-late = Tu ne peux annuler que ton dernier coup. Si d’autres jouent, c’est seulement avant le choix du coup suivant.
undo-found-secret = Ce coup, ou un des suivants, a dévoilé quelque chose de caché : on ne peut plus l’annuler.
undo-waiting = Tu as déjà demandé. On attend la réponse.
undo-not-judge = C’est à la personne qui joue ensuite de décider.
nobody-absent = On n’attend personne d’autre pour l’instant.
absent-too-soon = Encore un peu de patience. Tu pourras faire jouer ce tour à sa place dans { $hours ->
        [one] une heure.
       *[other] { $hours } heures.
    }
end-waiting = Tu as déjà dit oui. On attend la réponse des autres.
end-not-yours = Pour arrêter cette partie, il faut y jouer ou être admin, sauf si rien n’y a bougé depuis { $days ->
        [one] un jour.
       *[other] { $days } jours.
    }

link-full = Une table peut être dans { $limit } discussions au plus.
code-how = Ajoute le code de l’autre discussion, comme ceci : « { $command } join ABCD-2345 ». Pour prendre une place ici, touche « Je joue… » sous le plateau.
code-wrong = Ce code ne marche pas. Un code sert une fois et dure un jour ; « { $command } invite » dans l’autre discussion en donne un nouveau.
code-guesses = Trop de codes faux. Réessaie dans une heure.
code-same-chat = Cette discussion a déjà cette table. Utilise le code dans l’autre.
not-linked = Cette partie n’est reliée à aucune autre discussion.
not-your-card = Cette question est pour quelqu’un d’autre.

muted = Je ne t’enverrai plus de rappels. « { $command } mute » les remet.
unmuted = Je t’envoie de nouveau des rappels.
language-set = Ici, je parlerai français.
language-set-own = Ce qui n’est que pour toi sera en français.
zone-set = Fuseau horaire : { $zone }. Merci !
zone-unknown = Je ne connais pas cet endroit. Essaie une grande ville proche, comme « { $command } zone Paris », ou l’heure qu’il est chez toi, comme « { $command } zone 14h35 ».

game-unknown = Je ne trouve plus cette partie ici.
posted-already = C’est déjà dans la discussion, depuis moins d’une heure.
board-refused = Cette discussion a refusé mon message habituel, alors voici juste les boutons.
too-many-games = Ça fait { $limit } parties en un jour ! La prochaine, ce sera pour demain.
too-many-uploads = Je vérifie { $limit } plateaux par jour et par personne. Envoie celui-ci demain.
too-many-boards = Je garde { $limit } plateaux par personne, et tu as atteint cette limite. Tu peux toujours jouer sur les tiens.
upload-anonymous = Pour envoyer un plateau, écris sous ton nom.
news-undo-lapsed = La partie a continué : ce coup ne peut plus être annulé.
board-not-yours = Ce plateau est à quelqu’un d’autre.
