"""What falls due at a table when nobody touches it."""

from bot.clock import DAY, HOUR
from bot.tables import ending
from bot.tables.model import Alert, Chat, Table
from bot.tables.quiet import after_awake_time, is_quiet, when_awake

PACES = {
    "normal": (2 * HOUR, 8 * HOUR, 24 * HOUR),
    "fast": (HOUR // 2, 2 * HOUR, 8 * HOUR),
    "slow": (8 * HOUR, 24 * HOUR, 72 * HOUR),
    "none": (),
}
ABSENT_AFTER = 8 * HOUR
LOBBY_EXPIRES_AFTER = 3 * DAY
_WAIT_FOR_COMPUTER = 6


def next_due(table: Table, now: float) -> float | None:
    if table.phase == "lobby":
        return table.touched_at + LOBBY_EXPIRES_AFTER
    if table.computer_to_move:
        return now
    absence = None if table.notes.absent else absent_from(table)
    return min(filter(None, (_next_reminder(table, now), absence)), default=None)


def board_due(table: Table, now: float) -> float:
    """A board waits briefly for a computer's answer, so that both moves make one message."""
    return now + _WAIT_FOR_COMPUTER if table.computer_to_move else now


def absent_from(table: Table) -> float | None:
    """From when the others may have this turn played for the player to move."""
    chat = _waiting_chat(table)
    return after_awake_time(chat, table.notes.turn_began, ABSENT_AFTER) if chat else None


def attend(table: Table, now: float) -> None:
    """Do what has fallen due, but for a computer's move."""
    if table.phase == "lobby" and now >= table.touched_at + LOBBY_EXPIRES_AFTER:
        ending.close(table, "expired", now)
    if (absence := absent_from(table)) and now >= absence and not table.notes.absent:
        table.notes.absent = True
        if len(table.players) > 1:
            table.show()
    if (reminder := _next_reminder(table, now)) and now >= reminder:
        _remind(table, now)


def _remind(table: Table, now: float) -> None:
    chat, person = _waiting_chat(table), table.seat_to_move.person
    assert chat and person
    # Reminders that a night or a stop has piled up, or that would follow too soon, become one.
    pace = PACES[chat.pace]
    waited = now - table.notes.turn_began
    table.notes.reminders_past = sum(delay < waited + pace[0] for delay in pace)
    if not person.muted:
        table.show(anew=True, alert=Alert.REMINDER, only=chat)


def _next_reminder(table: Table, now: float) -> float | None:
    chat = _waiting_chat(table)
    if chat is None or table.notes.reminders_past >= len(PACES[chat.pace]):
        return None
    due = when_awake(chat, table.notes.turn_began + PACES[chat.pace][table.notes.reminders_past])
    return when_awake(chat, now) if due <= now and is_quiet(chat, now) else due


def _waiting_chat(table: Table) -> Chat | None:
    showing = table.showing_in(table.seat_to_move.chat_id)
    return showing.chat if showing and not table.computer_to_move else None
