"""Finds tables: by chat, by person, and by what is due. It only reads."""

from bot.chats.model import Chat, Person
from bot.store import tables
from bot.store.chats import chat_from
from bot.store.database import Session
from bot.tables.model import Table
from engine.faults import Invalid
from engine.game import AnyGame, Board

_PLAYED = (
    "SELECT table_id FROM table_chats JOIN tables ON tables.id = table_id"
    " WHERE chat_id = ? AND record IS NOT NULL"
)


async def open_in(db: Session, chat: Chat, game: str | None = None) -> list[Table]:
    return await tables.select(
        db,
        "SELECT table_id FROM table_chats WHERE chat_id = ? AND open AND game = coalesce(?, game)",
        *(chat.id, game),
    )


async def last_finished_in(db: Session, chat: Chat, game: str | None) -> Table | None:
    """Of this game, or of any. None as well if it can no longer be read."""
    found = await tables.select(
        db,
        f"{_PLAYED} AND NOT open AND table_chats.game = coalesce(?, table_chats.game)"
        " ORDER BY table_chats.id DESC LIMIT 1",
        *(chat.id, game),
    )
    return next((table for table in found if table.record), None)


async def has_played_since(db: Session, chat: Chat, table: Table) -> bool:
    """Whether a later game of its kind has been started in this chat."""
    sql = f"{_PLAYED} AND table_chats.game = ? AND table_id > ? LIMIT 1"
    return await db.one(sql, chat.id, table.game.name, table.id) is not None


async def last_upload(db: Session, chat: Chat, game: AnyGame) -> Board | None:
    """Of the games that the chat, or a thread's channel, has hosted. A race's board is none."""
    key = await db.value(
        "SELECT board FROM table_chats AS own JOIN tables ON tables.id = table_id"
        " WHERE chat_id IN (?, ?) AND own.game = ? AND own_board AND record IS NOT NULL"
        " AND own.id = (SELECT min(id) FROM table_chats WHERE table_id = own.table_id)"
        " AND CASE WHEN json_valid(state)"
        "  THEN json_extract(state, '$.options.board_of_the_day') IS NOT 1 END"
        " ORDER BY own.id DESC LIMIT 1",
        *(chat.id, chat.parent_id, game.name),
    )
    try:
        return await tables.load_board(db, game, key) if key else None
    except (Invalid, ValueError, LookupError, TypeError):
        # An old game that is broken must not lock the options of a new one.
        return None


async def shown_in(db: Session, chat: Chat) -> list[Table]:
    return await tables.select(db, "SELECT table_id FROM table_chats WHERE chat_id = ?", chat.id)


async def shared_by(db: Session, chat: Chat, game: str) -> list[Table]:
    """The chat's tables that another chat has too, oldest first."""
    return await tables.select(
        db,
        "SELECT table_id FROM table_chats AS own WHERE chat_id = ?1 AND game = ?2 AND EXISTS"
        " (SELECT 1 FROM table_chats WHERE table_id = own.table_id AND chat_id != ?1) ORDER BY id",
        *(chat.id, game),
    )


async def played_by(db: Session, person: Person, *, everything: bool = False) -> list[Table]:
    """The open tables in chats. Runs that were left stay open for ever, each on its own board."""
    return await tables.select(
        db,
        "SELECT DISTINCT table_id FROM seats JOIN tables ON tables.id = table_id"
        " WHERE person_id = ? AND (phase != 'over' AND chat_id NOT NULL OR ?) ORDER BY table_id",
        *(person.id, everything),
    )


async def played_in_threads(db: Session, channel: Chat, person: Person, game: str) -> list[Chat]:
    """The channel's threads in which the person sits at an open table."""
    rows = await db.all(
        "SELECT chats.* FROM seats JOIN table_chats USING (table_id, chat_id)"
        " JOIN chats ON chats.id = chat_id WHERE person_id = ? AND open AND game = ?"
        " AND parent_id = ? AND NOT gone AND lack = ''",
        *(person.id, game, channel.id),
    )
    return [chat_from(row) for row in rows]


async def count_opened_by(db: Session, person: Person) -> int:
    """A table in a chat that has gone does not count, since nobody can end it."""
    sql = (
        "SELECT count(DISTINCT table_id) FROM tables JOIN table_chats ON table_id = tables.id"
        " JOIN chats ON chats.id = chat_id WHERE opener = ? AND open AND NOT gone"
        " AND lack = ''"
    )
    return int(await db.value(sql, person.id))


async def upcoming(db: Session, by: float, most: int) -> list[tuple[int, float]]:
    """The ids and due times of the tables that fall due first."""
    sql = "SELECT id, due_at FROM tables WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    return [(row[0], row[1]) for row in await db.all(sql, by, most)]
