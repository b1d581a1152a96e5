"""People, by ids of our own."""

from bot.chats.model import Person
from bot.store.database import Row, Session


def person_from(row: Row) -> Person:
    return Person(row["id"], row["handle"], row["name"], bool(row["muted"]))


async def find(db: Session, platform: str, handle: str) -> Person | None:
    row = await db.one("SELECT * FROM people WHERE platform = ? AND handle = ?", platform, handle)
    return person_from(row) if row else None


async def meet(db: Session, platform: str, handle: str, name: str) -> Person:
    """The same person under their newest name, or a new one."""
    person = await find(db, platform, handle)
    if person and person.name == name:
        return person
    (row,) = await db.all(
        "INSERT INTO people (platform, handle, name) VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET name = excluded.name RETURNING *",
        *(platform, handle, name),
    )
    return person_from(row)


def set_muted(db: Session, person: Person, muted: bool) -> None:
    db.write("UPDATE people SET muted = ? WHERE id = ?", muted, person.id)


def delete(db: Session, person: Person) -> None:
    db.write("DELETE FROM people WHERE id = ?", person.id)
