"""Small facts that must outlast a restart."""

from bot.store.database import Session

_ROOM_TO_PLAY = 300_000


async def read(db: Session, name: str) -> str:
    return str(await db.value("SELECT value FROM secrets WHERE name = ?", f"memo:{name}") or "")


def write(db: Session, name: str, value: str) -> None:
    db.write("INSERT OR REPLACE INTO secrets VALUES (?, ?)", f"memo:{name}", value)


async def try_writing(db: Session) -> None:
    """Shows whether a disk that was full has room again, and leaves nothing behind."""
    db.write("INSERT INTO secrets VALUES ('room', zeroblob(?))", _ROOM_TO_PLAY)
    db.write("DELETE FROM secrets WHERE name = 'room'")
