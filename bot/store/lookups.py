"""Finds tables: by chat, by person, and by what is due. It only reads."""

import json

from bot.chats.model import Chat, Person
from bot.store import tables
from bot.store.chats import AMONG, chat_from, ids_of
from bot.store.database import Session
from bot.tables.model import Table
from engine.faults import Invalid
from engine.game import AnyGame, Board

_PLAYED = (
    "FROM table_chats JOIN tables ON tables.id = table_id WHERE chat_id = ?1 AND record IS NOT NULL"
)


async def open_in(db: Session, chat: Chat, game: str | None = None) -> list[Table]:
    return await tables.select(
        db,
        "SELECT table_id FROM table_chats WHERE chat_id = ? AND open AND game = coalesce(?, game)",
        *(chat.id, game),
    )


async def with_open_tables(db: Session, chats: list[Chat]) -> list[Chat]:
    rows = await db.all(f"SELECT chat_id FROM table_chats WHERE {AMONG} AND open", ids_of(chats))
    busy = {row[0] for row in rows}
    return [chat for chat in chats if chat.id in busy]


async def last_finished_in(db: Session, chat: Chat, game: str | None) -> Table | None:
    """Of this game, or of any. None as well if it can no longer be read."""
    found = await tables.select(
        db,
        "SELECT table_id FROM table_chats WHERE id ="
        f" (SELECT max((SELECT table_chats.id {_PLAYED} AND table_chats.game = value AND NOT open"
        "  ORDER BY table_chats.id DESC LIMIT 1)) FROM json_each(?2))",
        *(chat.id, json.dumps([game] if game else list(db.records.games))),
    )
    return next((table for table in found if table.record), None)


async def has_played_since(db: Session, chat: Chat, table: Table) -> bool:
    """Whether a later game of its kind has been started in this chat."""
    sql = f"SELECT table_id {_PLAYED} AND table_chats.game = ? ORDER BY table_chats.id DESC LIMIT 1"
    return await db.value(sql, chat.id, table.game.name) not in (None, table.id)


async def last_upload(db: Session, chat: Chat, game: AnyGame) -> Board | None:
    """Of the games that the chat, or a thread's channel, has hosted. A race's board is none."""
    key = await db.value(
        "SELECT board FROM table_chats JOIN tables ON tables.id = table_id WHERE table_chats.id ="
        " (SELECT max((SELECT max(id) FROM table_chats INDEXED BY games_on_uploads"
        "  WHERE chat_id = value AND game = ? AND on_upload AND on_upload = 1)) FROM json_each(?))",
        *(game.name, json.dumps([chat.id, chat.parent_id])),
    )
    try:
        return await tables.load_board(db, game, key) if key else None
    except (Invalid, ValueError, LookupError, TypeError):
        # An old game that is broken must not lock the options of a new one.
        return None


async def played_by(db: Session, person: Person) -> list[Table]:
    """The open tables in chats, also where they have only asked for a seat."""
    sql = "SELECT DISTINCT table_id FROM seats INDEXED BY open_seats WHERE person_id = ? AND open"
    return await tables.select(db, f"{sql} ORDER BY table_id", person.id)


async def kept_for(db: Session, platform: str, person: Person) -> list[Table]:
    """The lobbies that have challenged them. For rare use: it reads every open table."""
    return await tables.select(
        db,
        "SELECT DISTINCT table_id FROM table_chats CROSS JOIN tables ON tables.id = table_id"
        " CROSS JOIN chats ON chats.id = chat_id WHERE open AND phase = 'lobby' AND platform = ?"
        " AND CASE WHEN json_valid(state) THEN json_extract(state, '$.lobby.challenge.handle') END"
        " IN (?, ?)",
        *(platform, person.handle, person.alias),
    )


async def played_in_threads(db: Session, channel: Chat, person: Person, game: str) -> list[Chat]:
    """The channel's threads in which the person sits at an open table."""
    rows = await db.all(
        "SELECT chats.* FROM seats INDEXED BY open_seats"
        " CROSS JOIN table_chats USING (table_id, chat_id) CROSS JOIN chats ON chats.id = chat_id"
        " WHERE person_id = ? AND seats.open AND rank >= 0 AND game = ?"
        " AND parent_id = ? AND NOT gone AND lack = ''",
        *(person.id, game, channel.id),
    )
    return [chat_from(row) for row in rows]


async def lobbies_in_threads(db: Session, channel: Chat, game: str) -> list[Table]:
    """Those that were touched last, whose players are the likeliest to be near."""
    return await tables.select(
        db,
        "SELECT table_id FROM chats CROSS JOIN table_chats ON chat_id = chats.id"
        " CROSS JOIN tables ON tables.id = table_id WHERE parent_id = ? AND NOT gone AND lack = ''"
        " AND table_chats.game = ? AND open AND phase = 'lobby' ORDER BY touched_at DESC LIMIT 20",
        *(channel.id, game),
    )


async def count_opened_by(db: Session, person: Person) -> int:
    """A table in a chat that has gone does not count, since nobody can end it."""
    sql = (
        "SELECT count(DISTINCT table_id) FROM tables JOIN table_chats ON table_id = tables.id"
        " JOIN chats ON chats.id = chat_id WHERE opener = ? AND phase IN ('lobby', 'playing')"
        " AND NOT gone AND lack = ''"
    )
    return int(await db.value(sql, person.id))


async def upcoming(db: Session, by: float, most: int) -> list[tuple[int, float]]:
    """The ids and due times of the tables that fall due first."""
    sql = "SELECT id, due_at FROM tables WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    return [(row[0], row[1]) for row in await db.all(sql, by, most)]


async def private_boards(db: Session, person: Person, since: float) -> list[Table]:
    """Those among the last that they opened which are still being played."""
    return await tables.select(
        db,
        "SELECT id FROM tables WHERE phase = 'playing' AND touched_at > ? AND id IN"
        " (SELECT table_id"
        " FROM (SELECT * FROM seats WHERE person_id = ? ORDER BY table_id DESC LIMIT 30)"
        " WHERE chat_id IS NULL) ORDER BY touched_at DESC LIMIT 4",
        *(since, person.id),
    )
