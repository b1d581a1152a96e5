"""Moves: a person's or the computer's, and the dice and forced steps that follow."""

from hashlib import blake2s

from bot.chats.model import Person
from bot.refusal import Refusal
from bot.tables import ending, news, plans
from bot.tables.model import Alert, Table
from bot.tables.state import LastTap, Role
from engine.game import Step, is_choice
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
    if table.plan_to_move and table.mover.person == person:
        raise Refusal("plan-is-playing")
    if table.waiting_for != person:
        code = "not-your-turn" if table.roles_of(person) else "onlooker"
        code = "onlooker-may-ask" if code == "onlooker" and table.has_computer else code
        raise Refusal(code, role=table.position.turn or "")


def move(table: Table, person: Person, *, counter: int, token: str, now: float) -> None:
    require_mover(table, person, counter)
    step = next((step for step in table.position.legal() if step_token(step) == token), None)
    if step is None:
        raise Refusal("old-board")
    table.last_tap = LastTap(person.id, table.steps, counter)
    table.plans.pop(table.position.turn or "", None)
    table.touch(person, now)
    _append(table, step)
    news.drop(table, *news.OF_ENDING, news.LAPSED)
    ending.drop_votes(table)
    carry_on(table, now)


def play(table: Table, step: Step, now: float) -> None:
    """The step of the computer, or of a plan."""
    if table.plan_to_move:
        table.planned_steps.append(table.steps)
    elif table.mover.person:
        table.absence.covered_steps.append(table.steps)
    _append(table, step)
    carry_on(table, now)


def carry_on(table: Table, now: float) -> None:
    """Roll, and play what is forced, until a seat has a real choice; then hand over."""
    rolls = sum(position.by_chance for position in table.positions[:-1])
    attended = max([table.last_tap.step, *(plan.since for plan in table.plans.values())])
    while table.position.turn is not None:
        if table.steps >= min(MOST_STEPS, attended + MOST_STEPS_UNATTENDED):
            return ending.close(table, "stalled", now)
        legal = table.position.legal()
        if table.position.by_chance:
            # The nth roll is fixed by the table's seed, so taking a move back brings no new dice.
            _append(table, roll(table.seed, rolls, table.position))
            rolls += 1
        elif len(legal) == 1:
            if table.position.turn in table.plans:
                plans.review(table)
                table.planned_steps += [table.steps] * bool(table.plan_to_move)
            _append(table, legal[0])
        else:
            return hand_over(table, now)
    return ending.close(table, "won" if table.position.winners else "drawn", now)


def hand_over(table: Table, now: float) -> None:
    table.counter += 1
    news.note_lapse(table)
    plans.review(table)
    table.restart_turn_clock(now)
    person = table.waiting_for
    has_just_tapped = person and person.id == table.last_actor
    table.show(anew=True, alert=Alert.NONE if has_just_tapped else Alert.TURN)


def _append(table: Table, step: Step) -> None:
    assert table.record is not None
    news.drop(table, *news.OF_UNDO)
    before = table.position
    table.positions += (before.after(step),)
    table.record = table.record.with_moves((*table.record.moves, step))
    for role in table.out:
        person = table.seats[role].person
        if person and person.id != table.last_actor and not table.game.is_out(before.sight(), role):
            table.call(role)


def last_seen(table: Table, role: Role) -> int:
    """How many steps a seat's player knows of, having last chosen by hand.

    Their own move counts only if a board has shown it, which it did if another person chose next.
    """
    unattended, was_shown = {*table.planned_steps, *table.absence.covered_steps}, False
    for step in reversed(range(table.steps)):
        before = table.positions[step]
        if before.turn and step not in unattended and is_choice(before):
            if before.turn == role:
                return step + was_shown
            was_shown |= table.seats[before.turn].person is not None
    return 0
