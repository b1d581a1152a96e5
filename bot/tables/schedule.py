"""What falls due at a table when nobody touches it."""

from bot.clock import DAY
from bot.tables import absence, challenge, ending, last_moment, lobby, reminders, turns
from bot.tables.model import Table

LOBBY_EXPIRES_AFTER = 3 * DAY
_HEAD_START = 365 * DAY
"""Puts the turns that play themselves, in their order, before all that is merely overdue."""
_WAIT_FOR_COMPUTER = 6


def next_due(table: Table, now: float) -> float | None:
    if table.phase == "lobby":
        due = lobby.call_due(table, now) or ending.idle_from(table, LOBBY_EXPIRES_AFTER)
        return min(due, challenge.next_due(table, now) or due)
    if table.plays_itself:
        return now - _HEAD_START
    if table.absence.noticed and any(u.anew and u.alert is None for u in table.updates):
        # Someone has asked for the board: the timekeeper looks again whether the absent have left.
        return now
    dues = reminders.next_due(table, now), absence.next_due(table), last_moment.next_due(table)
    return min(filter(None, dues), default=None)


def has_head_start(due: float, now: float) -> bool:
    return due < now - _HEAD_START / 2


def board_due(table: Table, now: float) -> float:
    """A board waits briefly for the computer, so that all the moves make one message."""
    return now + _WAIT_FOR_COMPUTER if table.plays_itself else now


def attend(table: Table, now: float) -> None:
    """Do what has fallen due, but for the choice of the computer."""
    if table.phase == "lobby" and now >= ending.idle_from(table, LOBBY_EXPIRES_AFTER):
        ending.close(table, "expired", now)
    if (due := lobby.call_due(table, now)) and now >= due:
        lobby.call_when_still(table)
    if table.phase == "lobby":
        challenge.attend(table, now)
    if table.plays_itself:
        turns.carry_on(table, now)
    if (due := last_moment.next_due(table)) and now >= due:
        turns.stop_waiting(table, now)
    if (due := absence.next_due(table)) and now >= due:
        absence.notice(table)
    if (due := reminders.next_due(table, now)) and now >= due:
        reminders.remind(table, now)
