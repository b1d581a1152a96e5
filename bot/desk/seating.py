"""Seats: joining, leaving, naming, handing over, and the computer."""

from bot.desk.call import Call
from bot.posts import Answer
from bot.tables import seats
from bot.tables.model import Refusal, Role, Table
from bot.views import lobby, table_cards
from bot.views.words import LANGUAGES, words
from engine.game import LEVELS


async def join(call: Call) -> Answer:
    table = await call.table()
    seats.join(table, call.person, call.chat, call.word(), call.now)
    return call.save(table)


async def leave(call: Call) -> Answer:
    table = await call.table()
    # A lobby's Leave, tapped late, must not resign a game without asking.
    if not call.action.on_card:
        table.require_lobby()
    roles = [call.word()] if call.word() else table.require_player(call.person)
    if len(roles) > 1:
        return call.menu(lobby.leave_menu(call.scene(table), call.person))
    seats.leave(table, call.person, roles, call.now)
    return call.save(table)


async def ask_resign(call: Call) -> Answer:
    table = await call.table()
    roles = table.require_player(call.person)
    if table.phase == "lobby":
        seats.leave(table, call.person, roles, call.now)
        call.save(table)
        return Answer(call.say("done"))
    table.require_running()
    return call.card(table_cards.ask_resign(call.scene(table), call.person))


async def show_seats(call: Call) -> Answer:
    table = await call.running_table()
    return call.card(table_cards.seats(call.scene(table), call.person))


async def levels(call: Call) -> Answer:
    table = await call.running_table()
    if call.word() not in table.seats:
        raise Refusal("old-board")
    return call.card(table_cards.levels(call.scene(table), call.word()))


async def computer(call: Call) -> Answer:
    table = await call.table()
    if not call.action.on_card:
        table.require_lobby()
    level = next((level for level in LEVELS if level == call.word(1)), None)
    seats.give_to_computer(table, call.person, call.word(), level, call.now)
    return call.save(table)


async def offer(call: Call) -> Answer:
    table = await call.table()
    seats.offer(table, call.person, call.word(), offered=bool(call.number(1)))
    return call.save(table)


async def name(call: Call) -> Answer:
    table = await call.table()
    if not call.word():
        raise Refusal("name-how", example=table.require_player(call.person)[0])
    first, _, rest = call.word().partition(" ")
    role = _role_named(table, first)
    role = seats.name_seat(table, call.person, role, rest if role else call.word())
    call.save(table)
    holder = call.scene(table).holder(role)
    return Answer(call.say.sentence("named", role=call.say.role(role), name=holder))


def _role_named(table: Table, word: str) -> Role | None:
    for role in table.game.roles:
        names = {role, *(words(code)(f"role-{role}.short").casefold() for code in LANGUAGES)}
        if word.casefold().rstrip(":,") in names:
            return role
    return None
