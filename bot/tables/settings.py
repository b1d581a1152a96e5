"""The question about a chat's time zone, which the board of its first game carries."""

from bot.chats.model import Chat
from bot.tables.model import Table

_ROUNDS = 2


def lacks_zone(chat: Chat) -> bool:
    """And anyone who is asked could set one."""
    return chat.zone is None and not chat.admins_only


def ask_for_zone(table: Table, chat: Chat) -> None:
    table.zone_questions[chat.id] = table.position.turns + _ROUNDS * len(table.seats)


def asks_for_zone(table: Table, chat: Chat) -> bool:
    """At first, and again with a reminder, which may have come at night."""
    until = table.zone_questions.get(chat.id)
    if until is None or not table.is_running:
        return False
    return table.position.turns < until or table.turn_clock.reminded_until > 0


def drop_question(table: Table, chat: Chat) -> None:
    if asks_for_zone(table, chat):
        table.show(only=chat)
    table.zone_questions.pop(chat.id, None)


def drop_settled_questions(table: Table) -> None:
    for chat in table.chats:
        if not lacks_zone(chat):
            drop_question(table, chat)
