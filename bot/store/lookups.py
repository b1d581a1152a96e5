"""Finds tables: by chat, by person, by invitation, and by what is due."""

from typing import Any

from bot.store import tables
from bot.store.database import Session
from bot.tables.model import Chat, Person, Table

_PRUNED_AT_ONCE = 200


async def _load(db: Session, sql: str, *values: Any) -> list[Table]:
    found = [await tables.load(db, row[0]) for row in await db.all(sql, *values)]
    return [table for table in found if table]


async def open_in(db: Session, chat: Chat, game: str | None = None) -> list[Table]:
    return await _load(
        db,
        "SELECT table_id FROM showings WHERE chat_id = ? AND open AND game = coalesce(?, game)",
        *(chat.id, game),
    )


async def latest_played_in(db: Session, chat: Chat, game: str) -> Table | None:
    found = await _load(
        db,
        "SELECT table_id FROM showings JOIN tables ON tables.id = table_id WHERE chat_id = ?"
        " AND showings.game = ? AND record IS NOT NULL ORDER BY showings.id DESC LIMIT 1",
        *(chat.id, game),
    )
    return found[0] if found else None


async def shown_in(db: Session, chat: Chat) -> list[Table]:
    return await _load(db, "SELECT table_id FROM showings WHERE chat_id = ?", chat.id)


async def shared_by(db: Session, chat: Chat, game: str) -> list[Table]:
    """The chat's tables that another chat has too, oldest first."""
    return await _load(
        db,
        "SELECT table_id FROM showings AS own WHERE chat_id = ?1 AND game = ?2 AND EXISTS"
        " (SELECT 1 FROM showings WHERE table_id = own.table_id AND chat_id != ?1) ORDER BY id",
        *(chat.id, game),
    )


async def seating(db: Session, person: Person, *, over_too: bool = False) -> list[Table]:
    return await _load(
        db,
        "SELECT DISTINCT table_id FROM seats JOIN tables ON tables.id = table_id"
        " WHERE person_id = ? AND (phase != 'over' OR ?) ORDER BY table_id",
        *(person.id, over_too),
    )


async def count_opened_by(db: Session, person: Person) -> int:
    """A table in a chat that has gone does not count, since nobody can end it."""
    sql = (
        "SELECT count(DISTINCT table_id) FROM tables JOIN showings ON table_id = tables.id"
        " JOIN chats ON chats.id = chat_id WHERE opener = ? AND open AND NOT gone"
    )
    return int(await db.value(sql, person.id))


async def upcoming(db: Session, by: float, most: int) -> list[tuple[int, float]]:
    """The ids and due times of the tables that fall due first."""
    sql = "SELECT id, due_at FROM tables WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    return [(row[0], row[1]) for row in await db.all(sql, by, most)]


def invite(db: Session, table: Table, digest: str, expires_at: float, now: float) -> None:
    db.write("DELETE FROM invitations WHERE table_id = ? AND expires_at <= ?", table.id, now)
    db.write("INSERT INTO invitations VALUES (?, ?, ?)", digest, table.id, expires_at)


async def invited_to(db: Session, digest: str, now: float) -> Table | None:
    sql = "SELECT table_id FROM invitations WHERE digest = ? AND expires_at > ?"
    return next((t for t in await _load(db, sql, digest, now) if t.phase != "over"), None)


def use_invitation(db: Session, digest: str) -> None:
    db.write("DELETE FROM invitations WHERE digest = ?", digest)


def withdraw_invitations(db: Session, table: Table) -> None:
    db.write("DELETE FROM invitations WHERE table_id = ?", table.id)


async def prune(db: Session, ended_before: float) -> int:
    """Delete some finished tables, and return how many. Their counts are kept apart."""
    rows = await db.all(
        "DELETE FROM tables WHERE id IN (SELECT id FROM tables"
        " WHERE phase = 'over' AND touched_at < ? LIMIT ?) RETURNING board",
        *(ended_before, _PRUNED_AT_ONCE),
    )
    db.write_many(
        "DELETE FROM boards WHERE digest = ?1"
        " AND NOT EXISTS (SELECT 1 FROM tables WHERE board = ?1)",
        {(row[0],) for row in rows},
    )
    return len(rows)
