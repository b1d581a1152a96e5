### Réglages, liens et statistiques.

language = Français
    .typed = french francais französisch французский

settings = Réglages de cette discussion
settings-pace = Rappels : { $pace ->
        [none] aucun
        [fast] après une demi-heure, 2 heures et 8 heures
        [slow] après 8 heures, un jour et 3 jours
       *[normal] après 2, 8 et 24 heures
    }
settings-muted = Tu as coupé les tiens.
settings-quiet = Heures calmes : { $hours }
settings-needs-zone = Pour les heures calmes, il me faut le fuseau horaire.
button-pace = Rappels…
ask-pace =
    Quand dois-je rappeler que c’est à quelqu’un de jouer ?
    Normal : après 2, 8 et 24 heures.
    Rapide : après une demi-heure, 2 heures et 8 heures.
    Lent : après 8 heures, un jour et 3 jours.
pace = { $pace ->
        [none] Jamais
        [fast] Rapide
        [slow] Lent
       *[normal] Normal
    }
button-quiet = Heures calmes…
ask-quiet = Quand dois-je me taire ? À ces heures-là, je n’envoie pas de rappels, et les plateaux arrivent sans bruit.
button-zones = Fuseau…
quiet-off = aucune
button-zone = Fuseau : { $zone }
zone-unset = à choisir
button-mute = Couper mes rappels
button-unmute = Remettre mes rappels
button-not-now = Plus tard
button-language = 🌐 Langue…
ask-language = Quelle langue dois-je parler ici, pour tout le monde ?
button-own-language = 👤 Pour moi…
ask-own-language = Quelle langue pour ce qui n’est que pour toi, comme les idées de coup, les courses et les appels ?
button-app-language = 📱 Comme mon appli
button-which-zone = 🕙 Ton fuseau horaire ?
    .short = 🕙 Heure ?
ask-zone = Quelle ville a la même heure que toi ? Comme ça, je me tairai la nuit. Si aucune ne va, écris la tienne : « { $command } Dakar ».
zones = Europe/Paris Europe/Brussels Europe/Zurich America/Toronto Africa/Casablanca Africa/Algiers Africa/Abidjan Africa/Kinshasa

games-none = Aucune partie ne t’attend.
games-some = { $count ->
        [one] Une partie t’attend
       *[other] { $count } parties t’attendent
    } :
games-more = … et encore { $count }. Redemande quand tu auras fait celles-ci.
games-computer = l’ordi
games-here = dans cette discussion
games-in-private = en privé avec moi
games-in-chat = dans « { $name } »
games-elsewhere = dans une autre discussion
games-wait-turn = à toi de jouer { $role } ({ $since })
games-wait-undo = on demande à annuler un coup ({ $since })
games-wait-end = on demande à arrêter la partie ({ $since })
games-wait-win = prends la victoire, ou continue ({ $since })
games-wait-seat = quelqu’un doit jouer { $role } ({ $since })
games-wait-start = on peut commencer ({ $since })
games-minutes = { $count ->
        [0] à l’instant
        [one] depuis une minute
       *[other] depuis { $count } minutes
    }
games-hours = depuis { $count ->
        [one] une heure
       *[other] { $count } heures
    }
games-days = depuis { $count ->
        [one] un jour
       *[other] { $count } jours
    }
games-private = Je te dis ça en privé.
button-private = Continuer en privé
button-go-to = Voir la { $number }

stats-none = Aucune partie n’a encore été finie ici. À qui la première victoire ?
stats-people = { $games ->
        [one] Une partie
       *[other] { $games } parties
    } entre vous :
stats-computer = { $games ->
        [one] Une partie
       *[other] { $games } parties
    } avec l’ordi :
stats-line = { $wins ->
        [0] { $name } : { $games } { $games ->
            [one] partie
           *[other] parties
        }, et la première victoire viendra
        [one] 🏆 { $name } : { $wins } victoire sur { $games } ({ $roles })
       *[other] 🏆 { $name } : { $wins } victoires sur { $games } ({ $roles })
    }
stats-role = { $wins } en jouant { $role }
stats-outcome-computer = 🤖 L’ordi : { $count } { $count ->
        [one] victoire
       *[other] victoires
    } sur { $games }
stats-outcome-draw = 🤝 Matchs nuls : { $count }
stats-unknown = Il manque des noms : ces personnes ont quitté la partie, demandé à être oubliées, ou gagné avant que je note les résultats.
button-stats-everyone = Tout le monde

invitation =
    Pour jouer cette partie avec une autre discussion, sur Discord ou Telegram, ajoute-moi là-bas et envoie :

    { $command } join { $code }

    Le code sert une fois et dure un jour. Là-bas, on verra les coups et ton nom, puis le nom des autres dès leur prochain coup.
notice-linked = { $title } : cette table est maintenant partagée avec une autre discussion. Chacune voit les coups, et le nom des personnes qui continuent à jouer. « { $command } unlink » coupe le lien.
notice-unlinked = { $title } : cette table n’est plus partagée. Elle reste ici.
notice-one-left = { $title } : une discussion a quitté cette table, qui reste partagée avec les autres.
notice-parted = { $title } : le lien de vos anciennes parties est coupé. Elles restent ici, et une revanche ne se jouera qu’ici.
notice-no-files = Je ne peux pas envoyer de fichiers ici. Les admins peuvent m’autoriser à joindre des fichiers et des photos.
notice-cut-off = { $title } : le lien est coupé, et cette discussion a quitté la table.

faults = Je ne peux pas utiliser ce plateau :
faults-more = … et encore { $count }. « gingerbread board check » donne toute la liste.

local-people = Maman, Enfant, Mamie, Papi
local-you = Tu es
local-add = Quelqu’un d’autre…
local-name = Ton prénom
local-send = Envoyer
local-placeholder = /gingerbread help
local-private = Personne d’autre ne voit ceci
local-offline = Reconnexion…
local-newer = Voir les nouveaux messages
local-which-way = Plusieurs chemins mènent là. Touche un des boutons marqués.
local-attach = Joindre un plateau
local-not-command = Je ne lis que les commandes, comme « /gingerbread new ».
and-more = … et encore { $count }.
comma = ,
labelled = { $label } : { $text }
