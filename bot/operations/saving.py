"""Saving a table or a chat's settings, with what follows from the change."""

from bot.chats.model import Chat
from bot.store import chats, tables
from bot.store.database import Session
from bot.tables import challenge, schedule, settings, waiting
from bot.tables.model import Table


def save_table(db: Session, table: Table, now: float) -> None:
    """Also works out anew when it falls due, and when its boards go out."""
    challenge.drop_if_settled(table)
    waiting.note_questions(table, now)
    settings.drop_settled_questions(table)
    due, boards_due = schedule.next_due(table, now), schedule.board_due(table, now)
    tables.save(db, table, now, due=due, boards_due=boards_due)


async def save_settings(db: Session, chat: Chat, now: float) -> None:
    await chats.remember(db, chat)
    before = await chats.get(db, chat.id)
    assert before is not None
    for hooks in db.hooks:
        await hooks.on_settings(db, chat, before, now)
    chats.save(db, chat)
