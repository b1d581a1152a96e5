"""Small facts that must outlast a restart. They share a table with the races' secret."""

from bot.store.database import Session


async def read(db: Session, name: str) -> str:
    return str(await db.value("SELECT value FROM secrets WHERE name = ?", f"memo:{name}") or "")


def write(db: Session, name: str, value: str) -> None:
    db.write("INSERT OR REPLACE INTO secrets VALUES (?, ?)", f"memo:{name}", value)
