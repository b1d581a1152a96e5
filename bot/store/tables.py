"""Loads and saves a table with its seats, its chats and all that a change to it owes."""

import json
import logging
from dataclasses import dataclass, field
from operator import itemgetter

from pydantic import TypeAdapter

from bot.store import outbox, scores
from bot.store.chats import chat_from
from bot.store.database import Row, Session
from bot.store.people import person_from
from bot.store.records import digest, record_text
from bot.tables import schedule
from bot.tables.model import Notes, Person, Role, Seat, Showing, Table
from engine.faults import Invalid
from engine.game import AnyGame, Board

_log = logging.getLogger(__name__)
_NOTES = TypeAdapter(Notes)


def _as_json(columns: str) -> str:
    return ", ".join(f"'{name.rpartition('.')[2]}', {name}" for name in columns.split())


# One query, because each trip to the database's thread costs more than the query itself.
_WHOLE_TABLE = f"""
    SELECT *,
        (SELECT json_group_array(json_object(
            {_as_json("rank role chat_id label level offered since people.id handle name muted")}))
         FROM seats LEFT JOIN people ON people.id = person_id WHERE table_id = ?1) AS seats,
        (SELECT json_group_array(json_object('rank', showings.id,
            {_as_json("message chats.id platform place topic space language zone pace quiet")},
            {_as_json("greeted asked_zone gone wait_until no_files_until")}))
         FROM showings JOIN chats ON chats.id = chat_id WHERE table_id = ?1) AS showings
    FROM tables WHERE id = ?1
"""


@dataclass(frozen=True, slots=True)
class _Stored:
    """What the database holds, so that a move writes only what has changed."""

    seats: list[tuple[Role, Seat]] = field(default_factory=list)
    showings: list[Showing] = field(default_factory=list)
    board: tuple[Board, bool] | None = None
    is_open: bool = True


async def load(db: Session, table_id: int) -> Table | None:
    row = await db.one(_WHOLE_TABLE, table_id)
    if row is None:
        return None
    seats = sorted(json.loads(row["seats"]), key=itemgetter("rank"))
    showings = sorted(json.loads(row["showings"]), key=itemgetter("rank"))
    table = Table(
        id=table_id,
        game=db.records.games[row["game"]],
        phase=row["phase"],
        version=row["version"],
        touched_at=row["touched_at"],
        notes=Notes(),
        seats={seat["role"]: _seat_from(seat) for seat in seats},
        showings=[Showing(chat_from(each), each["message"]) for each in showings],
    )
    try:
        await _unpack(db, table, row)
    except (Invalid, ValueError, LookupError, TypeError) as error:
        _log.warning("table=%d cannot be replayed: %s", table_id, type(error).__name__)
        table.broken = True
    table.stored = _snapshot(table)
    return table


async def _unpack(db: Session, table: Table, row: Row) -> None:
    table.notes = _NOTES.validate_json(row["notes"])
    board = await _load_board(db, table.game, row["board"]) if row["board"] else None
    table.own_board = board if row["own_board"] else None
    if board and row["record"]:
        record, positions = db.records.replay(table.id, table.game, board, row["record"])
        if record.setup.seats != tuple(table.seats):
            raise ValueError("the seats are not the record's")
        table.record, table.positions = record, positions
    if table.phase == "playing" and table.position.turn is None:
        raise ValueError("the record has ended")


async def _load_board(db: Session, game: AnyGame, key: str) -> Board:
    if (board := db.records.boards.get(key)) is None:
        source = await db.value("SELECT source FROM boards WHERE digest = ?", key)
        board = db.records.boards[key] = game.parse_board(json.loads(source), strict=False)
    return board


def _seat_from(row: Row) -> Seat:
    person = person_from(row) if row["id"] else None
    offered = bool(row["offered"])
    return Seat(person, row["chat_id"], row["label"], row["level"], offered, row["since"])


def _snapshot(table: Table) -> _Stored:
    board = table.record.board if table.record else table.own_board
    return _Stored(
        seats=list(table.seats.items()),
        showings=list(table.showings),
        board=(board, table.own_board is not None) if board else None,
        is_open=table.phase != "over",
    )


async def create(db: Session, table: Table, opener: Person | None, now: float) -> None:
    """Gives a new table its id. `save` stores the rest."""
    table.id = await db.value(
        "INSERT INTO tables (game, phase, version, opener, notes, touched_at)"
        " VALUES (?, 'lobby', 0, ?, '{}', ?) RETURNING id",
        *(table.game.name, opener.id if opener else None, now),
    )


def save(db: Session, table: Table, now: float) -> None:
    before = table.stored if isinstance(table.stored, _Stored) else _Stored()
    after = table.stored = _snapshot(table)
    table.version += 1
    due = schedule.next_due(table, now)
    db.write(
        "UPDATE tables SET phase = ?, version = ?, record = coalesce(?, record), notes = ?,"
        " touched_at = ?, due_at = ? WHERE id = ?",
        *(table.phase, table.version, record_text(table.record) if table.record else None),
        *(_NOTES.dump_json(table.notes).decode(), table.touched_at, due, table.id),
    )
    if due is not None:
        db.due_at = min(due, db.due_at or due)
    if table.record:
        db.records.remember(table.id, table.record, table.positions)
    if after.board and after.board != before.board:
        _save_board(db, table, *after.board)
    if after.seats != before.seats:
        _save_seats(db, table)
    _save_showings(db, table, before, now)
    if table.owed:
        outbox.owe_boards(db, table, table.owed, schedule.board_due(table, now))
    if before.is_open and table.notes.ending == "won":
        scores.add(db, table)
    table.owed = []


def _save_board(db: Session, table: Table, board: Board, own: bool) -> None:
    key = digest(board)
    db.write("INSERT OR IGNORE INTO boards VALUES (?, ?)", key, board.source)
    db.write("UPDATE tables SET board = ?, own_board = ? WHERE id = ?", key, own, table.id)


def _save_seats(db: Session, table: Table) -> None:
    db.write("DELETE FROM seats WHERE table_id = ?", table.id)
    db.write_many(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (
                *(table.id, rank, role, seat.person.id if seat.person else None, seat.chat_id),
                *(seat.label, seat.level, seat.offered, seat.since),
            )
            for rank, (role, seat) in enumerate(table.seats.items())
        ),
    )


def _save_showings(db: Session, table: Table, before: _Stored, now: float) -> None:
    known = {each.chat.id for each in before.showings}
    db.write_many(
        "INSERT INTO showings (table_id, chat_id, game, open) VALUES (?, ?, ?, 1)",
        ((table.id, s.chat.id, table.game.name) for s in table.showings if s.chat.id not in known),
    )
    for cut in (each for each in before.showings if not table.showing_in(each.chat.id)):
        db.write("DELETE FROM showings WHERE table_id = ? AND chat_id = ?", table.id, cut.chat.id)
        if cut.message:
            outbox.owe(db, cut.chat, "tidy", now, detail=cut.message)
    if before.is_open and table.phase == "over":
        db.write("UPDATE showings SET open = 0 WHERE table_id = ?", table.id)


def delete(db: Session, table: Table) -> None:
    db.write("DELETE FROM tables WHERE id = ?", table.id)
