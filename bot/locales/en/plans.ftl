### Plans, and coming back to a game.

button-plan = 🧭 Plan
button-obvious-plan = ⏩ Auto
button-drop-plan = Drop the plan

turn-planned = { $who } is moving by plan…
by-plan = by plan
partly-by-plan = partly by plan
plans-running = 🧭 { $who } { $count ->
        [one] has a plan.
       *[other] have plans.
    }
plan-offer = { $who }, off for a while? ⏩ plays for you.
plan-done = Your plan is finished.
plan-impossible = Your plan can’t go on.
plan-spent = Your plan has had its { $turns } turns.

plan-which-seat = Which seat is the plan for?
plan-card = A plan for { $who }: what shall I head for? I’ll play these turns for you, { $turns } at most, and then call you. The others won’t see what you pick.
plan-own = { $role }’s plan: { $plan }.
plan-made = I’ll call you when you’re needed.
plan-dropped = The plan is dropped. You make every move yourself again.
plan-none = That seat has no plan just now.
plan-outdated = The game has moved on since that card. Tap Plan under the board for a fresh one.
plan-not-yours = That plan is for someone else’s seat. Tap Plan under the board for your own.
plan-out = You have no more turns in this game, so there is nothing to plan.
plan-is-playing = Your plan is playing this turn. To choose yourself, tap Plan and drop it.
plans-off = This table plays without plans.
undo-plan-answers = A plan has answered that move, so it stands.

sum-line = { $who }: { $what }.
sum-turns = { $count ->
        [one] one turn
       *[other] { $count } turns
    }
watch-caption = { $who }, this is what happened since you last chose:
watch-caption-onlooker = The latest moves:
sum-last = Last move: { $told }
watch-nothing = Nothing has happened since your last move.
