"""Moving ahead: a player plays their next turns now, while the others stand still."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Literal

from bot.chats.model import Person
from bot.refusal import Refusal
from bot.tables import ahead, last_moment, turns
from bot.tables.ahead import MOST_TURNS
from bot.tables.model import Table
from bot.tables.state import Ahead, Foreseen, Role
from engine.faults import IllegalStep
from engine.game import Position, Step, is_choice
from engine.race import roll

_STAMP = 6
Stop = Literal["", "full", "win", "blocked"]


@dataclass(frozen=True, slots=True)
class Foresight:
    positions: list[Position]
    """One for now, and one after each step that the seat has settled."""
    stop: Stop
    """Why no further step can be chosen."""
    is_live: bool
    """The seat's next choice is the game's own next step."""
    stamp: str
    """Buttons carry it, so that a second or a late tap chooses nothing."""

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def turns(self) -> int:
        return self.position.turns - self.positions[0].turns


def foresee(table: Table, role: Role) -> Foresight:
    game, own = table.game, table.ahead.get(role, Ahead())
    is_live = table.position.turn == role and not (own.steps and table.hold is None)
    positions = [game.alone(table.position.sight(), role)]
    with suppress(IllegalStep):
        for step, footing, _ in () if is_live else own.steps:
            if footing != game.footing(positions[-1].sight()):
                break
            positions.append(game.after_alone(positions[-1], step))
    stamp = turns.step_token(f"{own.version} {game.footing(positions[-1].sight())}")[:_STAMP]
    return Foresight(positions, "" if is_live else _stop(table, own, positions), is_live, stamp)


def _stop(table: Table, own: Ahead, positions: list[Position]) -> Stop:
    game, last = table.game, positions[-1]
    if len(positions) <= len(own.steps):
        return "blocked"
    if last.turns - positions[0].turns >= MOST_TURNS:
        return "full"
    finishing = last_moment.winning_steps(game, last)
    return "win" if any(game.after_alone(last, step).winners for step in finishing) else ""


def needs_a_tap(table: Table, position: Position) -> bool:
    """A carpet's only flight does, since it may not be the only one when its turn comes."""
    if position.by_chance:
        return last_moment.is_at_the_door(table.game, position)
    return is_choice(position) or table.game.moves_ahead == "changeable"


def roles_of(table: Table, person: Person) -> list[Role]:
    """The person's seats that are still in the game, in the order in which their turns come."""
    table.require_running()
    if not ahead.are_allowed(table):
        raise Refusal("ahead-off")
    own, order, sight = table.require_player(person), list(table.seats), table.position.sight()
    first = order.index(table.position.turn or "")
    roles = [r for r in order[first:] + order[:first] if r in own and table.game.is_in(sight, r)]
    if not roles:
        raise Refusal("ahead-out")
    return roles


def open_roles(table: Table, person: Person) -> list[Role]:
    """Those in which a further step can be chosen."""
    return [role for role in roles_of(table, person) if not foresee(table, role).stop]


def status(table: Table, role: Role) -> Literal["", "moved", "stood-in"]:
    """All that the others may know."""
    is_in = table.is_running and table.game.is_in(table.position.sight(), role)
    if not is_in or role == table.position.turn or not table.ahead.get(role, Ahead()).turns:
        return ""
    seen = foresee(table, role)
    return "moved" if seen.turns or seen.stop else "stood-in"


@contextmanager
def _at_seat(table: Table, person: Person, role: Role, now: float) -> Iterator[Ahead]:
    if role not in roles_of(table, person):
        raise Refusal("ahead-not-yours")
    if table.undo.judge is not None and table.last_tap.person_id == person.id:
        raise Refusal("undo-waiting")
    own, before = table.ahead.setdefault(role, Ahead()), status(table, role)
    ahead.note_tap(table, now, role)
    yield own
    if status(table, role) != before and not table.updates:
        table.show()


def look(table: Table, person: Person, role: Role, now: float) -> bool:
    """The player sees the roll for the next open choice. Returns whether moves had to go."""
    with _at_seat(table, person, role, now) as own:
        if own.maker != person.id:
            ahead.pass_on(own)
            own.maker = person.id
        seen = foresee(table, role)
        if is_cut := seen.stop == "blocked" and table.game.moves_ahead == "changeable":
            del own.steps[seen.turns :]
            own.version += 1
        _run_on(table, role, own, at_least=own.turns)
        return is_cut


def choose(
    table: Table, person: Person, role: Role, *, stamp: str, counter: int, token: str, now: float
) -> bool:
    """Returns whether it was taken: the board may no longer be what the player saw."""
    with _at_seat(table, person, role, now) as own:
        seen = foresee(table, role)
        step = turns.step_with(seen.position, token)
        if step is None or seen.stop or stamp != seen.stamp or own.maker != person.id:
            return False
        if not seen.is_live:
            _add(table, own, seen.position, step)
            own.steps_seen, own.fall = table.steps, None
            table.touch(person, now)
        elif table.computer_to_move or (counter != table.counter and _is_overtaken(table, step)):
            return False
        else:
            own.turns = 0
            turns.move(table, person, counter=table.counter, token=token, now=now)
        if table.is_running and table.game.is_in(table.position.sight(), role):
            _run_on(table, role, own, at_least=0)
            # Whoever moves ahead is about to put the phone away, and expects to be called.
            table.last_actor = None
        return True


def may_take_back(table: Table, role: Role) -> bool:
    return table.game.moves_ahead == "changeable" and foresee(table, role).turns > 0


def take_back(table: Table, person: Person, role: Role, stamp: str, now: float) -> None:
    with _at_seat(table, person, role, now) as own:
        if may_take_back(table, role) and stamp == (seen := foresee(table, role)).stamp:
            del own.steps[seen.turns - 1 :]
            own.version += 1
            _run_on(table, role, own, at_least=0)


def play_for(table: Table, person: Person, role: Role, now: float) -> None:
    """The stand-in takes the turns that the player has not played ahead."""
    with _at_seat(table, person, role, now) as own:
        is_awaited = table.position.turn == role and table.waiting_for is not None
        if is_awaited and table.hold and table.hold.why in ("win", "surprise"):
            raise Refusal("ahead-last-step")
        own.turns, own.tapped_at = MOST_TURNS, 0
        table.touch(person, now)
        table.last_actor = None
        if is_awaited:
            turns.carry_on(table, now)


def dismiss_stand_in(table: Table, person: Person, role: Role, now: float) -> None:
    with _at_seat(table, person, role, now) as own:
        was_standing_in = table.stands_in and table.position.turn == role
        own.turns = min(own.turns, foresee(table, role).turns)
        table.touch(person, now)
        if was_standing_in:
            turns.hand_over(table, now)


def _is_overtaken(table: Table, step: Step) -> bool:
    """It was chosen on an older picture, and the turn has come meanwhile."""
    if not is_choice(table.position):
        return False
    hold = last_moment.before_step(table, step)
    is_missing_a_win = hold is not None and hold.step != step
    return is_missing_a_win or bool(table.game.objection(table.position.sight(), step))


def _add(table: Table, own: Ahead, position: Position, step: Step) -> None:
    if position.by_chance and own.rolls_owed:
        step = own.rolls_owed.pop(0)
    elif position.by_chance:
        step = roll(f"{table.seed}:{position.turn}", own.rolls_drawn, position)
        own.rolls_drawn += 1
    own.steps.append(Foreseen(step, table.game.footing(position.sight()), position.by_chance))
    own.version += 1


def _run_on(table: Table, role: Role, own: Ahead, *, at_least: int) -> None:
    """Rolls, and adds what is forced, up to the next tap."""
    while not ((seen := foresee(table, role)).stop or seen.is_live):
        if needs_a_tap(table, seen.position):
            break
        _add(table, own, seen.position, seen.position.legal()[0])
    # Whoever is stopped by a win in sight has gone as far as they could, and may yet be pushed.
    own.turns = MOST_TURNS if seen.stop == "win" else max(at_least, seen.turns)
