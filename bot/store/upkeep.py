"""Deletes what is no longer wanted."""

from bot.store.database import Session

_PRUNED_AT_ONCE = 200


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
