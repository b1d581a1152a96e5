"""People, by ids of our own."""

from dataclasses import replace

from bot.chats.model import Calls, Chat, Person
from bot.store.database import Row, Session

COLUMNS = "people.id handle name muted calls_chat own.zone own.quiet own.gone"
JOIN_CALLS = "LEFT JOIN chats AS own ON own.id = calls_chat"
_FIND = f"""SELECT {COLUMNS.replace(" ", ", ")} FROM people {JOIN_CALLS}
    WHERE people.platform = ? AND handle = ?"""


def person_from(row: Row) -> Person:
    is_reachable = row["calls_chat"] and not row["gone"]
    calls = Calls(row["calls_chat"], row["zone"], row["quiet"]) if is_reachable else None
    return Person(row["id"], row["handle"], row["name"], bool(row["muted"]), calls)


async def find(db: Session, platform: str, handle: str) -> Person | None:
    row = await db.one(_FIND, platform, handle)
    return person_from(row) if row else None


async def exists(db: Session, person_id: int) -> bool:
    # As text, since a button can carry a number too large for SQLite.
    return bool(await db.one("SELECT 1 FROM people WHERE id = ?", str(person_id)))


async def meet(db: Session, platform: str, handle: str, name: str) -> Person:
    """The same person under their newest name, or a new one."""
    person = await find(db, platform, handle)
    if person is None:
        sql = "INSERT INTO people (platform, handle, name) VALUES (?, ?, ?) RETURNING id"
        person_id = await db.value(sql, platform, handle, name)
        return Person(person_id, handle, name, muted=False, is_new=True)
    if person.name != name:
        db.write("UPDATE people SET name = ? WHERE id = ?", name, person.id)
    return replace(person, name=name)


def set_muted(db: Session, person: Person, muted: bool) -> None:
    db.write("UPDATE people SET muted = ? WHERE id = ?", muted, person.id)


def set_calls(db: Session, person: Person, chat: Chat | None) -> None:
    db.write("UPDATE people SET calls_chat = ? WHERE id = ?", chat.id if chat else None, person.id)


def delete(db: Session, person: Person) -> None:
    db.write("DELETE FROM people WHERE id = ?", person.id)
