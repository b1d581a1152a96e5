"""What only a lobby allows with its seats: changing sides, and arranging the computer's."""

from bot.chats.model import Person
from bot.refusal import Refusal
from bot.tables import lobby, seats
from bot.tables.model import Holder, Table
from bot.tables.state import Role
from engine.game import Level


def join_moves(table: Table, person: Person, role: Role) -> bool:
    """Whether Join changes this person's side. Nobody gets a second seat by accident.

    A little one's seat is not her parent's, who joins beside her.
    """
    held = table.roles_of(person)
    has_one_seat = table.phase == "lobby" and len(held) == 1 and not table.seats[held[0]].growth
    return has_one_seat and role in lobby.free_roles(table)


def swap(table: Table, person: Person, role: Role, now: float) -> None:
    """Whoever sits there gets the seat that the person took last."""
    table.require_lobby()
    held = table.require_player(person)
    if role in held:
        raise Refusal("seat-yours", role=role)
    if role not in table.game.roles:
        raise Refusal("old-board")
    other, players = table.seats.get(role), len(table.game.lineup(table.seats))
    table.seats[role] = table.seats.pop(held[-1])
    computer = next((each for each, holder in table.seats.items() if holder.level), None)
    if computer and not other and len(table.game.lineup(table.seats)) > players:
        # The seat that was left is needed: the computer changes sides too, and no second one joins.
        other = table.seats.pop(computer)
    if other:
        table.seats[held[-1]] = other
    table.touch(person, now)
    table.show()


def set_computer(table: Table, person: Person, role: Role, level: Level | None, now: float) -> None:
    """One more computer player does not put out the one that was going to step in."""
    table.require_lobby()
    before = lobby.computers(table)
    if role in table.roles_of(person):
        raise Refusal("seat-yours", role=role)
    seats.give_to_computer(table, person, role, level, now)
    for each, its_level in before.items():
        if each != role and each not in lobby.computers(table):
            table.seats[each] = Holder(level=its_level)
