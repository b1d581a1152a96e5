"""Moves: a person's or the computer's, and the dice and forced steps that follow."""

from hashlib import blake2s

from bot.chats.model import Person
from bot.refusal import Refusal
from bot.tables import ahead, ending, last_moment, news
from bot.tables.model import Alert, Table
from bot.tables.state import Hold, LastTap, Role
from engine.game import Position, Step, is_choice
from engine.race import roll
from engine.record import MOST_STEPS

# A custom board can leave computers, or forced moves, chasing each other for ever.
MOST_STEPS_UNATTENDED = 1500


def step_token(step: Step) -> str:
    """Short enough for a button, whatever a board calls its fields."""
    return blake2s(step.encode(), digest_size=5).hexdigest()


def require_current(table: Table, person: Person, counter: int) -> None:
    """The button belongs to the turn that is being played."""
    if table.broken and table.phase != "over":
        raise Refusal("game-broken")
    if counter != table.counter or table.phase == "over":
        just_moved = (table.last_tap.person_id, table.last_tap.counter) == (person.id, counter)
        stale = "game-over" if table.phase == "over" else "old-board"
        raise Refusal("already-moved" if just_moved else stale)
    table.require_running()


def require_mover(table: Table, person: Person, counter: int) -> None:
    require_current(table, person, counter)
    if table.waiting_for != person:
        code = "not-your-turn" if table.roles_of(person) else "onlooker"
        code = "onlooker-may-ask" if code == "onlooker" and table.has_computer else code
        raise Refusal(code, role=table.position.turn or "")


def tappable(position: Position) -> tuple[Step, ...]:
    return (last_moment.ROLL,) if position.by_chance else position.legal()


def step_with(position: Position, token: str) -> Step | None:
    return next((step for step in tappable(position) if step_token(step) == token), None)


def move(table: Table, person: Person, *, counter: int, token: str, now: float) -> None:
    require_mover(table, person, counter)
    if (step := step_with(table.position, token)) is None:
        raise Refusal("old-board")
    table.last_tap = LastTap(person.id, table.steps, counter)
    ahead.take_over(table, now)
    table.touch(person, now)
    _take(table, step)
    news.drop(table, *news.OF_ENDING, news.LAPSED)
    ending.drop_votes(table)
    carry_on(table, now)


def play(table: Table, step: Step, now: float) -> None:
    """The step of the computer, or of the stand-in."""
    if table.stands_in and ahead.of_mover(table).steps:
        # Their maker has come back to the seat.
        return carry_on(table, now)
    if table.stands_in:
        if hold := last_moment.before_step(table, step):
            return hand_over(table, now, hold)
        ahead.note_stand_in(table, step)
    elif table.mover.person:
        table.absence.covered_steps.append(table.steps)
    _append(table, step)
    return carry_on(table, now)


def stop_waiting(table: Table, now: float) -> None:
    """The player has not come in time."""
    assert table.hold is not None
    own = ahead.of_mover(table)
    # Whoever moved last has had time to put the phone away.
    own.tapped_at, table.last_actor = 0, None
    if table.hold.why != "fall":
        table.tell("waited", table.position.turn or "")
        own.steps, own.fall = [], None
        table.stand_in_steps += [table.steps] * is_choice(table.position)
        _take(table, table.hold.step)
    carry_on(table, now)


def _take(table: Table, step: Step) -> None:
    """At the door, the step is the roll with what it forces."""
    if table.position.by_chance:
        _append(table, _next_roll(table, _rolls(table)))
        (step,) = table.position.legal()
    _append(table, step)


def _rolls(table: Table) -> int:
    return sum(position.by_chance for position in table.positions[:-1])


def _next_roll(table: Table, number: int) -> Step:
    """The nth roll is fixed by the table's seed, so a restart brings no new dice."""
    if owed := ahead.of_mover(table).rolls_owed:
        return owed[0]
    return roll(table.seed, number, table.position)


def carry_on(table: Table, now: float) -> None:
    """Roll, and play what is forced or was chosen ahead, until someone is needed."""
    table.hold, rolls = None, _rolls(table)
    attended = max([table.last_tap.step, *(own.steps_seen for own in table.ahead.values())])
    while (position := table.position).turn is not None:
        if table.steps >= min(MOST_STEPS, attended + MOST_STEPS_UNATTENDED):
            return ending.close(table, "stalled", now)
        step, hold = ahead.own_step(table), None
        if not position.by_chance:
            step = step or (None if is_choice(position) else position.legal()[0])
            hold = last_moment.before_step(table, step)
        elif step is None:
            step = _next_roll(table, rolls)
            hold = last_moment.before_roll(table, step)
        if step is None and hold is None and ahead.waits_for_another_choice(table, now):
            hold = Hold("fall")
        if hold or step is None:
            return hand_over(table, now, hold)
        rolls += position.by_chance
        _append(table, step)
    return ending.close(table, "won" if table.position.winners else "drawn", now)


def hand_over(table: Table, now: float, hold: Hold | None = None) -> None:
    table.counter += 1
    table.hold = hold
    news.note_lapse(table)
    table.restart_turn_clock(now)
    person = table.waiting_for
    has_just_tapped = person and person.id == table.last_actor
    table.show(anew=True, alert=Alert.NONE if has_just_tapped else Alert.TURN)


def _append(table: Table, step: Step) -> None:
    assert table.record is not None
    news.drop(table, *news.OF_UNDO)
    before = table.position
    after = before.after(step)
    ahead.note_step(table, step, ends_turn=after.turns > before.turns)
    table.positions += (after,)
    table.record = table.record.with_moves((*table.record.moves, step))
    for role in table.out:
        person = table.seats[role].person
        if person and person.id != table.last_actor and not table.game.is_out(before.sight(), role):
            table.call(role)


def last_seen(table: Table, role: Role) -> int:
    """How many steps a seat's player knows of, having last chosen by hand or ahead.

    Their own move counts only if a board has shown it, which it did if another person chose next.
    """
    unattended = {*table.ahead_steps, *table.stand_in_steps, *table.absence.covered_steps}
    seen, was_shown = table.ahead[role].steps_seen if role in table.ahead else 0, False
    for step in reversed(range(table.steps)):
        before = table.positions[step]
        if before.turn and step not in unattended and is_choice(before):
            if before.turn == role:
                return max(seen, step + was_shown)
            was_shown |= table.seats[before.turn].person is not None
    return seen
