### Asking for the computer's seat, and who plays on whose phone.

ask-let-in = { $asker } would like to play { $role } in place of the computer. { $who }, is that all right?
button-let-in = ✅ Let them play
button-keep-computer = No, thanks
applicant-asked = I have asked the players. The seat is yours if they agree.
applicant-waiting = We are waiting for the players to answer.
applicant-other = Someone else has asked for a seat. Please wait until the players have answered.
applicant-turned-down = The computer keeps its seat in this game. You can join the next one!
news-seat-kept = The computer goes on playing { $role }.
games-wait-join = someone would like to join ({ $since })

name-with-carer = { $name } (with { $carer })
name-declined = Please give just the name, like “Mia”.
too-many-children = { $limit } people play on your phone already. “{ $command } forget Mia” removes one.
one-name = One name at a time, please.
seats-to-take = Which seat would you like? For one of the computer’s, I ask the players first.
onlooker-may-ask = You’re watching this game. To play in place of the computer, tap { $more }, then { $seats }.
