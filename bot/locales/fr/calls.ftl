### Les appels en privé.

button-calls-on = M’appeler en privé
button-calls-off = M’appeler dans le groupe
button-to-board = Voir le plateau
call-game = { $count ->
        [0] { $title }
       *[other] { $title } avec { $others }
    }
calls-zone-unset = comme le groupe
calls-open = Ouvre notre discussion privée, et c’est là que je t’appellerai.
calls-on = Je t’écris en privé, et c’est là que je t’appellerai. Si rien n’arrive, autorise les messages privés de ce serveur et redemande.
calls-place-later = Ensuite, redis-moi ta ville.
calls-still-on = Je t’appelle déjà en privé. Tes heures calmes et ton fuseau sont sur la fiche que je t’y envoie.
calls-off = Je t’appellerai de nouveau dans la discussion de la partie.
calls-nowhere = Il n’y a pas de discussions privées ici.
calls-failed = Je n’ai pas pu t’écrire en privé. Réessaie dans un instant.
button-calls-offer = 🔔 M’appeler en privé
calls-card = Je t’appellerai ici quand une partie aura besoin de toi, sans faire sonner tout le groupe. Choisis tes heures calmes : mes appels y sont silencieux, et les rappels attendent le matin.
