### Ce qu’un adaptateur dit de lui-même.

card-is-there = C’est déjà ouvert : regarde les derniers messages ici.
use-the-comments = On joue dans les commentaires, pas dans le canal lui-même. Écris la commande en commentaire d’une publication. Pour ça, je dois être dans le groupe de discussion du canal.
