### La course du jour.

button-today = { $icon } Course du jour
button-today-of = { $icon } Course : { $title }
button-play = ▶ Jouer
button-race-replay = 🎬 Courses d’hier { $icon }
button-try-again = Réessayer
button-run-hint = 💡 Idée (sans 🥇)
button-my-place = 📍 Mon rang
button-share = 💬 Publier
button-copy-line = 📋 Copier
button-review = 🔍 J’ai bien joué ?
settings-mornings = Classement du matin : { $on ->
        [0] non
       *[1] oui
    }
button-mornings = Classement…
ask-mornings = Dois-je publier le classement le lendemain matin d’une course ?
choice-mornings = { $on ->
        [0] Non
       *[1] Oui
    }

race-title = { $title } : la course du { $date }
race-nobody = Personne n’a encore couru. Qui commence ?
race-yesterday = { $title }, hier
race-with-par = { $heading } (objectif : { $par })
race-late = { $score }, hors délai
race-streak = 🔥 Ça fait { $count } jours de suite qu’on court ici.
race-streak-forgiven = 🔥 Votre série est de { $count } jours.
race-streak-stands = 🔥 Personne n’a couru hier, mais votre série de { $count } jours tient bon : on a droit à un jour de repos par semaine.
race-invitation = La semaine a été calme. Voici une nouvelle course, si ça vous dit. Je ne redemanderai pas.
race-helped = Réussi avec un coup de pouce :
race-others = { $count ->
        [one] une autre personne
       *[other] { $count } autres
    }
feat-first = 🎉 Première victoire pour { $who } !
feat-best = ✨ Record personnel pour { $who } !
feat-streak = 🔥 Une série de { $count } jours pour { $who } ! On a droit à un jour de repos par semaine.
place-line = { $icon } { $date }, { $name } : { $place ->
        [0] { $result }
       *[other] rang { $place } sur { $count }, { $result }
    }
place-none = Tu n’es pas encore sur cette fiche. Touche « Jouer » !
share-line = { $icon } { $title }, { $date } : { $story } { $score }
share-post = { $name } a fait la course !
    { $line }
shared = C’est publié dans la discussion.
shared-already = Tu as déjà publié cette course.
race-score = { $tries ->
        [1] { $turns }
       *[other] { $turns }, au { $tries }e essai
    }
race-under-way = en route
race-unfinished = course inachevée
race-lost = pas cette fois
race-replay-caption = Toutes les courses du { $date }, en même temps :
race-stats = Courses du jour{ $count ->
        [0] {""}
        [1] {""}
       *[other] , 🔥 série de { $count } jours
    } :
race-stats-line = { $name } : { $runs } { $runs ->
        [one] course
       *[other] courses
    }{ $count ->
        [0] {""}
        [1] {""}
       *[other] , série de { $count } jours
    }{ $best ->
        [none] {""}
       *[other] , record : { $best }
    }

race-none = Ce jeu n’a pas de course du jour.
race-over = Cette course est rangée. La nouvelle t’attend avec « { $command } today ».

run-title = { $name }, course du { $date }{ $tries ->
        [1] {""}
       *[other] , essai { $tries } sur { $most }
    }
run-ready = La course est prête pour { $name }. { $carer }, touche « Jouer » et passe-lui le téléphone.
run-too-many-names = On peut faire { $limit } courses par jour au plus sur un téléphone.
run-try-again = Courage ! Le dé tombera exactement pareil, et il te reste { $count ->
        [one] un essai.
       *[other] { $count } essais.
    }
run-won = 🏆 Tu as réussi en { $score } !
run-under-par = Tu bats l’ordi féroce, qui a mis { $par } !
run-at-par = Objectif atteint : l’ordi féroce a mis { $par }, lui aussi.
run-over-par = L’objectif est de { $par } : c’est ce qu’a mis l’ordi féroce.
run-lost = C’était le dernier essai. L’ordi féroce a mis { $par }. Demain, nouvelle course !
run-hinted = Comme je t’ai soufflé une idée, c’est une 🌟 au lieu d’une médaille.
run-sharing = Un téléphone pour deux ? « { $command } today Léa » donne à Léa sa propre course.

review = Sur { $count } choix, { $best ->
        [0] aucun ne valait
        [one] un valait
       *[other] { $best } valaient
    } { $count ->
        [one] celui
       *[other] ceux
    } de l’ordi féroce.
review-tries = Quand tu avais déjà vu le dé à un essai précédent, je ne juge pas.
review-flawless = Avec ce que tu voyais, je n’aurais rien changé.
review-worst = Voici le coup qui a coûté le plus cher. Tu as choisi « { $chosen } ». Mieux valait « { $better } » : { $why }.
export-in-private = Le relevé d’une course montre le chemin, alors demande-le-moi en privé.
export-run-caption = Le relevé de ta course du { $date }. Il montre le chemin : cache-le à qui n’a pas encore fini.

race-finish-first = Ça te montrerait le chemin. Finis d’abord ta course : « { $command } games » t’y ramène.
race-barred = Les admins t’ont interdit la course du groupe.
race-outsider = Cette course est réservée aux membres de son groupe. Si tu en fais partie, envoie « { $command } today » là-bas et touche de nouveau « Jouer ».
race-old-link = C’était la fiche d’un autre jour. Pour courir avec le groupe, touche « Jouer » sur celle d’aujourd’hui ; « { $command } today » l’affiche dans le groupe.
run-private = Touche 📣 aujourd’hui pour mettre { $name } sur la fiche d’un groupe. D’ici là, ce groupe ne voit pas cette course.
run-entered = Cette course compte là-bas, maintenant.
button-enter = 📣 Pour « { $chat } »
button-enter-unnamed = 📣 Pour le groupe { $number }
games-run = { $title } : ta course du { $date } n’est pas finie.
games-run-of = { $title } : { $name } n’a pas fini la course du { $date }.

button-racers = En lice…
racers = Touche 🚫 pour retirer quelqu’un de la course, avec toutes les personnes qui jouent sur son téléphone. Elles quittent les fiches et les statistiques, et ne courent plus ici tant que tu n’as pas touché ↩️.
racers-none = Personne n’a encore couru ici.
button-bar = 🚫 { $name }
button-unbar = ↩️ { $name }
race-closed = Le classement de ce jour-là est clos.
run-late = Le classement de ce jour-là était clos : c’était juste pour le plaisir.
racer-barred = Cette personne est hors course. ↩️ la fait revenir.
