"""Deletes what is no longer wanted."""

from datetime import UTC, datetime, timedelta

from bot.store.database import Session

_PRUNED_AT_ONCE = 200
_ROOM_TO_PLAY = 300_000


async def prune(db: Session, ended_before: float, now: float) -> int:
    """Delete some finished tables and abandoned runs, and return how many. Counts stay.

    A run stays while its day lasts, for the next try, and for the morning's replay.
    """
    last_day = _last_day_over(ended_before)
    rows = await db.all(
        "DELETE FROM tables WHERE id IN (SELECT id FROM tables"
        " WHERE phase = 'over' AND touched_at < ?1"
        " AND NOT EXISTS (SELECT 1 FROM runs WHERE table_id = tables.id AND day > ?4)"
        " UNION SELECT table_id FROM runs"
        " JOIN tables ON tables.id = table_id WHERE day <= ?2 AND touched_at < ?1"
        " AND table_id IS NOT NULL LIMIT ?3) RETURNING id",
        *(ended_before, last_day, _PRUNED_AT_ONCE, _last_day_over(now)),
    )
    db.write("DELETE FROM race_cards WHERE day <= ?", last_day)
    db.write(
        "DELETE FROM races WHERE day <= ? AND NOT EXISTS (SELECT 1 FROM runs"
        " WHERE runs.day = races.day AND table_id IS NOT NULL)",
        last_day,
    )
    return len(rows)


def _last_day_over(moment: float) -> str:
    """A day ends at some time of the next day in UTC."""
    return str(datetime.fromtimestamp(moment, UTC).date() - timedelta(days=2))


async def try_writing(db: Session) -> None:
    """Shows whether a disk that was full has room again, and leaves nothing behind."""
    db.write("INSERT INTO secrets VALUES ('room', zeroblob(?))", _ROOM_TO_PLAY)
    db.write("DELETE FROM secrets WHERE name = 'room'")
