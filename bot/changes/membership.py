"""Comings and goings: the bot's, a person's, and a whole chat's."""

from bot.changes.saving import save_table
from bot.chats.model import Chat, Person
from bot.store import bars, chats, lookups, outbox, removals
from bot.store.database import Session
from bot.tables import seats


def revive(db: Session, chat: Chat, now: float) -> None:
    """A chat that was given up on has been heard from."""
    chat.gone = False
    removals.cancel(db, chat.address.platform, chat.space)
    chats.save(db, chat)
    outbox.resume(db, chat, now)
    if chat.lack:
        outbox.retry(db, chat, now)


async def bot_removed(db: Session, platform: str, space: str, now: float) -> None:
    for chat in await chats.in_space(db, platform, space):
        chat.gone = True
        chats.save(db, chat)
        removals.note(db, platform, space, now)


def note_lack(db: Session, chat: Chat, lack: str, now: float) -> None:
    """Without a lack, the bot may post again."""
    if chat.lack and not lack:
        outbox.resume(db, chat, now)
        outbox.retry(db, chat, now)
    chat.lack = lack
    chats.save(db, chat)


async def show_again(db: Session, chat: Chat, now: float) -> None:
    for table in await lookups.open_in(db, chat):
        table.show(anew=True, only=chat)
        save_table(db, table, now)


async def person_left(db: Session, person: Person, left: list[Chat], now: float) -> None:
    chat_ids = {chat.id for chat in left}
    if left:
        # A Play link that they have kept is no longer proof that they belong.
        bars.add(db, left[0], person.id, person.handle, by_admin=False)
    for table in await lookups.played_by(db, person):
        seats.vacate_person(table, person, chat_ids, now)
        save_table(db, table, now)


async def chat_moved(db: Session, platform: str, old: str, new: str, now: float) -> None:
    for chat in await chats.in_space(db, platform, old):
        moved = await chats.move(db, chat, new, now)
        revive(db, moved, now)
        await show_again(db, moved, now)
