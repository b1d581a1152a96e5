"""How long posts have waited, and until when they must. Stored waits go by the wall clock."""

import json
from collections.abc import Iterable

from bot.store import memos
from bot.store.database import Session
from bot.store.payloads import kinds_at_time_of_day

_IS_A_WAIT = "kind NOT IN (SELECT value FROM json_each(?))"
_WAITING = "FROM outbox JOIN chats ON chats.id = chat_id WHERE due_at NOT NULL AND NOT gone"


def note_time(db: Session, platform: str, now: float) -> None:
    memos.write(db, f"{platform}-waits", repr(now))


async def noted_time(db: Session, platform: str) -> float:
    """When a wait was last stored. If that lies ahead, the clock has been set back."""
    return float(await memos.read(db, f"{platform}-waits") or 0)


def shorten(db: Session, platform: str, seconds: float, now: float) -> None:
    db.write(
        "UPDATE outbox SET due_at = due_at - ?2"
        f" WHERE platform = ?1 AND due_at > ?3 AND {_IS_A_WAIT}",
        *(platform, seconds, now, json.dumps(kinds_at_time_of_day())),
    )
    db.write(
        "UPDATE chats SET wait_until = wait_until - ?2, no_files_until = no_files_until - ?2"
        " WHERE platform = ?1 AND max(wait_until, no_files_until) > ?3",
        *(platform, seconds, now),
    )
    note_time(db, platform, now)


async def bring_forward(db: Session, platform: str, beyond: float, now: float) -> None:
    """What lies beyond that time, and has never failed, is due now."""
    rows = await db.all(
        "SELECT id FROM outbox"
        f" WHERE platform = ? AND due_at > ? AND {_IS_A_WAIT} AND NOT failures",
        *(platform, beyond, json.dumps(kinds_at_time_of_day())),
    )
    db.write_many("UPDATE outbox SET due_at = ? WHERE id = ?", ((now, row[0]) for row in rows))


async def failed(db: Session, platform: str) -> list[tuple[int, int, float]]:
    """The id, failures and due time of each item that is being retried, but not for rights."""
    sql = f"SELECT outbox.id, failures, due_at {_WAITING} AND outbox.platform = ?"
    rows = await db.all(f"{sql} AND failures AND lack = ''", platform)
    return [(row[0], row[1], row[2]) for row in rows]


async def still_waiting(db: Session, items: Iterable[int]) -> set[int]:
    sql = f"SELECT outbox.id {_WAITING} AND outbox.id IN (SELECT value FROM json_each(?))"
    return {row[0] for row in await db.all(sql, json.dumps(list(items)))}
