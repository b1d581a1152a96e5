"""Deletes what is no longer wanted."""

from datetime import UTC, datetime, timedelta

from bot.store.database import Session

_PRUNED_AT_ONCE = 200


async def prune(db: Session, ended_before: float) -> int:
    """Delete some finished tables and abandoned runs, and return how many. Counts stay."""
    # A day ends at some time of the next day in UTC.
    last_day = str(datetime.fromtimestamp(ended_before, UTC).date() - timedelta(days=2))
    rows = await db.all(
        "DELETE FROM tables WHERE id IN (SELECT id FROM tables"
        " WHERE phase = 'over' AND touched_at < ?1 UNION SELECT table_id FROM runs"
        " JOIN tables ON tables.id = table_id WHERE day <= ?2 AND touched_at < ?1"
        " AND table_id IS NOT NULL LIMIT ?3) RETURNING board",
        *(ended_before, last_day, _PRUNED_AT_ONCE),
    )
    db.write("DELETE FROM race_cards WHERE day <= ?", last_day)
    races = await db.all(
        "DELETE FROM races WHERE day <= ? AND NOT EXISTS (SELECT 1 FROM runs"
        " WHERE runs.day = races.day AND table_id IS NOT NULL) RETURNING board",
        last_day,
    )
    db.write_many(
        "DELETE FROM boards WHERE digest = ?1"
        " AND NOT EXISTS (SELECT 1 FROM tables WHERE board = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM races WHERE board = ?1)",
        {(row[0],) for row in (*rows, *races)},
    )
    return len(rows)
