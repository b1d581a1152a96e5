### Ce qui est gardé, et l’oubli.

privacy =
    Je tourne sur l’ordinateur de la personne qui me gère, et je ne parle qu’aux messageries où je joue.

    Quand tu joues, fais une course ou m’écris en privé, je garde ton identifiant, ton nom dans chaque groupe, tes parties, tes résultats, tes réglages, et la liste des règles que je t’ai expliquées. Un enfant qui joue sur ton téléphone est enregistré sous le prénom que tu écris, avec son niveau d’aide. Si quelqu’un te lance un défi, je garde ton identifiant et ton nom tant que je te garde une place. Je ne garde aucun message. Un nom est visible là où il a été donné, et dans les discussions qui partagent une table avec celle-là.

    Pour ouvrir un compte, il faut avoir l’âge requis. Un jeune enfant joue sur le téléphone d’un parent.

    « { $command } forget » vous efface, toi et tes enfants ; ajoute le prénom d’un enfant pour n’effacer que cet enfant. Tu disparais de mes sauvegardes sous { $backups } { $backups ->
        [one] jour
       *[other] jours
    }. Les données d’un groupe sont supprimées { $kept } { $kept ->
        [one] jour
       *[other] jours
    } après mon retrait de ce groupe.
privacy-contact = Une question, un problème ? La personne qui me gère : { $contact }
privacy-no-contact = La personne qui me gère n’a pas laissé d’adresse. Celle qui m’a fait entrer dans votre discussion saura qui c’est.

ask-forget = { $name }, dois-je t’oublier ? J’effacerai ton nom, ton identifiant, tes résultats, tes courses et tes réglages privés, dans toutes les discussions. Tes places seront libérées. C’est définitif.
forget-children = J’oublierai aussi toutes les personnes qui jouent sur ton téléphone : { $names }. Pour n’en effacer qu’une, ajoute son prénom à « { $command } forget ».
forget-some = { $count ->
        [one] une personne
       *[other] { $count } personnes
    }
forget-others = { $count ->
        [one] une autre
       *[other] { $count } autres
    }
forget-bar = Là où les admins t’ont interdit la course, il reste une marque tirée de ton identifiant, pour que l’interdiction tienne.
ask-forget-child = Dois-je oublier { $name } ? J’effacerai son prénom, ses résultats et ses courses, dans toutes les discussions. Si { $name } est dans une partie, tu reprends sa place. C’est définitif.
forget-stays = Le nom disparaît de mes fiches en cours, mais les autres messages restent. Il disparaît de mes sauvegardes sous { $days } { $days ->
        [one] jour.
       *[other] jours.
    }
forget-whom = Personne ne joue sous le nom « { $name } » sur ton téléphone, donc rien n’a été effacé. Pour que je t’oublie, toi, envoie « { $command } forget » sans nom.
button-forget = Oui, oublie-moi
button-forget-child = Oui, oublie
nothing-stored = Je ne garde rien sur toi : ni ton nom, ni ton identifiant.
forgotten = C’est fait. J’ai effacé ton nom et ton identifiant.
forgotten-child = C’est fait. J’ai effacé ce prénom et ses résultats.
child-forgotten = J’ai oublié cette personne.
