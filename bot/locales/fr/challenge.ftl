### `new` avec le nom de quelqu’un.

challenge = 🎯 { $name }, { $who } te lance un défi ! Touche « Je joue… » pour le relever. Je te garde une place pendant { $hours ->
        [one] une heure
       *[other] { $hours } heures
    }{ $nights ->
        [yes] , sans compter la nuit
       *[no] {""}
    }.
challenge-elsewhere = 🎯 Une place est gardée pour quelqu’un d’une autre discussion.
challenge-lapsed = Ce sera pour une autre fois ! La place que je gardais est libre pour tout le monde.

challenge-at-night = Je lui garde une place. Il est tard, alors je ne l’appellerai pas avant le matin.
challenge-enough = Je lui garde une place, mais je n’appelle pas cette fois : assez d’appels pour aujourd’hui.
challenge-stands = Je lui garde déjà une place. Tu peux attendre, ou toucher « Lancer » pour commencer quand même.
challenge-self = Tu ne peux pas te défier toi-même ! Nomme quelqu’un d’autre, ou envoie « { $command } new » pour jouer contre l’ordi.
challenge-bot = Les bots ne relèvent pas les défis. Pour jouer contre l’ordi, envoie « { $command } new » et touche « Lancer ».
challenge-in-private = Ici, il n’y a que nous deux. Lance ton défi dans un groupe que vous avez en commun, ou envoie « { $command } new » puis « { $command } invite » pour avoir un code à transmettre.
challenge-outside = Cette personne ne voit pas ce salon. Défie-la dans un salon que vous avez en commun.
challenge-join-first = Une partie attend déjà du monde ici. Touche d’abord « Je joue… » sous son plateau.
challenge-seated = Cette personne est déjà à la table. Touche « Lancer » quand tu veux.
challenge-no-seat = Toutes les places sont prises, je ne peux pas lui en garder une.
challenge-other = Je garde déjà une place pour quelqu’un d’autre ici, et je n’en garde qu’une à la fois.
challenge-seat-kept = Je garde la dernière place pour une personne qui a reçu un défi. Si elle ne vient pas, la place est à toi.
challenge-wait = On attend encore quelqu’un. Seule la personne qui a lancé le défi peut commencer avant.
