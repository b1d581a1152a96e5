"""Comings and goings: the bot's, a person's, and a whole chat's."""

from bot.store import chats, lookups, outbox, people, tables
from bot.store.database import Session
from bot.tables import links, seats
from bot.tables.model import Chat, Person


def revive(db: Session, chat: Chat, now: float) -> None:
    """A chat that was given up on has been heard from."""
    chat.gone = False
    chats.save(db, chat)
    outbox.resume(db, chat, now)


async def show_again(db: Session, chat: Chat, now: float) -> None:
    for table in await lookups.open_in(db, chat):
        table.show(anew=True, only=chat)
        tables.save(db, table, now)


async def person_left(db: Session, person: Person, left: list[Chat], now: float) -> None:
    chat_ids = {chat.id for chat in left}
    for table in await lookups.seating(db, person):
        seats.vacate_person(table, person, chat_ids, now)
        tables.save(db, table, now)


async def chat_moved(db: Session, platform: str, old: str, new: str, now: float) -> None:
    for chat in await chats.in_space(db, platform, old):
        moved = await chats.move(db, chat, new)
        revive(db, moved, now)
        await show_again(db, moved, now)


async def forget(db: Session, platform: str, person: Person, now: float) -> None:
    for table in await lookups.seating(db, person, over_too=True):
        seats.vacate(table, table.roles_of(person), now)
        tables.save(db, table, now)
    # A private chat goes by its owner's id, so it has to go as well.
    for chat in await chats.in_space(db, platform, person.handle):
        for table in await lookups.shown_in(db, chat):
            if len(table.showings) == 1:
                tables.delete(db, table)
            else:
                links.cut(table, [chat], now)
                tables.save(db, table, now)
        chats.delete(db, chat)
    people.delete(db, person)
    db.needs_scrub = True
