"""People who watch a game: they may look as often as they like, but not fill the chat."""

from bot.chats.model import Chat, Person
from bot.clock import MINUTE
from bot.tables.model import Table

POST_AGAIN_AFTER = 10 * MINUTE


def is_onlooker(table: Table, person: Person | None) -> bool:
    return table.is_running and person not in table.players


def take_a_post(table: Table, chat: Chat, now: float) -> bool:
    """False if this chat's onlookers have had their post lately."""
    last = table.shown_to_onlookers.get(chat.id)
    if last is not None and 0 <= now - last < POST_AGAIN_AFTER:
        return False
    table.shown_to_onlookers[chat.id] = now
    return True
