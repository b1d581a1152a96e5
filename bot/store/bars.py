"""Who may not race in a server or group: an admin has said so, or they were seen to leave it."""

import hashlib
from datetime import date
from typing import Literal

from bot.chats.model import Chat
from bot.store.database import Session
from bot.store.results import IN_CARE
from bot.tables.races import Account


def _digest(chat: Chat, handle: str) -> str:
    """An admin's bar must outlast `forget`, which leaves no id."""
    return hashlib.sha256(f"{chat.address.platform}:{handle}".encode()).hexdigest()


async def why(db: Session, chat: Chat, handle: str) -> Literal["admin", "left"] | None:
    sql = "SELECT by_admin FROM bars WHERE space = ? AND digest = ?"
    row = await db.one(sql, chat.space_key, _digest(chat, handle))
    return None if row is None else "admin" if row[0] else "left"


def add(db: Session, chat: Chat, person_id: int, handle: str, *, by_admin: bool) -> None:
    db.write(
        "INSERT INTO bars VALUES (NULL, ?, ?, ?, ?4)"
        " ON CONFLICT DO UPDATE SET by_admin = max(by_admin, ?4)",
        *(chat.space_key, _digest(chat, handle), person_id, by_admin),
    )


def note_return(db: Session, chat: Chat, handle: str) -> None:
    sql = "DELETE FROM bars WHERE space = ? AND digest = ? AND NOT by_admin"
    db.write(sql, chat.space_key, _digest(chat, handle))


async def lift(db: Session, chat: Chat, bar_id: int) -> int | None:
    """Returns whose it was, unless they have been forgotten."""
    sql = "DELETE FROM bars WHERE id = ? AND space = ? RETURNING person_id"
    person_id: int | None = await db.value(sql, str(bar_id), chat.space_key)
    return person_id


async def has_any(db: Session, person_id: int) -> bool:
    return bool(await db.one("SELECT 1 FROM bars WHERE person_id = ? AND by_admin", person_id))


async def has_entered(db: Session, chat: Chat, person_id: int) -> bool:
    sql = f"SELECT 1 FROM names WHERE space = ? AND {IN_CARE}"
    return await db.one(sql, chat.space_key, str(person_id)) is not None


def hide(db: Session, chat: Chat, person_id: int, since: date, *, barred: bool) -> None:
    """On the recent cards and in the stats. Nothing is deleted, so a slip can be undone."""
    db.write(
        "UPDATE entries SET barred = ?"
        f" WHERE run_id IN (SELECT id FROM runs WHERE {IN_CARE} AND day >= ?)"
        " AND (SELECT platform || ':' || space FROM chats WHERE id = chat_id) = ?",
        *(barred, person_id, str(since), chat.space_key),
    )
    sql = f"UPDATE racers SET barred = ? WHERE {IN_CARE} AND +space = ?"
    db.write(sql, barred, person_id, chat.space_key)


async def accounts(db: Session, chat: Chat, since: date, places: range) -> list[Account]:
    """Those who have raced in this chat lately, the newest first, and then those who are barred."""
    rows = await db.all(
        "SELECT person_id, min(player_id), 0 AS is_barred, max(run_id) AS newest"
        " FROM entries JOIN runs ON runs.id = run_id JOIN players ON players.id = player_id"
        " WHERE chat_id = ?1 AND entries.day >= ?2 AND NOT barred AND rank NOT NULL"
        " AND person_id NOT NULL GROUP BY person_id"
        " UNION ALL SELECT id, (SELECT min(player_id) FROM players JOIN names"
        "  ON player_id = players.id AND space = ?3 WHERE person_id = bars.person_id), 1, id"
        " FROM bars WHERE space = ?3 AND by_admin ORDER BY is_barred, newest DESC LIMIT ? OFFSET ?",
        *(chat.id, str(since), chat.space_key, len(places), places.start),
    )
    return [Account(row[0], row[1] or 0, bool(row[2])) for row in rows]
