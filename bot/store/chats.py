"""Chats and their settings, by ids of our own."""

import json
from collections.abc import Iterable
from datetime import date

from bot.chats.model import Address, Chat
from bot.store import removals
from bot.store.database import Row, Session

AMONG = "chat_id IN (SELECT value FROM json_each(?))"
"""A condition whose value is `ids_of` some chats."""


def space_tables(db: Session) -> list[str]:
    """Those whose rows belong to a `Chat.space_key`."""
    own = ["names", "tallies", "standings", "little_ones"]
    return [*own, *(n for each in db.hooks for n in each.space_tables)]


def ids_of(chats: Iterable[Chat]) -> str:
    return json.dumps([chat.id for chat in chats])


def chat_from(row: Row) -> Chat:
    return Chat(
        id=row["id"],
        address=Address(row["platform"], row["place"], row["topic"]),
        space=row["space"],
        language=row["language"],
        zone=row["zone"],
        pace=row["pace"],
        quiet=row["quiet"],
        greeted=bool(row["greeted"]),
        asked_zone=bool(row["asked_zone"]),
        gone=bool(row["gone"]),
        wait_until=row["wait_until"],
        no_files_until=row["no_files_until"],
        mornings=bool(row["mornings"]),
        parent_id=row["parent_id"],
        own_settings=frozenset(row["own_settings"].split()),
        admins_only=bool(row["admins_only"]),
        missing_right=row["lack"],
        kept_day=row["kept_day"] and date.fromisoformat(row["kept_day"]),
        kept_until=row["kept_until"],
        closed_day=row["closed_day"] and date.fromisoformat(row["closed_day"]),
    )


async def get(db: Session, chat_id: int) -> Chat | None:
    row = await db.one("SELECT * FROM chats WHERE id = ?", chat_id)
    return chat_from(row) if row else None


async def find(db: Session, address: Address) -> Chat | None:
    sql = "SELECT * FROM chats WHERE platform = ? AND place = ? AND topic = ?"
    row = await db.one(sql, address.platform, address.place, address.topic)
    return chat_from(row) if row else None


async def at_place(db: Session, address: Address) -> list[Chat]:
    """A group with all its topics."""
    sql = "SELECT * FROM chats WHERE platform = ? AND place = ?"
    return [chat_from(row) for row in await db.all(sql, address.platform, address.place)]


async def busy_threads_of(db: Session, channel: Chat, since: date) -> list[Chat]:
    """With an open table, a post to come or a recent day. Most saw one game, long ago."""
    rows = await db.all(
        "SELECT * FROM chats WHERE id IN (SELECT id FROM chats AS thread WHERE parent_id = ? AND"
        " (EXISTS (SELECT 1 FROM table_chats WHERE chat_id = thread.id AND open)"
        " OR EXISTS (SELECT 1 FROM outbox WHERE chat_id = thread.id) OR closed_day >= ?))",
        *(channel.id, str(since)),
    )
    return [chat_from(row) for row in rows]


def hand_down(db: Session, channel: Chat, setting: str) -> None:
    """To each of its threads that has not chosen for itself."""
    db.write(
        f"UPDATE chats SET {setting} = ? WHERE parent_id = ? AND NOT instr(own_settings, ?)",
        *(getattr(channel, setting), channel.id, setting),
    )


async def look_up(db: Session, address: Address, space: str) -> Chat:
    """One that is not stored has the id 0, until `remember`."""
    return await find(db, address) or Chat(0, address, space)


async def remember(db: Session, chat: Chat) -> None:
    chat.id = chat.id or (await meet(db, chat.address, chat.space)).id


async def meet(db: Session, address: Address, space: str) -> Chat:
    if chat := await find(db, address):
        return chat
    # A new topic or channel shows that the bot is there, even if we never heard it being added.
    removals.cancel(db, address.platform, space)
    (row,) = await db.all(
        "INSERT INTO chats (platform, place, topic, space) VALUES (?, ?, ?, ?) RETURNING *",
        *(address.platform, address.place, address.topic, space),
    )
    return chat_from(row)


async def in_space(db: Session, platform: str, space: str) -> list[Chat]:
    rows = await db.all("SELECT * FROM chats WHERE platform = ? AND space = ?", platform, space)
    return [chat_from(row) for row in rows]


async def has_neighbours(db: Session, chat: Chat) -> bool:
    sql = "SELECT 1 FROM chats WHERE platform = ? AND space = ? AND id != ? LIMIT 1"
    return await db.one(sql, chat.address.platform, chat.space, chat.id) is not None


async def spaces(db: Session, platform: str) -> set[str]:
    """Without private chats, whose space is their owner."""
    rows = await db.all(
        "SELECT DISTINCT space FROM chats WHERE platform = ?1"
        " AND space NOT IN (SELECT space FROM removals WHERE platform = ?1)"
        " AND space NOT IN (SELECT handle FROM people WHERE platform = ?1)",
        platform,
    )
    return {row[0] for row in rows}


async def former_places(db: Session, address: Address) -> set[str]:
    rows = await db.all(
        "SELECT former_place FROM chats"
        " WHERE platform = ? AND place = ? AND former_place IS NOT NULL",
        *(address.platform, address.place),
    )
    return {row[0] for row in rows}


def save(db: Session, chat: Chat) -> None:
    assert chat.id
    db.write(
        "UPDATE chats SET language = ?, zone = ?, pace = ?, quiet = ?, greeted = ?,"
        " asked_zone = ?, gone = ?, wait_until = ?, no_files_until = ?, mornings = ?,"
        " parent_id = ?, own_settings = ?, admins_only = ?, lack = ?, kept_day = ?,"
        " kept_until = ?, closed_day = ? WHERE id = ?",
        *(chat.language, chat.zone, chat.pace, chat.quiet, chat.greeted),
        *(chat.asked_zone, chat.gone, chat.wait_until, chat.no_files_until, chat.mornings),
        *(chat.parent_id, " ".join(sorted(chat.own_settings))),
        *(chat.admins_only, chat.missing_right, chat.kept_day and str(chat.kept_day)),
        *(chat.kept_until, chat.closed_day and str(chat.closed_day), chat.id),
    )


async def move(db: Session, chat: Chat, place: str, now: float) -> Chat:
    """The chat has a new id, and its old messages are out of reach."""
    address = Address(chat.address.platform, place, chat.address.topic)
    db.write("UPDATE table_chats SET message = NULL WHERE chat_id = ?", chat.id)
    db.write("DELETE FROM outbox WHERE chat_id = ? AND kind = 'tidy'", chat.id)
    # Someone may have used the new id before we heard of the move. What they began there comes
    # along, unless it is a second table of a game that is already being played. The messages of
    # what does not come along are tidied away.
    early = await meet(db, address, place)
    for hooks in db.hooks:
        await hooks.on_new_address(db, chat, early, now)
    db.write("UPDATE OR IGNORE table_chats SET chat_id = ? WHERE chat_id = ?", chat.id, early.id)
    db.write(
        "INSERT OR IGNORE INTO outbox (chat_id, platform, kind, detail, due_at)"
        " SELECT ?1, ?3, 'tidy', detail, ?4 FROM ("
        " SELECT json_object('message', message) AS detail FROM table_chats"
        " WHERE chat_id = ?2 AND message NOT NULL"
        " UNION SELECT detail FROM outbox WHERE chat_id = ?2 AND kind = 'tidy'"
        ")",
        *(chat.id, early.id, address.platform, now),
    )
    db.write(
        "DELETE FROM tables WHERE id IN (SELECT table_id FROM table_chats WHERE chat_id = ?1) AND"
        " NOT EXISTS (SELECT 1 FROM table_chats WHERE table_id = tables.id AND chat_id != ?1)",
        early.id,
    )
    db.write(
        "UPDATE seats SET chat_id = ?1 WHERE chat_id = ?2"
        " AND table_id IN (SELECT table_id FROM table_chats WHERE chat_id = ?1)",
        *(chat.id, early.id),
    )
    for name, columns in (("results", "outcome"), ("scores", "player_id, role, won")):
        db.write(
            f"INSERT INTO {name} SELECT NULL, ?, day, game, computer, repeat, {columns}"
            f" FROM {name} WHERE chat_id = ?",
            *(chat.id, early.id),
        )
    for name in ("standings", "tallies"):
        sql = f"DELETE FROM {name} WHERE space = ? AND chat_id IN (0, ?)"
        db.write(sql, early.space_key, early.id)
    delete(db, early)
    for name in space_tables(db):
        sql = f"UPDATE OR REPLACE {name} SET space = ? WHERE space = ?"
        db.write(sql, early.space_key, chat.space_key)
    (row,) = await db.all(
        "UPDATE chats SET former_place = place, place = ?1, space = ?1, gone = 0"
        " WHERE id = ?2 RETURNING *",
        *(place, chat.id),
    )
    return chat_from(row)


def clear_missing_right(db: Session, chat: Chat) -> None:
    db.write("UPDATE chats SET lack = '' WHERE id = ?", chat.id)


def delete(db: Session, chat: Chat) -> None:
    db.write("DELETE FROM chats WHERE id = ?", chat.id)
