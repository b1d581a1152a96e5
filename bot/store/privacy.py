"""Erasing. Names and ids go at once; the rest may be long, and is swept up a little at a time.

What waits to be swept belongs to nobody: a person or a chat of no platform, a player of no person.
"""

from collections.abc import Collection

from bot.chats.model import Chat
from bot.store import removals
from bot.store.chats import space_tables
from bot.store.database import Session

AT_ONCE = 25


def _some(name: str, condition: str, key: str = "id") -> str:
    return f"({key}) IN (SELECT {key} FROM {name} WHERE {condition} LIMIT {AT_ONCE})"


def delete_some(name: str, condition: str, key: str = "id") -> str:
    return f"DELETE FROM {name} WHERE {_some(name, condition, key)}"


_OWN_TABLES = (
    "chat_id = ?1 AND NOT EXISTS (SELECT 1 FROM table_chats AS other"
    " WHERE other.table_id = table_chats.table_id AND other.chat_id != ?1)"
)
_PLAYER = "SELECT id FROM players WHERE person_id IS NULL"
_CHAT = "SELECT id FROM chats WHERE platform = ''"
_SWEEPS = {
    _PLAYER: (
        delete_some("scores", "player_id = ?1"),
        "UPDATE seats SET child_id = NULL"
        f" WHERE {_some('seats', 'child_id = ?1', 'table_id, rank')}",
        "DELETE FROM players WHERE id = ?1",
    ),
    "SELECT id FROM people WHERE platform = ''": (
        "UPDATE seats SET person_id = NULL, chat_id = NULL, offered = 0, since = 0"
        f" WHERE {_some('seats', 'person_id = ?1', 'table_id, rank')}",
        f"UPDATE tables SET opener = NULL WHERE {_some('tables', 'opener = ?1')}",
        "DELETE FROM people WHERE id = ?1",
    ),
    _CHAT: (
        "DELETE FROM tables WHERE id IN"
        f" (SELECT table_id FROM table_chats WHERE {_OWN_TABLES} LIMIT {AT_ONCE})",
        delete_some("table_chats", "chat_id = ?1"),
        delete_some("results", "chat_id = ?1"),
        delete_some("scores", "chat_id = ?1"),
        "DELETE FROM chats WHERE id = ?1",
    ),
}


async def give_up_players(db: Session, ids: Collection[int], now: float) -> None:
    for hooks in db.hooks if ids else ():
        await hooks.on_forget(db, ids, now)
    for key in ids:
        for name in ("names", "standings", "little_ones"):
            db.write(f"DELETE FROM {name} WHERE player_id = ?", key)
        db.write("UPDATE players SET person_id = NULL, child = '' WHERE id = ?", key)
        db.needs_scrub = db.needs_sweep = True


async def give_up_person(db: Session, person_id: int) -> None:
    """Their players must have been given up."""
    for hooks in db.hooks:
        await hooks.on_forget_account(db, person_id)
    sql = "UPDATE people SET platform = '', handle = id, calls_chat = NULL WHERE id = ?"
    db.write(sql, person_id)
    db.needs_scrub = db.needs_sweep = True


def give_up_space(db: Session, chat: Chat) -> None:
    """The chat's whole server or group. It must have no open table left."""
    space = (chat.address.platform, chat.space)
    ours = "(SELECT id FROM chats WHERE platform = ? AND space = ?)"
    for name in space_tables(db):
        db.write(f"DELETE FROM {name} WHERE space = ?", chat.space_key)
    db.write(f"DELETE FROM outbox WHERE chat_id IN {ours}", *space)
    db.write(f"UPDATE people SET calls_chat = NULL WHERE calls_chat IN {ours}", *space)
    removals.cancel(db, *space)
    db.write(
        "UPDATE chats SET platform = '', place = id, topic = '', space = '', former_place = NULL,"
        " gone = 1 WHERE platform = ? AND space = ?",
        *space,
    )
    db.needs_scrub = db.needs_sweep = True


async def known_only_in(db: Session, chat: Chat) -> list[tuple[int, int]]:
    """Some of the players who have a name in that space and in no other, each with their person."""
    rows = await db.all(
        "SELECT player_id, person_id FROM names JOIN players ON players.id = player_id"
        " WHERE space = ?1 AND NOT EXISTS (SELECT 1 FROM names AS other"
        "  WHERE other.player_id = names.player_id AND other.space != ?1)"
        f" ORDER BY child = '' LIMIT {AT_ONCE}",
        chat.space_key,
    )
    return [(row[0], row[1]) for row in rows]


async def is_needed_elsewhere(db: Session, person_id: int, player_id: int) -> bool:
    """Whether this is the own player of someone who has a child or a private chat left."""
    sql = (
        "SELECT 1 FROM people JOIN players ON players.id = ?2 AND child = '' WHERE people.id = ?1"
        " AND (EXISTS (SELECT 1 FROM players WHERE person_id = ?1 AND id != ?2) OR EXISTS"
        " (SELECT 1 FROM chats WHERE platform = people.platform AND space = handle))"
    )
    return await db.one(sql, person_id, player_id) is not None


def drop_name(db: Session, player_id: int, chat: Chat) -> None:
    db.write("DELETE FROM names WHERE space = ? AND player_id = ?", chat.space_key, player_id)


async def is_known_anywhere(db: Session, person_id: int) -> bool:
    sql = "SELECT 1 FROM players JOIN names ON player_id = players.id WHERE person_id = ?"
    return await db.one(sql, person_id) is not None


async def has_players(db: Session, person_id: int) -> bool:
    return await db.one("SELECT 1 FROM players WHERE person_id = ?", person_id) is not None


async def sweep(db: Session) -> int:
    """Returns 0 once nothing is left."""
    first = {
        _PLAYER: [sql for each in db.hooks for sql in each.player_sweep],
        _CHAT: [sql for each in db.hooks for sql in each.chat_sweep],
    }
    for find, steps in _SWEEPS.items():
        if (key := await db.value(f"{find} LIMIT 1")) is None:
            continue
        # Emptied after each step, the log never grows long enough to hold anyone up.
        db.needs_scrub = True
        for sql in (*first.get(find, ()), *steps):
            if erased := await db.all(f"{sql} RETURNING 1", key):
                return len(erased)
    return 0
