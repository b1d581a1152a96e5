"""Moves made ahead, as their turns come: they stand or fall, and a stand-in plays for the fallen.

Nobody can fish for dice. A roll that was seen is the roll that comes, and it goes only when a move
that was chosen before it was seen falls.
"""

from bot.clock import MINUTE
from bot.tables import news
from bot.tables.model import Table
from bot.tables.state import Ahead, Fall, Foreseen, Role
from engine.game import AnyGame, Position, Step, is_choice

MOST_TURNS = 4
AT_THE_PHONE_FOR = 2 * MINUTE


def are_allowed(table: Table) -> bool:
    return table.game.moves_ahead is not None and table.options.chosen.get("ahead") != "off"


def of_mover(table: Table) -> Ahead:
    """A blank one, which is not kept, if the seat has never looked ahead."""
    return table.ahead.get(table.position.turn or "") or Ahead()


def objection(game: AnyGame, position: Position, foreseen: Foreseen) -> str:
    if foreseen.footing != game.footing(position.sight()):
        return "moved"
    if foreseen.step not in position.legal():
        return "blocked"
    return game.objection(position.sight(), foreseen.step) if is_choice(position) else ""


def own_step(table: Table) -> Step | None:
    """The mover's next step, if they have chosen one and it stands. Otherwise all theirs fall."""
    own, holder = of_mover(table), table.mover
    if not own.steps:
        return None
    is_theirs = holder.person is not None and holder.person.id == own.maker
    if why := objection(table.game, table.position, own.steps[0]):
        own.fall = Fall(why, own.steps[0].step) if is_theirs else None
        own.steps, own.version = [], own.version + 1
    elif is_theirs or table.position.by_chance:
        return own.steps[0].step
    elif not holder.is_nobody:
        pass_on(own)
    return None


def pass_on(own: Ahead) -> None:
    """Another player has the seat. The moves go, but the rolls are the seat's."""
    own.rolls_owed[:0] = [each.step for each in own.steps if each.is_roll]
    own.steps, own.version = [], own.version + 1


def waits_for_another_choice(table: Table, now: float) -> bool:
    own = of_mover(table)
    return bool(own.fall) and table.is_left_to_play and 0 <= now - own.tapped_at < AT_THE_PHONE_FOR


def note_stand_in(table: Table, step: Step) -> None:
    own = of_mover(table)
    is_as_chosen = own.fall is not None and own.fall.step == step and own.fall.why != "moved"
    (table.ahead_steps if is_as_chosen else table.stand_in_steps).append(table.steps)
    if own.fall and not (is_as_chosen and own.turns == 1):
        _tell(table, "later" if is_as_chosen else own.fall.why)
    own.fall = None


def _tell(table: Table, why: str) -> None:
    role = table.position.turn or ""
    table.news = [n for n in table.news if not (n.code.startswith(news.FELL) and n.role == role)]
    table.tell(news.FELL + why, role)


def note_step(table: Table, step: Step, *, ends_turn: bool) -> None:
    """Any step of the mover's is about to be played."""
    own = of_mover(table)
    own.turns = max(0, own.turns - ends_turn)
    if own.fall and ends_turn:
        # A forced step has taken the fallen one's place.
        if own.turns:
            _tell(table, own.fall.why)
        own.fall = None
    if own.steps and own.steps[0].step == step:
        del own.steps[0]
        table.ahead_steps += [table.steps] * (not table.position.by_chance)
    else:
        own.version += 1
        own.steps = []
        if table.position.by_chance:
            del own.rolls_owed[:1]


def take_over(table: Table, now: float) -> None:
    """The player to move has chosen by hand."""
    own = of_mover(table)
    own.steps, own.turns, own.fall, own.steps_seen = [], 0, None, table.steps
    note_tap(table, now, table.position.turn or "")


def note_tap(table: Table, now: float, role: Role) -> None:
    person = table.seats[role].person
    for each in table.ahead.keys() & (table.roles_of(person) if person else ()):
        table.ahead[each].tapped_at = now


def change_hands(table: Table, role: Role) -> None:
    """Binding steps lie by until someone else has to choose, or leaving would bring new dice."""
    if own := table.ahead.get(role):
        own.turns, own.fall, own.steps_seen = 0, None, 0
        own.steps = own.steps if table.game.moves_ahead == "binding" else []
        own.version += 1
        person = table.seats[role].person
        if own.steps and person and person.id == own.maker and role == table.position.turn:
            own.turns = 1


def rewind(table: Table, kept: int) -> None:
    """Before all but `kept` steps are taken back. Each roll among them waits for its seat."""
    assert table.record is not None
    for number in reversed(range(kept, table.steps)):
        before = table.positions[number]
        if before.by_chance and before.turn:
            own = table.ahead.setdefault(before.turn, Ahead())
            own.rolls_owed.insert(0, table.record.moves[number])
            own.version += 1
    for own in table.ahead.values():
        own.steps_seen = min(own.steps_seen, kept)
        if own.fall:
            # What made it fall is undone, so that is no reason for the computer to play.
            own.fall, own.turns = None, 0
    change_hands(table, table.positions[kept].turn or "")
    table.stand_in_steps = [step for step in table.stand_in_steps if step < kept]
