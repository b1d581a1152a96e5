"""Who may not race in a server or group: an admin has said so, or they were seen to leave it."""

import hashlib
from datetime import date
from typing import Literal

from bot.chats.model import Chat
from bot.races.model import Account
from bot.store.database import Session
from bot.store.results import IN_CARE

BARRED_PLAYERS = (
    "SELECT players.id FROM bars JOIN players USING (person_id) WHERE space = ? AND by_admin"
)


def _digest(chat: Chat, handle: str) -> str:
    """An admin's bar must outlast `forget`, which leaves no readable id."""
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
    """On the recent cards and in the stats. Nothing is deleted, so a mistake can be undone."""
    db.write(
        "UPDATE entries SET barred = ?"
        f" WHERE run_id IN (SELECT id FROM runs WHERE {IN_CARE} AND day >= ?)"
        " AND (SELECT platform || ':' || space FROM chats WHERE id = chat_id) = ?",
        *(barred, person_id, str(since), chat.space_key),
    )
    sql = f"UPDATE racers SET barred = ? WHERE {IN_CARE} AND +space = ?"
    db.write(sql, barred, person_id, chat.space_key)


async def by_admins(db: Session, chat: Chat, most: int) -> list[Account]:
    """The newest first."""
    rows = await db.all(
        "SELECT id, (SELECT min(player_id) FROM players CROSS JOIN names WHERE space = ?1"
        "  AND player_id = players.id AND person_id = bars.person_id)"
        " FROM bars WHERE space = ?1 AND by_admin ORDER BY id DESC LIMIT ?",
        *(chat.space_key, most),
    )
    return [Account(row[0], row[1] or 0, is_barred=True) for row in rows]


def forget(db: Session, person_id: int) -> None:
    """An admin's bar stays."""
    db.write("DELETE FROM bars WHERE person_id = ? AND NOT by_admin", person_id)
