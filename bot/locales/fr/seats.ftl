### Demander la place de l’ordi, et qui joue sur quel téléphone.

ask-let-in = { $asker } aimerait jouer { $role } à la place de l’ordi. { $who }, d’accord ?
button-let-in = ✅ D’accord
button-keep-computer = Non, merci
applicant-asked = J’ai demandé aux autres. Si tout le monde est d’accord, la place est à toi.
applicant-waiting = On attend la réponse des autres.
applicant-other = Quelqu’un d’autre a demandé une place. Attends qu’on lui ait répondu.
applicant-turned-down = L’ordi garde sa place dans cette partie. Tu pourras jouer la prochaine !
news-seat-kept = L’ordi continue de jouer { $role }.
games-wait-join = quelqu’un aimerait jouer aussi ({ $since })

name-with-carer = { $name } (avec { $carer })
name-declined = Donne juste le prénom, comme « Léa ».
too-many-children = { $limit } personnes jouent déjà sur ton téléphone. « { $command } forget Léa » en efface une.
one-name = Un seul prénom à la fois, s’il te plaît.
seats-to-take = Quelle place veux-tu ? Pour une place de l’ordi, je demande d’abord aux autres.
onlooker-may-ask = Tu regardes cette partie. Pour jouer à la place de l’ordi, touche « { $more } », puis « { $seats } ».
