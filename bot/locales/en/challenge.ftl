### `new` that names someone.

challenge = 🎯 { $name }, you have a challenge from { $who }! Tap Join to play. I’ll keep you a seat for { $hours } hours{ $nights ->
        [yes] , not counting the night
       *[no] {""}
    }.
challenge-elsewhere = 🎯 One seat is being kept for someone in another chat.
challenge-lapsed = Maybe another time! The seat I was keeping is now open to anyone.

challenge-at-night = I’m keeping them a seat. It’s late, so I won’t call them before morning.
challenge-enough = I’m keeping them a seat, but I won’t call this time: that’s enough calls for one day.
challenge-stands = I’m already keeping them a seat. You can wait, or tap Start to play without them.
challenge-self = You can’t challenge yourself! Name someone else, or send “{ $command } new” to play the computer.
challenge-bot = Bots can’t take a challenge. To play the computer, send “{ $command } new” and tap Start.
challenge-in-private = It’s just the two of us here. Challenge them in a group that you’re both in, or send “{ $command } new” and then “{ $command } invite” for a code to pass on.
challenge-outside = They can’t see this channel. Challenge them in one that you’re both in.
challenge-join-first = A game here is already waiting for players. Tap Join on its board first.
challenge-seated = They’re at the table already. Tap Start when you’re ready.
challenge-no-seat = Every seat is taken, so I can’t keep one for them.
challenge-other = I’m already keeping a seat for someone else here, and I keep only one at a time.
challenge-seat-kept = I’m keeping the last seat for someone who has been challenged. If they don’t come, you can have it.
challenge-wait = We’re waiting for one more player. Only whoever challenged them can start without them.
