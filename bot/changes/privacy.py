"""Forgetting a person."""

from bot.changes.saving import save_table
from bot.chats.model import Person
from bot.store import chats, lookups, people, tables
from bot.store.database import Session
from bot.tables import links, seats


async def forget(db: Session, platform: str, person: Person, now: float) -> None:
    for table in await lookups.played_by(db, person, over_too=True):
        if table.is_run:
            tables.delete(db, table)
        else:
            seats.vacate(table, table.roles_of(person), now)
            save_table(db, table, now)
    # A private chat goes by its owner's id, so it has to go as well.
    for chat in await chats.in_space(db, platform, person.handle):
        for table in await lookups.shown_in(db, chat):
            if len(table.chats) == 1:
                tables.delete(db, table)
            else:
                links.cut(table, [chat], now)
                save_table(db, table, now)
        chats.delete(db, chat)
    people.delete(db, person)
    db.needs_scrub = True
