"""Taking a move back."""

from bot.chats.model import Person
from bot.refusal import Refusal
from bot.tables import ahead, news, turns
from bot.tables.model import Alert, Table
from engine.game import is_choice


def require_own_move(table: Table, person: Person) -> None:
    """The person has a move that they may ask to take back."""
    table.require_running()
    roles = table.require_player(person)
    before, *since = table.positions[table.last_tap.step :]
    if table.last_tap.person_id != person.id or before.turn not in roles or not is_choice(before):
        raise Refusal("undo-too-late")
    # Whoever plays alone wrongs nobody by having seen the computer's answer.
    is_alone = table.players == [person]
    answers = table.ahead_steps + ([] if is_alone else table.stand_in_steps)
    if table.stands_in or max(answers, default=0) > table.last_tap.step:
        raise Refusal("undo-answered-ahead")
    has_looked = any(table.ahead[role].steps for role in roles if role in table.ahead)
    if has_looked and table.game.moves_ahead == "binding":
        raise Refusal("undo-roll-seen")
    if not is_alone and any(map(is_choice, since[:-1])):
        raise Refusal("undo-too-late")
    if table.position.secrets_found > before.secrets_found:
        raise Refusal("undo-found-secret")
    if table.undo.judge is not None:
        raise Refusal("undo-waiting")


def ask(table: Table, person: Person, now: float) -> None:
    require_own_move(table, person)
    news.drop(table, *news.OF_UNDO, news.LAPSED)
    since = table.positions[table.last_tap.step + 1 :]
    # The next player judges; if that is the asker again, whoever had a turn in between does.
    movers = (table.seats[p.turn].person for p in reversed(since) if p.turn)
    asked = next((mover for mover in movers if mover not in (None, person)), None)
    if asked is None:
        _take_back(table, person, now)
    else:
        table.undo.judge = asked.id
        table.show(anew=True, alert=Alert.REQUEST)


def judge(table: Table, person: Person, counter: int, now: float, *, agree: bool) -> None:
    if table.undo.judge is None or counter != table.counter:
        raise Refusal("already-settled")
    table.require_running()
    withdrawn = not agree and person.id == table.last_tap.person_id
    if person.id != table.undo.judge and not withdrawn:
        raise Refusal("undo-not-judge")
    if agree:
        _take_back(table, person, now)
    else:
        table.undo.judge = None
        table.tell("move-stands")
        table.show()


def _take_back(table: Table, person: Person, now: float) -> None:
    assert table.record is not None
    kept = table.last_tap.step
    ahead.rewind(table, kept)
    table.record = table.record.with_moves(table.record.moves[:kept])
    table.positions = table.positions[: kept + 1]
    news.rewind(table)
    table.last_tap.person_id = table.absence.covered_turn = table.undo.judge = None
    table.absence.covered_steps = [step for step in table.absence.covered_steps if step < kept]
    table.touch(person, now)
    table.tell("taken-back", table.position.turn or "")
    turns.hand_over(table, now)
