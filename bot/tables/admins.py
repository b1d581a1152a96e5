"""What an admin may do at a table. Their rights stop at the seats of their own chat."""

from bot.chats.model import Chat, Person
from bot.refusal import Refusal
from bot.tables import seats
from bot.tables.model import Table
from bot.tables.state import Role


def others_seats(table: Table, admin: Person | None, chat: Chat) -> list[Role]:
    return [
        role
        for role, holder in table.seats.items()
        if holder.person not in (None, admin) and holder.chat_id == chat.id
    ]


def may_skip(table: Table, admin: Person | None, chat: Chat) -> bool:
    return bool(table.waiting_for) and table.position.turn in others_seats(table, admin, chat)


def skip(table: Table, admin: Person | None, now: float) -> None:
    """The computer plays this one turn, however short the wait has been."""
    if table.hold and table.hold.why != "fall":
        raise Refusal("skip-last-step")
    table.absence.covered_turn = table.position.turns
    table.last_actor, table.touched_at = admin.id if admin else None, now
    table.tell("skipped", table.position.turn or "")


def free_seat(
    table: Table, admin: Person, chat: Chat, role: Role, holder_id: int, now: float
) -> None:
    """It is no resignation, so nobody can take a win from it."""
    if table.phase != "lobby":
        table.require_running()
    if role not in others_seats(table, admin, chat):
        raise Refusal("already-settled")
    if table.seats[role].person != table.player(holder_id):
        raise Refusal("already-settled")
    seats.vacate(table, [role], now, news="seat-freed")
    table.touch(admin, now)
