"""What players do for each other: take a slip back, or have a turn played for an absent one."""

from bot.clock import HOUR
from bot.tables import play, schedule
from bot.tables.model import Alert, Person, Refusal, Table
from engine.game import is_choice


def ask_to_take_back(table: Table, person: Person, now: float) -> None:
    table.require_running()
    table.require_player(person)
    slip, *since = table.positions[table.notes.tapped_step :]
    chosen_since = any(map(is_choice, since[:-1]))
    if table.notes.tapper != person.id or chosen_since:
        raise Refusal("undo-too-late")
    if table.position.secrets_found > slip.secrets_found:
        raise Refusal("undo-found-secret")
    if table.notes.undo_judge is not None:
        raise Refusal("undo-waiting")
    # The next player judges; if that is the asker again, whoever had a turn in between does.
    seats = (table.seats[p.turn] for p in reversed(since) if p.turn)
    judge = next((seat.person for seat in seats if seat.person not in (None, person)), None)
    if judge is None:
        _take_back(table, person, now)
    else:
        table.notes.undo_judge = judge.id
        table.show(anew=True, alert=Alert.REQUEST)


def judge_take_back(table: Table, person: Person, counter: int, now: float, *, agree: bool) -> None:
    if table.notes.undo_judge is None or counter != table.notes.counter:
        raise Refusal("already-settled")
    table.require_running()
    withdrawn = not agree and person.id == table.notes.tapper
    if person.id != table.notes.undo_judge and not withdrawn:
        raise Refusal("undo-not-judge")
    if agree:
        _take_back(table, person, now)
    else:
        table.notes.undo_judge = None
        table.tell("move-stands")
        table.show()


def _take_back(table: Table, person: Person, now: float) -> None:
    assert table.record is not None
    kept = table.notes.tapped_step
    table.record = table.record.with_moves(table.record.moves[:kept])
    table.positions = table.positions[: kept + 1]
    table.notes.news = [(min(step, kept), code, role) for step, code, role in table.notes.news]
    table.notes.tapper = table.notes.covered_turn = None
    table.touch(person, now)
    table.tell("taken-back", table.position.turn or "")
    play.hand_over(table, now)


def play_for_absent(table: Table, person: Person, now: float) -> None:
    table.require_running()
    table.require_player(person)
    absent_from = schedule.absent_from(table)
    if absent_from is None or table.seat_to_move.person == person:
        raise Refusal("nobody-absent")
    if now < absent_from:
        raise Refusal("absent-too-soon", hours=-int((now - absent_from) // HOUR))
    table.notes.covered_turn = table.position.turns
    table.touch(person, now)
    table.tell("covered", table.position.turn or "")
