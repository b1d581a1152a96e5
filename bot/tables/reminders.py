"""Reminding the player to move: a few times, and not at night."""

from bot.chats.model import Chat
from bot.chats.quiet import as_kept_by, is_quiet, when_awake
from bot.clock import HOUR
from bot.tables.model import Alert, Table

PACES = {
    "normal": (2 * HOUR, 8 * HOUR, 24 * HOUR),
    "fast": (HOUR // 2, 2 * HOUR, 8 * HOUR),
    "slow": (8 * HOUR, 24 * HOUR, 72 * HOUR),
    "none": (),
}


def next_due(table: Table, now: float) -> float | None:
    chat, clock = waiting_chat(table), table.turn_clock
    delays = PACES[chat.pace] if chat else ()
    ahead = [delay for delay in delays if delay >= clock.reminded_until]
    if chat is None or not ahead:
        return None
    due = when_awake(chat, clock.began + ahead[0])
    return when_awake(chat, now) if due <= now and is_quiet(chat, now) else due


def remind(table: Table, now: float) -> None:
    chat, person, clock = waiting_chat(table), table.waiting_for, table.turn_clock
    assert chat and person
    # Reminders that a night or a stop has piled up, or that would follow too soon, become one.
    clock.reminded_until = now - clock.began + PACES[chat.pace][0]
    if not person.muted:
        table.show(anew=True, alert=Alert.REMINDER, only=chat)


def waiting_chat(table: Table) -> Chat | None:
    """The chat of the person who has to choose, with the quiet hours that hold for them."""
    person, chat = table.waiting_for, table.chat(table.mover.chat_id)
    return as_kept_by(person, chat) if person and chat else None
