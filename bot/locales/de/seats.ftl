### Die Bitte um den Platz des Computers, und wer an wessen Handy spielt.

ask-let-in = { $asker } möchte statt des Computers { $role } spielen. { $who }, einverstanden?
button-let-in = ✅ Ja, gern
button-keep-computer = Nein, danke
applicant-asked = Ich habe am Tisch gefragt. Sind alle einverstanden, gehört der Platz dir.
applicant-waiting = Wir warten noch auf die Antwort vom Tisch.
applicant-other = Jemand anders hat schon um einen Platz gebeten. Warte bitte, bis alle geantwortet haben.
applicant-turned-down = In diesem Spiel behält der Computer seinen Platz. Spiel doch nächstes Mal mit!
news-seat-kept = Der Computer spielt weiter { $role }.
games-wait-join = jemand möchte mitspielen ({ $since })

name-with-carer = { $name } (mit { $carer })
name-declined = Nenn bitte nur den Namen, etwa «Mia».
too-many-children = An deinem Handy spielen schon { $limit } Personen. «{ $command } forget Mia» löscht eine.
one-name = Bitte immer nur einen Namen.
seats-to-take = Welchen Platz möchtest du? Bei einem des Computers frage ich erst am Tisch.
onlooker-may-ask = Du schaust gerade zu. Willst du statt des Computers spielen, tipp auf «{ $more }», dann auf «{ $seats }».
