"""Invitations to share a table, and the links that outlast its game."""

from bot.chats.model import Chat
from bot.store import tables
from bot.store.database import Session
from bot.tables.model import Table

_OF_A_CHAT = "(host_id = ?1 OR guest_id = ?1) AND game = ?2"


def invite(db: Session, table: Table, digest: str, expires_at: float, now: float) -> None:
    db.write("DELETE FROM invitations WHERE table_id = ? AND expires_at <= ?", table.id, now)
    db.write("INSERT INTO invitations VALUES (?, ?, ?)", digest, table.id, expires_at)


async def invited_to(db: Session, digest: str, now: float) -> Table | None:
    sql = "SELECT table_id FROM invitations WHERE digest = ? AND expires_at > ?"
    found = await tables.select(db, sql, digest, now)
    return next((table for table in found if table.phase != "over"), None)


async def has_invitation(db: Session, table: Table, now: float) -> bool:
    sql = "SELECT 1 FROM invitations WHERE table_id = ? AND expires_at > ?"
    return await db.one(sql, table.id, now) is not None


def use_invitation(db: Session, digest: str) -> None:
    db.write("DELETE FROM invitations WHERE digest = ?", digest)


def withdraw_invitations(db: Session, table: Table) -> None:
    db.write("DELETE FROM invitations WHERE table_id = ?", table.id)


async def last_shared(db: Session, chat: Chat, game: str) -> Table | None:
    """The last finished game whose rematch would be shared with another chat."""
    sql = f"SELECT last_table FROM links WHERE {_OF_A_CHAT} ORDER BY last_table DESC LIMIT 1"
    return next(iter(await tables.select(db, sql, chat.id, game)), None)


def part(db: Session, chat: Chat, game: str) -> None:
    """The chats keep their finished games as they were, but share no rematch."""
    db.write(f"DELETE FROM links WHERE {_OF_A_CHAT}", chat.id, game)
