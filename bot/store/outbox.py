"""The posts that wait to go out. Each is written in the same transaction as its cause."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from bot.chats.model import Chat
from bot.store.chats import AMONG, chat_from
from bot.store.database import Session
from bot.store.payloads import Board, Call, Payload, read, type_of
from bot.tables.model import Alert, BoardUpdate, Table
from bot.tables.state import Role

_PayloadT = TypeVar("_PayloadT", bound=Payload)


@dataclass(frozen=True, slots=True)
class Item:
    id: int
    payload: Payload
    table_id: int
    version: int
    anew: bool
    alert: Alert
    failures: int
    calls: tuple[Role, ...]
    is_slow: bool
    """By its stored kind, even if the payload cannot be read."""


def add(db: Session, chat: Chat, payload: Payload, now: float, *, table_id: int = 0) -> None:
    """Adding the same thing twice adds it once."""
    db.write(
        "INSERT OR IGNORE INTO outbox (chat_id, platform, kind, table_id, detail, due_at)"
        " SELECT id, platform, ?, ?, ?, ? FROM chats WHERE id = ?",
        *(payload.kind, table_id, payload.detail, now, chat.id),
    )
    db.outbox_changed = True
    db.posted_to.add(chat.id)


def withdraw(db: Session, chat: Chat, unwanted: Iterable[Payload]) -> None:
    sql = "DELETE FROM outbox WHERE chat_id = ? AND kind = ? AND detail = ?"
    db.write_many(sql, ((chat.id, each.kind, each.detail) for each in unwanted))


def add_boards(db: Session, table: Table, due: float) -> None:
    """A chat's waiting boards become one. `anew` is the version that last asked for a new post."""
    for update in table.updates:
        if table.chat(update.chat_id):
            _merge(db, Board(), table.id, table.version, update, due)


def add_call(db: Session, chat_id: int, board: Item, shown_in: Chat, now: float) -> None:
    """Whatever that board would have called a person for goes to their private chat."""
    update = BoardUpdate(chat_id, True, board.alert, board.calls)
    _merge(db, Call(chat_id=shown_in.id), board.table_id, board.version, update, now)


def add_card(db: Session, chat: Chat, card: Payload, due: float, *, anew: bool) -> None:
    """Changes to a card become one, and do not put off one that is waiting."""
    db.write(
        "INSERT INTO outbox (chat_id, platform, kind, detail, version, anew, due_at)"
        " VALUES (?1, ?2, ?6, ?3, 1, ?4, ?5) ON CONFLICT DO UPDATE SET version = version + 1,"
        " anew = max(anew, (version + 1) * ?4), due_at = min(coalesce(due_at, ?5), ?5)",
        *(chat.id, chat.address.platform, card.detail, anew, due, card.kind),
    )
    db.outbox_changed = True
    db.posted_to.add(chat.id)


def _merge(
    db: Session, payload: Payload, table_id: int, version: int, new: BoardUpdate, due: float
) -> None:
    db.write(
        "INSERT INTO outbox"
        " (chat_id, platform, kind, table_id, detail, version, anew, alert, calls, due_at)"
        " SELECT id, platform, ?2, ?3, ?4, ?5, ?5 * ?6, coalesce(?7, 0), ?8, ?9 FROM chats"
        " WHERE id = ?1 ON CONFLICT DO UPDATE SET version = ?5, anew = max(anew, ?5 * ?6),"
        " alert = coalesce(?7, alert), calls = calls || ?8, due_at = ?9",
        *(
            new.chat_id,
            payload.kind,
            table_id,
            payload.detail,
            version,
            new.anew,
            new.alert,
            _spelt(new.calls),
            due,
        ),
    )
    db.outbox_changed = True
    db.posted_to.add(new.chat_id)


def _spelt(calls: tuple[Role, ...]) -> str:
    return "".join(f"{role} " for role in calls)


async def upcoming(
    db: Session, platform: str, by: float, most: int
) -> list[tuple[int, type[Payload], float]]:
    """The chat, kind and due time of the earliest items."""
    rows = await db.all(
        "SELECT chat_id, kind, due_at FROM outbox"
        " WHERE platform = ? AND due_at <= ? ORDER BY due_at LIMIT ?",
        *(platform, by, most),
    )
    return [(row[0], type_of(row[1]), row[2]) for row in rows]


async def upcoming_in(
    db: Session, platform: str, chat_ids: Iterable[int], by: float
) -> list[tuple[int, type[Payload], float]]:
    """The same, for these chats alone."""
    # The plus keeps SQLite from going through the platform's whole backlog.
    rows = await db.all(
        f"SELECT chat_id, kind, due_at FROM outbox WHERE {AMONG} AND +platform = ? AND due_at <= ?",
        *(json.dumps(list(chat_ids)), platform, by),
    )
    return [(row[0], type_of(row[1]), row[2]) for row in rows]


async def due_to(db: Session, chat_id: int, now: float) -> tuple[Chat | None, list[Item]]:
    """The chat, if anything is due to it now, and what, oldest first."""
    rows = await db.all(
        "SELECT outbox.id AS item, kind, table_id, detail, version, anew, alert, failures, calls,"
        " chats.*"
        " FROM outbox JOIN chats ON chats.id = chat_id"
        " WHERE chat_id = ? AND due_at <= ? ORDER BY outbox.id",
        *(chat_id, now),
    )
    items = [
        Item(
            id=row["item"],
            payload=read(row["kind"], row["detail"]),
            table_id=row["table_id"],
            version=row["version"],
            anew=bool(row["anew"]),
            alert=Alert(row["alert"]),
            failures=row["failures"],
            calls=tuple(row["calls"].split()),
            is_slow=type_of(row["kind"]).effort != "quick",
        )
        for row in rows
    ]
    return chat_from(rows[0]) if rows else None, items


def done(db: Session, item: Item) -> None:
    """It was delivered. If the table has changed meanwhile, the item stays."""
    key = (item.id, item.version)
    db.write("DELETE FROM outbox WHERE id = ? AND version = ?", *key)
    told = len(_spelt(item.calls))
    db.write("UPDATE outbox SET calls = substr(calls, ?) WHERE id = ?", told + 1, item.id)
    db.write("UPDATE outbox SET anew = 0, alert = 0, failures = 0 WHERE id = ? AND anew <= ?", *key)


def note_board(db: Session, table_id: int, chat: Chat, message: str, now: float) -> None:
    """This message is now the table's board, unless the chat has left the table meanwhile."""
    key = (table_id, chat.id, message)
    db.write("UPDATE table_chats SET message = ?3 WHERE table_id = ?1 AND chat_id = ?2", *key)
    # By its address, since a chat that has become part of another has that one's id.
    db.write(
        "INSERT OR IGNORE INTO outbox (chat_id, platform, kind, detail, due_at)"
        " SELECT id, platform, 'tidy', json_object('message', ?3), ?4 FROM chats"
        " WHERE platform = ?5 AND place = ?6 AND topic = ?7"
        " AND NOT EXISTS (SELECT 1 FROM table_chats WHERE table_id = ?1 AND chat_id = ?2)",
        *(*key, now, chat.address.platform, chat.address.place, chat.address.topic),
    )


def postpone(db: Session, items: Iterable[Item], until: float | None) -> None:
    """With no time given, until the chat is heard from again."""
    db.write_many("UPDATE outbox SET due_at = ? WHERE id = ?", ((until, o.id) for o in items))


def count_failure(db: Session, item: Item) -> None:
    db.write("UPDATE outbox SET failures = failures + 1 WHERE id = ?", item.id)


def insist_on_new_post(db: Session, item: Item) -> None:
    db.write("UPDATE outbox SET anew = version WHERE id = ?", item.id)


def resume(db: Session, chat: Chat, now: float) -> None:
    db.write("UPDATE outbox SET due_at = ? WHERE chat_id = ? AND due_at IS NULL", now, chat.id)
    db.outbox_changed = True


def retry(db: Session, chat: Chat, now: float) -> None:
    """What has failed waits no longer."""
    db.write("UPDATE outbox SET due_at = ? WHERE chat_id = ? AND failures > 0", now, chat.id)
    db.outbox_changed = True


async def waiting(db: Session, chat: Chat, kind: type[_PayloadT]) -> list[tuple[_PayloadT, float]]:
    """Each with its time."""
    sql = "SELECT detail, due_at FROM outbox WHERE chat_id = ? AND kind = ? AND due_at"
    found = ((read(kind.kind, d), due) for d, due in await db.all(sql, chat.id, kind.kind))
    return [(payload, due) for payload, due in found if isinstance(payload, kind)]


def move(db: Session, chat: Chat, payload: Payload, due: float) -> None:
    sql = "UPDATE outbox SET due_at = ? WHERE chat_id = ? AND kind = ? AND detail = ?"
    db.write(sql, due, chat.id, payload.kind, payload.detail)
    db.outbox_changed = True
