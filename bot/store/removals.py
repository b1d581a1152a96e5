"""The servers and groups from which the bot has been removed, and when."""

from bot.store.database import Session


def note(db: Session, platform: str, space: str, now: float) -> None:
    db.write("INSERT OR IGNORE INTO removals VALUES (?, ?, ?)", platform, space, now)


def cancel(db: Session, platform: str, space: str) -> None:
    db.write("DELETE FROM removals WHERE platform = ? AND space = ?", platform, space)


async def before(db: Session, platform: str, moment: float, now: float) -> list[tuple[str, float]]:
    """One that an upgrade has found has no time, and counts from now."""
    sql = "SELECT space, at FROM removals WHERE platform = ? AND coalesce(at, 0) <= ?"
    rows = await db.all(sql, platform, moment)
    if any(at is None for _, at in rows):
        db.write("UPDATE removals SET at = ? WHERE at IS NULL", now)
    return [(space, at) for space, at in rows if at is not None]
