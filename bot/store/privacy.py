"""Erases a person's past, which may be long: a little at a time, and with no table loaded."""

from datetime import date

from bot.chats.model import Chat, Person
from bot.store.chats import AMONG, ids_of
from bot.store.database import Session

_AT_ONCE = 25
_VACATE = "UPDATE seats SET person_id = NULL, chat_id = NULL, label = '', offered = 0, since = 0"


async def erase_some(db: Session, person: Person, own_chats: list[Chat], before: date) -> int:
    """Returns 0 once only open tables, and the results of runs since `before`, are left."""
    own = ids_of(own_chats)
    steps = (
        (
            "DELETE FROM tables WHERE id IN"
            " (SELECT table_id FROM runs WHERE person_id = ? AND table_id NOT NULL LIMIT ?)",
            (person.id,),
        ),
        (
            "DELETE FROM runs WHERE id IN"
            " (SELECT id FROM runs WHERE person_id = ? AND day < ? LIMIT ?)",
            (person.id, str(before)),
        ),
        (
            f"DELETE FROM tables WHERE id IN (SELECT table_id FROM table_chats AS own WHERE {AMONG}"
            " AND NOT open AND NOT EXISTS (SELECT 1 FROM table_chats"
            "  WHERE table_id = own.table_id AND chat_id != own.chat_id) LIMIT ?)",
            (own,),
        ),
        (
            f"{_VACATE} WHERE (table_id, rank) IN (SELECT table_id, rank FROM seats JOIN tables"
            " ON tables.id = table_id WHERE person_id = ? AND phase = 'over' LIMIT ?)",
            (person.id,),
        ),
        (
            "DELETE FROM table_chats WHERE id IN"
            f" (SELECT id FROM table_chats WHERE {AMONG} AND NOT open LIMIT ?)",
            (own,),
        ),
        (
            "UPDATE tables SET opener = NULL WHERE id IN"
            " (SELECT id FROM tables WHERE opener = ? AND phase = 'over' LIMIT ?)",
            (person.id,),
        ),
    )
    for sql, values in steps:
        if erased := await db.all(f"{sql} RETURNING 1", *values, _AT_ONCE):
            # Emptied after each step, the log never grows long enough to hold anyone up.
            db.needs_scrub = True
            return len(erased)
    return 0
