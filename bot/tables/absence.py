"""A player who stays away: the others may have the turn played."""

from bot.chats.model import Person
from bot.chats.quiet import after_awake_time
from bot.clock import HOUR
from bot.refusal import Refusal
from bot.tables.model import Table
from bot.tables.reminders import waiting_chat

ABSENT_AFTER = 8 * HOUR


def absent_from(table: Table) -> float | None:
    """From when the others may have this turn played for the player to move."""
    chat, began = waiting_chat(table), table.turn_clock.began
    return after_awake_time(chat, began, ABSENT_AFTER, table.outages) if chat else None


def next_due(table: Table) -> float | None:
    return None if table.absence.noticed else absent_from(table)


def notice(table: Table) -> None:
    table.absence.noticed = True
    if may_cover(table):
        table.show()


def may_cover(table: Table) -> bool:
    return bool(table.waiting_for) and table.absence.noticed and len(table.players) > 1


def is_absent(table: Table, now: float) -> bool:
    """An offer that has been made holds, even if a new time zone finds a night in the wait."""
    since = absent_from(table)
    return since is not None and (table.absence.noticed or now >= since)


def cover(table: Table, person: Person, now: float) -> None:
    """The computer plays this one turn."""
    table.require_running()
    table.require_player(person)
    allowed_from = absent_from(table)
    if allowed_from is None or table.mover.person == person:
        raise Refusal("nobody-absent")
    if not is_absent(table, now):
        raise Refusal("absent-too-soon", hours=-int((now - allowed_from) // HOUR))
    table.absence.covered_turn = table.position.turns
    table.touch(person, now)
    table.tell("covered", table.position.turn or "")
