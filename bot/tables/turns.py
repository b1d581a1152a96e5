"""Moves: a person's or the computer's, and the dice and forced steps that follow."""

from hashlib import blake2s
from random import Random

from bot.chats.model import Person
from bot.refusal import Refusal
from bot.tables import ending
from bot.tables.model import Alert, Table
from bot.tables.state import LastTap, TurnClock
from engine.game import Step
from engine.record import MOST_STEPS

# A custom board can leave computers, or forced moves, chasing each other for ever.
MOST_STEPS_UNATTENDED = 1500


def step_token(step: Step) -> str:
    """Short enough for a button, whatever a board calls its fields."""
    return blake2s(step.encode(), digest_size=5).hexdigest()


def require_current(table: Table, person: Person, counter: int) -> None:
    """The button belongs to the turn that is being played."""
    if counter != table.counter or table.phase == "over":
        just_moved = table.last_tap.person_id == person.id and 0 < table.counter - counter <= 2
        stale = "game-over" if table.phase == "over" else "old-board"
        raise Refusal("already-moved" if just_moved else stale)
    table.require_running()


def require_mover(table: Table, person: Person, counter: int) -> None:
    require_current(table, person, counter)
    if table.waiting_for != person:
        code = "not-your-turn" if table.roles_of(person) else "onlooker"
        raise Refusal(code, role=table.position.turn or "")


def move(table: Table, person: Person, *, counter: int, token: str, now: float) -> None:
    require_mover(table, person, counter)
    step = next((step for step in table.position.legal() if step_token(step) == token), None)
    if step is None:
        raise Refusal("old-board")
    table.last_tap = LastTap(person.id, table.steps)
    ending.drop_votes(table)
    table.touch(person, now)
    play(table, step, now)


def play(table: Table, step: Step, now: float) -> None:
    _append(table, step)
    carry_on(table, now)


def carry_on(table: Table, now: float) -> None:
    """Roll, and play what is forced, until a seat has a real choice; then hand over."""
    rolls = sum(position.by_chance for position in table.positions[:-1])
    while table.position.turn is not None:
        if table.steps >= min(MOST_STEPS, table.last_tap.step + MOST_STEPS_UNATTENDED):
            return ending.close(table, "stalled", now)
        legal = table.position.legal()
        if table.position.by_chance:
            # The nth roll is fixed by the table's seed, so taking a move back brings no new dice.
            _append(table, Random(f"{table.seed}:{rolls}").choice(legal))
            rolls += 1
        elif len(legal) == 1:
            _append(table, legal[0])
        else:
            return hand_over(table, now)
    return ending.close(table, "won" if table.position.winners else "drawn", now)


def hand_over(table: Table, now: float) -> None:
    table.counter += 1
    table.undo.judge = None
    restart_turn_clock(table, now)
    person = table.mover.person
    has_just_tapped = person and person.id == table.last_actor
    table.show(anew=True, alert=Alert.NONE if has_just_tapped else Alert.TURN)


def restart_turn_clock(table: Table, now: float) -> None:
    table.turn_clock, table.absence.noticed = TurnClock(now), False


def _append(table: Table, step: Step) -> None:
    assert table.record is not None
    table.positions += (table.position.after(step),)
    table.record = table.record.with_moves((*table.record.moves, step))
