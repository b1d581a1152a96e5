### Là où l’on joue : droits manquants, fils, admins et public.

## La base de données contient ces identifiants, qui restent donc tels quels. Telegram montre 200 caractères au plus.

lack-rights = Je n’ai pas pu écrire dans le groupe : je n’ai pas le droit d’y envoyer des messages. Dès que les admins l’autorisent, la partie reprend toute seule.
lack-topic-closed = Je n’ai pas pu écrire dans le sujet de la partie : il est fermé. Dès que les admins le rouvrent, la partie reprend toute seule.
lack-access = Discord m’empêche d’écrire ici. Les admins peuvent m’accorder « Voir le salon » et « Envoyer des messages », ou m’ajouter au fil s’il est privé. Je continue d’essayer.
lack-membership = Ce serveur a mes commandes, mais je n’en suis pas membre : impossible d’envoyer un plateau. Les admins peuvent m’ajouter avec mon lien d’invitation, qui inclut le scope « bot ».
lack-connect = Pour écrire dans un salon vocal, il me faut la permission « Se connecter ». Les admins peuvent me l’accorder, ou vous pouvez jouer dans un salon textuel.
lack-thread-locked = Ce fil est verrouillé, je ne peux pas y écrire. La modération peut le déverrouiller.
lack-thread-private = Ce fil est privé et je n’y suis pas : impossible d’envoyer un plateau. Mentionne-moi ici avec @ pour m’ajouter, puis réessaie.
lack-create-threads = La table du salon est prise. Pour t’en ouvrir une dans un fil, les admins doivent m’accorder « Créer des fils publics ». Ou crée un fil et écris-y « { $command } new ».
lack-send-in-threads = La table du salon est prise. Pour t’en ouvrir une dans un fil, il me faut la permission « Envoyer des messages dans les fils », que les admins peuvent m’accorder.

## Fils

thread-offer = Une partie attend du monde dans ce salon. Touche « Je joue… » sous son plateau, ou ouvre ta propre table dans un fil.
thread-opened = La table du salon est prise, alors je t’en ai ouvert une dans un fil.
thread-exists = Tu as déjà une table dans un fil.
thread-failed = La table du salon est prise, et je n’ai pas pu t’ouvrir un fil. Réessaie dans un instant.
thread-waiting = { $who } { $count ->
        [one] attend
       *[other] attendent
    } du monde dans un fil. Tu veux jouer aussi ?
thread-seated = Te voilà dans la partie ! Tu joues { $role }.
thread-too-late = Cette table n’attend plus personne, mais tu peux avoir la tienne.
button-sit = Rejoindre
button-own-table = Ouvrir ma table
button-to-thread = Aller à ta table

## Admins

admins-only = Il faut être admin pour faire ça.
settings-admins-only = Il faut être admin pour changer les réglages de cette discussion. Tes rappels et tes appels, c’est toujours toi qui les choisis.
button-admins = Qui peut régler…
ask-admins = Qui peut changer les réglages de cette discussion ?
choice-admins = { $on ->
        [1] Admins
       *[0] Tous
    }
button-skip = Passer ce tour
button-free-seat = Libérer : { $role } ({ $name })
news-skipped = Les admins ont fait jouer l’ordi une fois pour { $who }.
news-seat-freed = Les admins ont libéré une place : personne ne joue { $role }. Qui la veut ?

stats-whole = { $kind ->
        [group] Tout le groupe
       *[server] Tout le serveur
    }
button-stats-here = Seulement ici

## Public

board-shown-lately = J’ai envoyé le plateau il y a quelques minutes, et il est à jour.
board-sent-privately = Je t’ai envoyé le plateau en privé.
board-needs-private = Tu regardes cette partie, alors je t’envoie le plateau en privé. Ouvre notre discussion privée, touche « Démarrer », puis redemande ici.

upload-not-served = Impossible de lire ce fichier : ce bot a son propre serveur Telegram, qui ne les transmet pas. Inutile de le renvoyer. La personne qui gère le bot trouvera le remède dans son journal.
