"""What falls due at a table when nobody touches it."""

from bot.clock import DAY
from bot.tables import absence, ending, reminders
from bot.tables.model import Table

LOBBY_EXPIRES_AFTER = 3 * DAY
_AT_ONCE = 0.0
"""Before anything that is merely overdue."""
_WAIT_FOR_COMPUTER = 6


def next_due(table: Table, now: float) -> float | None:
    if table.phase == "lobby":
        return table.touched_at + LOBBY_EXPIRES_AFTER
    if table.computer_to_move:
        return _AT_ONCE
    dues = reminders.next_due(table, now), absence.next_due(table)
    return min(filter(None, dues), default=None)


def board_due(table: Table, now: float) -> float:
    """A board waits briefly for a computer's answer, so that both moves make one message."""
    return now + _WAIT_FOR_COMPUTER if table.computer_to_move else now


def attend(table: Table, now: float) -> None:
    """Do what has fallen due, but for a computer's move."""
    if table.phase == "lobby" and now >= table.touched_at + LOBBY_EXPIRES_AFTER:
        ending.close(table, "expired", now)
    if (due := absence.next_due(table)) and now >= due:
        absence.notice(table)
    if (due := reminders.next_due(table, now)) and now >= due:
        reminders.remind(table, now)
