"""Loads and saves a table with its seats, its chats and the boards that a change sends."""

import json
import logging
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Any

from pydantic import TypeAdapter

from bot.chats.model import Chat, Person, Player
from bot.store import little_ones, outbox, people, players, records, results
from bot.store.chats import chat_from
from bot.store.database import Row, Session, Unprepared
from bot.store.payloads import Tidy
from bot.tables.model import Applicant, Holder, Table
from bot.tables.state import Role, TableState
from engine.faults import Invalid
from engine.game import AnyGame, Board

_log = logging.getLogger(__name__)
_STATE = TypeAdapter(TableState)
_APPLICANTS_RANK = -1
_SPACE = "(SELECT platform || ':' || space FROM chats WHERE id = chat_id)"


def _as_json(columns: str) -> str:
    return ", ".join(f"'{name.rpartition('.')[2]}', {name}" for name in columns.split())


# One query, because each trip to the database's thread costs more than the query itself.
# State and record come as bytes: as text, one spoilt byte would fail the whole query.
_WHOLE_TABLE = f"""
    SELECT game, phase, version, touched_at, opener, rules, board, own_board,
        CAST(state AS BLOB) AS state, CAST(record AS BLOB) AS record,
        (SELECT json_group_array(json_object(
            {_as_json("rank role chat_id child_id level offered since")},
            'growth', ({little_ones.latest("child_id", _SPACE)}),
            'child', (SELECT child FROM players WHERE id = child_id), {_as_json(people.COLUMNS)}))
         FROM seats LEFT JOIN people ON people.id = person_id AND people.platform != ''
         {people.joins(_SPACE)}
         WHERE table_id = ?1) AS seats,
        (SELECT json_group_array(json_object('rank', table_chats.id,
            {_as_json("message chats.id platform place topic space language zone pace quiet")},
            {_as_json("greeted asked_zone gone wait_until no_files_until mornings")},
            {_as_json("parent_id own_settings admins_only lack kept_day kept_until closed_day")},
            'hosts', (SELECT json_group_array(host_id) FROM links WHERE guest_id = chat_id
                AND links.game = table_chats.game AND since <= table_chats.id AND NOT open)))
         FROM table_chats JOIN chats ON chats.id = chat_id
         WHERE table_id = ?1 AND platform != '') AS chats
    FROM tables WHERE id = ?1
"""


@dataclass(frozen=True, slots=True)
class _Stored:
    """What the database holds, so that a move writes only what has changed."""

    seats: list[tuple[Role, Holder]] = field(default_factory=list)
    applicant: Applicant | None = None
    chats: list[Chat] = field(default_factory=list)
    board: tuple[Board, bool] | None = None
    is_open: bool = True
    is_dealt: bool = False
    keeps_state: bool = False
    """It could not be read. Defaults in its place would lose the seed of the dice."""


async def load(db: Session, table_id: int) -> Table | None:
    """Only under `Store.run`: its board may have to be parsed, and its record replayed."""
    row = await db.one(_WHOLE_TABLE, table_id)
    if row is None:
        return None
    seats = sorted(json.loads(row["seats"]), key=itemgetter("rank"))
    chats = sorted(json.loads(row["chats"]), key=itemgetter("rank"))
    asking = seats.pop(0) if seats and seats[0]["rank"] == _APPLICANTS_RANK else None
    table = Table(
        id=table_id,
        game=db.records.games[row["game"]],
        phase=row["phase"],
        version=row["version"],
        touched_at=row["touched_at"],
        opener_id=row["opener"],
        seats={seat["role"]: _holder_from(seat) for seat in seats},
        applicant=Applicant(asking["role"], _holder_from(asking)) if asking else None,
        chats=[chat_from(chat) for chat in chats],
        messages={chat["id"]: chat["message"] for chat in chats if chat["message"]},
    )
    if table.phase == "over":
        table.parted = [c["id"] for c in chats[1:] if chats[0]["id"] not in c["hosts"]]
    if not _read_state(table, row["state"]):
        _log.warning("table=%d is broken: its notes cannot be read", table_id)
        table.broken = True
        table.ending.why = "broken" if table.phase == "over" else None
        table.stored = replace(_snapshot(table), keeps_state=True)
        return table
    try:
        await _unpack(db, table, row)
    except (Invalid, ValueError, LookupError, TypeError) as error:
        _log.warning("table=%d cannot be replayed: %s", table_id, type(error).__name__)
        table.broken = True
    since = min(table.touched_at, table.turn_clock.began or table.touched_at)
    table.outages = db.outages.felt_in(table.chats, since)
    if (made := table.lobby.challenge) and (home := table.challenge_chat):
        table.challenged = await people.find(db, home.address.platform, made.handle)
    if table.phase == "over" and table.series.games > 1:
        table.former_winners = await _former_winners(db, table)
    table.stored = _snapshot(table)
    return table


async def select(db: Session, sql: str, *values: Any) -> list[Table]:
    """The tables whose ids the query gives. What is slow in them is prepared in one go."""
    found, slow = [], Unprepared({})
    for row in await db.all(sql, *values):
        try:
            found.append(await load(db, row[0]))
        except Unprepared as unprepared:
            slow.jobs |= unprepared.jobs
    if slow.jobs:
        raise slow
    return [table for table in found if table]


def _read_state(table: Table, text: bytes) -> bool:
    try:
        state = _STATE.validate_json(text)
    except ValueError:
        return False
    for name in TableState.__dataclass_fields__ if state.seed else ():
        setattr(table, name, getattr(state, name))
    return bool(state.seed)


async def _unpack(db: Session, table: Table, row: Row) -> None:
    if row["record"]:
        table.game = table.game.under_rules(row["rules"])
    board = await load_board(db, table.game, row["board"]) if row["board"] else None
    table.own_board = board if row["own_board"] else None
    if board and row["record"]:
        _replay(db, table, board, row["record"].decode())
    if table.phase == "playing" and table.position.turn is None:
        raise ValueError("the record has ended")


async def load_board(db: Session, game: AnyGame, key: str) -> Board:
    if (board := db.records.boards.get((game, key))) is None:
        source = await db.value("SELECT source FROM boards WHERE digest = ?", key)
        board = db.records.boards[game, key] = db.computed(records.board_from, game, source)
    return board


def _replay(db: Session, table: Table, board: Board, text: str) -> None:
    record = records.record_from(table.game, board, text)
    if record.setup.seats != tuple(table.seats):
        raise ValueError("the seats are not the record's")
    positions = db.records.recall(table.id, record)
    if positions is None:
        if records.is_quick_to_replay(record):
            positions = tuple(record.positions())
        else:
            positions = db.computed(records.replay, table.game, board, text)
        db.records.remember(table.id, record, positions)
    table.record, table.positions = record, positions


def _holder_from(row: Row) -> Holder:
    person = people.person_from(row) if row["id"] else None
    child = Player(row["child_id"], row["child"]) if person and row["child"] else None
    growth = little_ones.growth_from(row["growth"]) if child else None
    return Holder(
        person, row["chat_id"], child, row["level"], bool(row["offered"]), row["since"], growth
    )


async def _former_winners(db: Session, table: Table) -> dict[tuple[int, int | None], Player]:
    """Those of the series' winners who are still known in one of the table's chats."""
    winners = {(w.person_id, w.child_id) for w in table.series.wins if w.person_id}
    rows = await db.all(
        "SELECT person_id, child != '', players.id, name FROM json_each(?) CROSS JOIN players"
        " CROSS JOIN names WHERE person_id = value AND player_id = players.id"
        " AND space IN (SELECT value FROM json_each(?))",
        json.dumps([person_id for person_id, _ in winners]),
        json.dumps([chat.space_key for chat in table.chats]),
    )
    known = {(row[0], row[2] if row[1] else None): Player(row[2], row[3]) for row in rows}
    return {key: player for key, player in known.items() if key in winners}


def _snapshot(table: Table) -> _Stored:
    board = table.record.board if table.record else table.own_board
    return _Stored(
        seats=list(table.seats.items()),
        applicant=table.applicant,
        chats=list(table.chats),
        board=(board, table.own_board is not None) if board else None,
        is_open=table.phase != "over",
        is_dealt=table.record is not None,
    )


async def create(db: Session, table: Table, opener: Person | None, now: float) -> None:
    """Gives a new table its id. `save` stores the rest."""
    table.id = await db.value(
        "INSERT INTO tables (game, phase, version, opener, state, touched_at)"
        " VALUES (?, 'lobby', 0, ?, '{}', ?) RETURNING id",
        *(table.game.name, opener.id if opener else None, now),
    )


def save(db: Session, table: Table, now: float, *, due: float | None, boards_due: float) -> None:
    before = table.stored if isinstance(table.stored, _Stored) else _Stored()
    after = table.stored = replace(_snapshot(table), keeps_state=before.keeps_state)
    table.version += 1
    db.saved_tables.append(table.id)
    record = table.record
    db.write(
        "UPDATE tables SET phase = ?, version = ?, record = coalesce(?, record),"
        " rules = coalesce(?, rules), state = coalesce(?, state), touched_at = ?, due_at = ?"
        " WHERE id = ?",
        *(table.phase, table.version),
        *((records.record_text(record), record.game.rules_version) if record else (None, None)),
        None if before.keeps_state else _STATE.dump_json(table).decode(),
        *(table.touched_at, due, table.id),
    )
    if due is not None:
        db.due_at = due if db.due_at is None else min(due, db.due_at)
    if record:
        db.records.remember(table.id, record, table.positions)
    if after.board and after.board != before.board:
        _save_board(db, table, *after.board)
    if (before.board and not after.board) or (before.is_open and not after.is_open):
        # A lobby that closes has no more use for its board.
        sql = "UPDATE tables SET board = NULL, own_board = 0 WHERE id = ? AND record IS NULL"
        db.write(sql, table.id)
    if (after.seats, after.applicant) != (before.seats, before.applicant):
        _save_seats(db, table)
    _save_chats(db, table, before, now)
    if before.is_open and not after.is_open:
        _close(db, table, now)
    if record and not before.is_dealt and table.own_board and not table.options.board_of_the_day:
        sql = "UPDATE table_chats SET on_upload = 1 WHERE table_id = ? AND chat_id = ?"
        db.write(sql, table.id, table.chats[0].id)
    if table.updates:
        outbox.add_boards(db, table, boards_due)
    if table.result:
        results.add(db, table, table.result, now)
    table.updates, table.result = [], None


def add_board(db: Session, game: AnyGame, board: Board) -> str:
    """Returns its key."""
    key = records.digest(board)
    db.records.boards[game, key] = board
    db.write("INSERT OR IGNORE INTO boards (digest, source) VALUES (?, ?)", key, board.source)
    return key


def _save_board(db: Session, table: Table, board: Board, own: bool) -> None:
    key = add_board(db, table.game, board)
    db.write("UPDATE tables SET board = ?, own_board = ? WHERE id = ?", key, own, table.id)


def _save_seats(db: Session, table: Table) -> None:
    db.write("DELETE FROM seats WHERE table_id = ?", table.id)
    seats = dict(enumerate(table.seats.items()))
    seats |= {_APPLICANTS_RANK: table.applicant} if table.applicant else {}
    for rank, (role, held) in seats.items():
        db.write(
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(table.id, rank, role, held.person.id if held.person else None, held.chat_id),
            *(held.level, held.offered, held.since, held.child.id if held.child else None),
            held.chat_id is not None and table.phase != "over",
        )
        if held.person and (chat := table.chat(held.chat_id)):
            for player in filter(None, (held.person.player, held.child)):
                players.introduce(db, player, chat)
            if held.child and held.growth:
                little_ones.save(db, held.child, chat, held.growth)


def _save_chats(db: Session, table: Table, before: _Stored, now: float) -> None:
    known = {chat.id for chat in before.chats}
    db.write_many(
        "INSERT INTO table_chats (table_id, chat_id, game, open) VALUES (?, ?, ?, 1)",
        ((table.id, chat.id, table.game.name) for chat in table.chats if chat.id not in known),
    )
    for cut in (chat for chat in before.chats if not table.chat(chat.id)):
        db.write("DELETE FROM table_chats WHERE table_id = ? AND chat_id = ?", table.id, cut.id)
        if message := table.messages.pop(cut.id, None):
            outbox.add(db, cut, Tidy(message=message), now)


def _close(db: Session, table: Table, now: float) -> None:
    db.finished.append((table, now))
    db.write("UPDATE table_chats SET open = 0 WHERE table_id = ?", table.id)
    db.write("UPDATE seats SET open = 0 WHERE table_id = ?", table.id)
    db.write_many(
        "INSERT INTO links SELECT ?, chat_id, game, id, table_id FROM table_chats"
        " WHERE table_id = ? AND chat_id = ? ON CONFLICT DO UPDATE SET last_table = ?2",
        ((table.chats[0].id, table.id, guest.id) for guest in table.chats[1:] if table.record),
    )


def postpone(db: Session, table: Table, until: float) -> None:
    db.write("UPDATE tables SET due_at = ? WHERE id = ?", until, table.id)


def delete(db: Session, table: Table) -> None:
    db.write("DELETE FROM tables WHERE id = ?", table.id)


async def last_touched(db: Session, chat: Chat) -> float | None:
    """When someone last did anything at the newest table of any game there."""
    sql = (
        "SELECT touched_at FROM tables WHERE id = (SELECT table_id FROM table_chats"
        " WHERE chat_id = ? AND game = ? ORDER BY id DESC LIMIT 1)"
    )
    found = [await db.value(sql, chat.id, game) for game in db.records.games]
    return max(filter(None, found), default=None)
