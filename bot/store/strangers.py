"""Takes back what looking up a newcomer has stored, unless what they did depends on it."""

from bot.chats.model import Person
from bot.store.database import Session


def _in_none_of(key: str, *columns: str) -> str:
    return " AND ".join(
        f"NOT EXISTS (SELECT 1 FROM {column.partition('.')[0]} WHERE {column} = {key})"
        for column in columns
    )


_DROP_PERSON = (
    "DELETE FROM people WHERE id = ? AND NOT (muted OR chose_calls) AND calls_chat IS NULL AND "
    + _in_none_of("people.id", "seats.person_id", "tables.opener")
    + " AND NOT EXISTS (SELECT 1 FROM players JOIN runs ON player_id = players.id"
    " WHERE person_id = people.id)"
)
_DROP_PRIVATE_CHAT = (
    "DELETE FROM chats WHERE platform = ? AND space = ? AND language IS NULL AND zone IS NULL"
    " AND pace = 'normal' AND quiet = '22-8' AND mornings AND "
    + _in_none_of("chats.id", "table_chats.chat_id", "outbox.chat_id", "entries.chat_id")
    + f" AND {_in_none_of('chats.id', 'people.calls_chat')}"
)


def drop_unneeded(db: Session, platform: str, person: Person) -> None:
    """Their private chat goes by their id, so it is treated alike."""
    db.write(_DROP_PRIVATE_CHAT, platform, person.handle)
    db.write(_DROP_PERSON, person.id)
