"""Seating a little one, and seating a team against the computer."""

from dataclasses import replace

from bot.chats.model import Chat, Person, Player
from bot.refusal import Refusal
from bot.tables import lobby, options, seats
from bot.tables.model import Holder, Table
from bot.tables.state import Growth, Role


def seats_on_offer(table: Table, person: Person) -> list[Role]:
    """One free seat for each part, and then those on the phone that have no little one."""
    free = {table.game.part(role): role for role in reversed(lobby.free_roles(table))}
    own = [role for role in table.roles_of(person) if table.seats[role].growth is None]
    return [*sorted(free.values(), key=table.game.roles.index), *own]


def seat(
    table: Table, person: Person, chat: Chat, role: Role, child: Player, growth: Growth, now: float
) -> None:
    """She leaves any other seat that she had, so a second tap seats nobody twice."""
    table.require_lobby()
    if table.game.little_options is None:
        raise Refusal("old-board")
    if table.seats.get(role, Holder()).person != person:
        seats.join(table, person, chat, role, now)
    hers = [r for r, held in table.seats.items() if held.child and held.child.id == child.id]
    seats.vacate(table, [each for each in hers if each != role], now)
    table.seats[role] = replace(table.seats[role], child=child, growth=growth)
    table.touch(person, now)
    table.show()


def of(table: Table, person: Person) -> list[Role]:
    return [role for role in table.roles_of(person) if table.seats[role].growth]


def nameless(table: Table, person: Person) -> Role | None:
    held = ((role, table.seats[role].growth) for role in table.roles_of(person))
    return next((role for role, growth in held if growth and growth.is_nameless), None)


def set_help(table: Table, person: Person, role: Role, by_hand: int | None, now: float) -> None:
    """Only her parent may. Help that is to adapt again begins where it was put."""
    holder = table.seats.get(role, Holder())
    if table.phase == "over" or holder.person != person or holder.growth is None:
        raise Refusal("not-your-card")
    growth, was = holder.growth, holder.growth.by_hand
    if by_hand is None and was:
        growth = replace(growth, usual=was, by_part={}, lead={})
    table.seats[role] = replace(holder, growth=replace(growth, by_hand=by_hand))
    table.touch(person, now)
    table.show()


def may_team_up(table: Table) -> bool:
    people = [role for role, held in table.seats.items() if held.person]
    return 0 < len(table.game.team) >= len(people) and not lobby.is_team(table)


def team_up(table: Table, person: Person, chat: Chat, now: float) -> None:
    """Everyone moves to the team, and so does whoever taps, if they have no seat yet."""
    table.require_lobby()
    team = table.game.team
    people = [role for role, held in table.seats.items() if held.person]
    if len(people) + (person not in table.players) > len(team):
        raise Refusal("team-too-many", limit=len(team))
    for role in (role for role in people if role not in team):
        table.seats[_free(table)] = table.seats.pop(role)
    if person not in table.players:
        seats.join(table, person, chat, _free(table), now)
    for role in set(table.game.roles).difference(team, table.seats):
        options.set_computer(table, person, role, lobby.FILLING_LEVEL, now)
    table.options.together = True
    table.touch(person, now)
    table.show()


def _free(table: Table) -> Role:
    return next(role for role in lobby.free_roles(table) if role in table.game.team)
