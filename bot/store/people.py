"""Accounts, by ids of our own."""

from dataclasses import replace
from typing import Literal

from bot.chats.model import Calls, Chat, Person
from bot.store import players
from bot.store.database import Row, Session

COLUMNS = (
    "people.id handle name player_id muted chose_calls offered_calls text_board lessons"
    " people.language app_language calls_chat own.zone own.quiet own.gone"
)
_USUAL_QUIET = "22-8"


def joins(space: str) -> str:
    """What `COLUMNS` needs beside `people`, with the name that they have in this space."""
    return f"""LEFT JOIN chats AS own ON own.id = calls_chat
        LEFT JOIN (SELECT id AS player_id, person_id AS owner FROM players WHERE child = '')
            ON owner = people.id
        LEFT JOIN (SELECT player_id AS named, space AS named_in, name FROM names)
            ON named = player_id AND named_in = {space}"""


_FIND = f"""SELECT {COLUMNS.replace(" ", ", ")} FROM people {joins("?3")}
    WHERE people.platform = ?1 AND handle = ?2"""


def person_from(row: Row) -> Person:
    calls = None
    if row["calls_chat"] and not row["gone"]:
        has_own_hours = row["chose_calls"] or row["quiet"] != _USUAL_QUIET
        calls = Calls(row["calls_chat"], row["zone"], row["quiet"] if has_own_hours else None)
    return Person(
        *(row["id"], row["handle"], row["name"] or "", bool(row["muted"]), calls),
        player_id=row["player_id"],
        chose_calls=bool(row["chose_calls"]),
        offered_calls=bool(row["offered_calls"]),
        text_board=bool(row["text_board"]),
        lessons=frozenset(row["lessons"].split()),
        language=row["language"],
        app_language=row["app_language"],
    )


async def find(db: Session, platform: str, handle: str) -> Person | None:
    """Under no name, since that depends on the place."""
    row = await db.one(_FIND, platform, handle, None)
    return person_from(row) if row else None


async def handle_of(db: Session, platform: str, person_id: int) -> str | None:
    # As text, since a button can carry a number too large for SQLite.
    sql = "SELECT handle FROM people WHERE id = ? AND platform = ?"
    handle: str | None = await db.value(sql, str(person_id), platform)
    return handle


async def look_up(db: Session, chat: Chat, handle: str, name: str) -> Person:
    """Nobody is stored by this. If they have a name in this place, it is now this one."""
    row = await db.one(_FIND, chat.address.platform, handle, chat.space_key)
    if row is None:
        return Person(0, handle, name, muted=False)
    person = replace(person_from(row), name=name)
    if row["name"] not in (None, name):
        players.rename(db, person.player, chat)
    return person


async def add(db: Session, platform: str, person: Person) -> Person:
    sql = "INSERT INTO people (platform, handle, app_language) VALUES (?, ?, ?) RETURNING id"
    person_id = await db.value(sql, platform, person.handle, person.app_language)
    return replace(person, id=person_id, player_id=(await players.add(db, person_id, "")).id)


def note(
    db: Session, person: Person, what: Literal["muted", "offered_calls", "text_board"], value: bool
) -> None:
    db.write(f"UPDATE people SET {what} = ? WHERE id = ?", value, person.id)


def set_lessons(db: Session, person: Person, lessons: frozenset[str]) -> None:
    db.write("UPDATE people SET lessons = ? WHERE id = ?", " ".join(sorted(lessons)), person.id)


def set_language(db: Session, platform: str, person: Person) -> None:
    """Their private chat follows, since nobody else reads it."""
    sql = "UPDATE people SET language = ?, app_language = ? WHERE id = ?"
    db.write(sql, person.language, person.app_language, person.id)
    sql = "UPDATE chats SET language = ? WHERE platform = ? AND space = ?"
    db.write(sql, person.language or person.app_language, platform, person.handle)


def set_calls(db: Session, person: Person, chat: Chat | None, *, chosen: bool = True) -> None:
    sql = "UPDATE people SET calls_chat = ?, chose_calls = ? WHERE id = ?"
    db.write(sql, chat.id if chat else None, chosen, person.id)
