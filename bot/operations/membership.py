"""Comings and goings: the bot's, a person's, and a whole chat's."""

from bot.chats.model import Chat, Person
from bot.operations.saving import save_table
from bot.store import chats, lookups, outbox, removals
from bot.store.database import Session
from bot.tables import seats


def revive(db: Session, chat: Chat, now: float) -> None:
    """A chat that was given up on has been heard from."""
    chat.gone = False
    removals.cancel(db, chat.address.platform, chat.space)
    chats.save(db, chat)
    outbox.resume(db, chat, now)
    if chat.missing_right:
        outbox.retry(db, chat, now)


async def bot_removed(db: Session, platform: str, space: str, now: float) -> None:
    for chat in await chats.in_space(db, platform, space):
        chat.gone = True
        chats.save(db, chat)
        removals.note(db, platform, space, now)


def note_missing_right(db: Session, chat: Chat, missing_right: str, now: float) -> None:
    """Without a lack, the bot may post again."""
    if chat.missing_right and not missing_right:
        outbox.resume(db, chat, now)
        outbox.retry(db, chat, now)
    chat.missing_right = missing_right
    chats.save(db, chat)


async def show_again(db: Session, chat: Chat, now: float) -> None:
    for table in await lookups.open_in(db, chat):
        table.show(anew=True, only=chat)
        save_table(db, table, now)


async def person_left(db: Session, person: Person, left: list[Chat], now: float) -> None:
    chat_ids = {chat.id for chat in left}
    for hooks in db.hooks if left else ():
        await hooks.on_leave(db, person, left[0])
    for table in await lookups.played_by(db, person):
        seats.vacate_person(table, person, chat_ids, now)
        save_table(db, table, now)


async def chat_moved(db: Session, platform: str, old: str, new: str, now: float) -> None:
    for chat in await chats.in_space(db, platform, old):
        moved = await chats.move(db, chat, new, now)
        revive(db, moved, now)
        await show_again(db, moved, now)
