### Today's race.

button-today = { $icon } Today’s race
button-today-of = { $icon } Today’s race: { $title }
button-play = ▶ Play
button-race-replay = 🎬 Yesterday’s runs { $icon }
button-try-again = Try again
button-run-hint = 💡 Hint (no 🥇)
button-my-place = 📍 My place
button-share = 💬 Share
button-copy-line = 📋 Copy
button-review = 🔍 How did I play?
settings-mornings = Morning ranking: { $on ->
        [0] off
       *[1] on
    }
button-mornings = Morning ranking…
ask-mornings = Shall I post the ranking on the morning after a race?
choice-mornings = { $on ->
        [0] No
       *[1] Yes
    }

race-title = { $title }: the race of { $date }
race-nobody = Nobody has raced yet. Who goes first?
race-yesterday = Yesterday in { $title }
race-with-par = { $heading } (par: { $par })
race-late = { $score }, finished late
race-streak = 🔥 This chat has raced { $count } days in a row.
race-streak-forgiven = 🔥 This chat’s streak is { $count } days.
race-streak-stands = 🔥 Nobody raced yesterday, but your streak of { $count } days stands: one missed day a week is forgiven.
race-invitation = It’s been a quiet week. Here’s a new race, if you feel like one. I won’t ask again.
race-helped = Made it with a little help:
race-others = { $count } more
feat-first = 🎉 A first win for { $who }!
feat-best = ✨ A personal best for { $who }!
feat-streak = 🔥 A streak of { $count } days for { $who }! One missed day a week is forgiven.
place-line = { $icon } { $date }, { $name }: { $place ->
        [0] { $result }
       *[other] place { $place } of { $count }, { $result }
    }
place-none = You’re not on this card yet. Tap Play!
share-line = { $icon } { $title }, { $date }: { $story } { $score }
share-post = { $name } has raced!
    { $line }
shared = It’s in the chat now.
shared-already = You’ve shared this run already.
race-score = { $tries ->
        [1] { $turns }
       *[other] { $turns }, on try { $tries }
    }
race-under-way = on the way
race-unfinished = didn’t finish
race-lost = didn’t make it this time
race-replay-caption = Everyone’s race of { $date }, all at once:
race-stats = Daily races{ $count ->
        [0] :
        [1] :
       *[other] , 🔥 a streak of { $count } days:
    }
race-stats-line = { $name }: { $runs ->
        [one] one race
       *[other] { $runs } races
    }{ $count ->
        [0] {""}
        [1] {""}
       *[other] , a streak of { $count } days
    }{ $best ->
        [none] {""}
       *[other] ; best: { $best }
    }

race-none = This game has no daily race.
race-over = That race has been put away. “{ $command } today” has the new one.

run-title = { $name }’s race of { $date }{ $tries ->
        [1] {""}
       *[other] , try { $tries } of { $most }
    }
run-ready = { $name }’s race is ready. { $carer }, tap Play and hand over the phone.
run-too-many-names = One phone can have { $limit } runs a day at most.
run-try-again = Don’t give up! The dice will fall just the same, and you have { $count ->
        [one] one more try.
       *[other] { $count } more tries.
    }
run-won = 🏆 You made it in { $score }!
run-under-par = That beats the fierce computer, which needed { $par }!
run-at-par = That’s par: the fierce computer needed { $par } too.
run-over-par = Par is { $par }: that is what the fierce computer needed.
run-lost = That was the last try. The fierce computer needed { $par }. There’s a new race tomorrow!
run-hinted = With a hint, that’s a 🌟 in place of a medal.
run-sharing = Sharing a phone? “{ $command } today Mia” gives Mia a run of her own.

review = { $best } of your { $count } { $count ->
        [one] choice
       *[other] choices
    } { $best ->
        [one] was
       *[other] were
    } as good as the fierce computer’s.
review-tries = Where you had seen the dice in an earlier try, I don’t judge.
review-flawless = With what you could see, I would have changed nothing.
review-worst = This one cost most. You chose “{ $chosen }”. Better was “{ $better }”: { $why }.
export-in-private = The record of a race shows the route, so ask me for it in our private chat.
export-run-caption = The record of your race of { $date }. It shows the route, so keep it from anyone who has yet to finish.

race-finish-first = That would show you the route. Finish your own run first: “{ $command } games” leads to it.
race-barred = An admin has taken you off the group’s race.
race-outsider = That race is for the people in its group. If you are one of them, send “{ $command } today” there and tap Play again.
race-old-link = That was an earlier day’s card. To race with the group, tap Play on today’s card there; “{ $command } today” in the group shows it.
run-private = Tap 📣 today to put { $name } on a group’s card. Until then, that group doesn’t see this race.
run-entered = This run counts there now.
button-enter = 📣 Show in “{ $chat }”
button-enter-unnamed = 📣 Show in group { $number }
games-run = { $title }: your race of { $date } isn’t finished.
games-run-of = { $title }: { $name } hasn’t finished the race of { $date }.

button-racers = Racers…
racers = Tap 🚫 to take someone off the race, with all who play on their phone. They leave the cards and the stats, and can’t race here until you tap ↩️.
racers-none = Nobody has raced here yet.
button-bar = 🚫 { $name }
button-unbar = ↩️ { $name }
race-closed = That day’s ranking has closed.
run-late = That day’s ranking had closed, so this one was just for fun.
racer-barred = They are off the race. ↩️ undoes that.
