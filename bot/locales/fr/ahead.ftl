### Jouer d’avance, l’ordi qui remplace, et le dernier pas d’une partie.

button-ahead = ⏩ D’avance
    .short = ⏩ D’avance
button-stand-in = 🤖 Joue pour moi
button-no-stand-in = Je joue moi-même
button-ahead-back = ↩ Changer
button-ahead-done = ‹ La partie
button-roll = 🎲 Lancer le dé

## Sur le plateau de la table

ahead-offer = { $who }, une pause ? On peut jouer d’avance.
ahead-moved = { $who } { $count ->
        [one] a
       *[other] ont
    } joué d’avance.
ahead-stood-in = L’ordi joue pour { $who }.
turn-winning = { $who }, tu peux gagner !
prompt-die = { $role ->
        [witch] Lance le dé : ta proie est toute proche !
       *[other] Lance le dé : la porte peut s’ouvrir !
    }
prompt-last-step = À toi de finir ! J’attends quatre heures.
prompt-fell-witch = La Sorcière est trop près : rejoue.
prompt-fell-prey = Un enfant est à ta portée : rejoue.
prompt-fell-astray = Ta proie a filé ailleurs : rejoue.
prompt-fell-moved = { $game ->
        [gingerbread] Te revoilà au départ : rejoue.
       *[rally] Ton tapis a bougé : rejoue.
    }
prompt-fell-blocked = Ton coup prévu n’est plus possible.
prompt-fell-gift = Ce coup ferait gagner un autre tapis.

## Dans le récit

by-moving-ahead = d’avance
by-stand-in = l’ordi a joué
partly-by-stand-in = { $count } par l’ordi
news-fell-witch = La Sorcière était trop près : { $role } a changé de chemin.
news-fell-prey = Un enfant passait à portée : { $role } a bondi.
news-fell-astray = Sa proie avait filé : { $role } a changé de chemin.
news-fell-moved = { $role } { $game ->
        [gingerbread] a dû retourner au départ
       *[rally] a dévié de sa route
    }, alors l’ordi a pris le relais.
news-fell-blocked = { $role } ne pouvait plus passer, alors l’ordi a pris le relais.
news-fell-gift = { $role } aurait fait gagner un autre tapis, alors l’ordi a pris le relais.
news-fell-later = Tout avait changé, alors l’ordi a joué la suite pour { $role }.
news-waited = J’ai attendu { $who } quatre heures, puis j’ai joué ce coup.

## Sur le plateau privé

ahead-title = { $who } joue d’avance : { $turn } sur { $turns }
ahead-title-live = { $who }, c’est déjà à toi !
ahead-title-done = { $who } a joué d’avance
ahead-binding = Joue tes prochains tours, les autres ne bougent pas. Joué, c’est joué. Arrête quand tu veux.
ahead-changeable = Joue tes prochains tours, les autres ne bougent pas. Arrête quand tu veux.
ahead-full = Voilà tes quatre tours. Si l’un tombe à l’eau, l’ordi choisit pour toi. Je t’appelle si besoin.
ahead-win = Encore un pas, et tu peux gagner ! Je t’appellerai pour ça. Si on t’en empêche, l’ordi continue pour toi.
ahead-blocked = Ton chemin a changé : pour l’instant, tu ne peux pas aller plus loin.
ahead-imagined = Si tout va bien : { $told }
ahead-forced = Le dé a décidé : { $told }
ahead-up-to-date = Voici ton plateau à jour.
stand-in-rest = { $role } : tes coups sont gardés, et l’ordi joue le reste des quatre tours.
stand-in-gone = Tu reprends la main.
ahead-cut = Ton tapis a changé de route : rejoue tes prochains coups.
ahead-private = Joue d’avance en privé avec moi, à l’abri des regards.

stand-in-which = Pour qui l’ordi doit-il jouer ?
stand-in-begins = { $role } : l’ordi joue les quatre prochains tours. Je t’appelle si besoin.

ahead-off = À cette table, on attend son tour pour jouer.
ahead-out = Tu n’as plus de tour à jouer, mais tu peux encourager les autres.
ahead-not-yours = Ce n’est pas ta place. Pour la tienne, touche ⏩ sous le plateau.
ahead-no-seat = Il faut une place pour jouer d’avance.
ahead-last-step = À toi de faire ce pas, sous le plateau.
skip-last-step = Ce pas peut faire gagner la partie, alors j’attends quatre heures.
undo-answered-ahead = On a déjà répondu à ce coup, donc il reste joué.
undo-roll-seen = Tu as vu ton prochain lancer, donc ce coup reste joué.
