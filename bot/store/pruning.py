"""Deletes what is no longer wanted."""

from bot.store.database import Session

AT_ONCE = 200


async def prune(db: Session, ended_before: float, now: float) -> int:
    """Deletes some finished tables, and returns how many. Their results stay."""
    rows = await db.all(
        "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE phase = 'over' AND"
        " touched_at < ? AND EXISTS (SELECT 1 FROM table_chats WHERE table_id = tables.id)"
        " LIMIT ?) RETURNING id",
        *(ended_before, AT_ONCE),
    )
    return len(rows) + sum([await each.prune(db, ended_before, now) for each in db.hooks])
