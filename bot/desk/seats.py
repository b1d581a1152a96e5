"""Seats: joining, leaving, naming, handing over, and the computer."""

from bot.buttons import ComputerButton, JoinButton, LeaveButton, LevelsButton, OfferButton
from bot.changes.saving import save_table
from bot.desk import admins
from bot.desk.answers import saved, scene_of, show_card
from bot.desk.finding import find_table, running_table
from bot.desk.request import Request
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store.database import Session
from bot.tables import options, seats
from bot.tables.model import Table
from bot.tables.state import Role
from bot.views import options as options_view
from bot.views import seats as view
from bot.views.words import LANGUAGES, words


async def join(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(JoinButton)
    if options.join_moves(table, request.person, tap.role):
        options.swap(table, request.person, tap.role, request.now)
        save_table(db, table, request.now)
        return Answer(request.say("sides-changed", role=request.say.role(tap.role)))
    seats.join(table, request.person, request.chat, tap.role, request.now)
    return saved(request, db, table)


async def leave(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(LeaveButton)
    # A lobby's Leave, tapped late, must not resign a game without asking.
    if not request.on_card:
        table.require_lobby()
    roles = [tap.role] if tap.role else table.require_player(request.person)
    if len(roles) > 1:
        return show_card(request, options_view.seats_card(scene_of(request, table), request.person))
    seats.leave(table, request.person, roles, request.now)
    return saved(request, db, table)


async def ask_resign(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    roles = table.require_player(request.person)
    if table.phase == "lobby":
        seats.leave(table, request.person, roles, request.now)
        save_table(db, table, request.now)
        return Answer(request.say("done"))
    table.require_running()
    return show_card(request, view.ask_resign(scene_of(request, table), request.person))


async def show(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    for_admins = admins.seat_buttons(request, db, table)
    if not for_admins:
        table.require_running()
    return show_card(request, view.seats_card(scene_of(request, table), request.person, for_admins))


async def levels(request: Request, db: Session) -> Answer:
    table, tap = await running_table(request, db), request.parse(LevelsButton)
    if tap.role not in table.seats:
        raise Refusal("old-board")
    return show_card(request, view.levels(scene_of(request, table), tap.role))


async def computer(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(ComputerButton)
    if not request.on_card:
        table.require_lobby()
    level = None if tap.level == "none" else tap.level
    seats.give_to_computer(table, request.person, tap.role, level, request.now)
    return saved(request, db, table)


async def against_computer(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    seats.replace_resigners(table, request.person, request.now)
    return saved(request, db, table)


async def offer(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(OfferButton)
    seats.offer(table, request.person, tap.role, offered=tap.offered)
    return saved(request, db, table)


async def name(request: Request, db: Session) -> Answer:
    table, say = await find_table(request, db), request.say
    if not request.text:
        raise Refusal("name-how", example=table.require_player(request.person)[0])
    first, _, rest = request.text.partition(" ")
    role = _role_named(table, first)
    role = seats.name_seat(table, request.person, role, rest if role else request.text)
    save_table(db, table, request.now)
    holder = scene_of(request, table).holder_name(role)
    return Answer(say.sentence("named", role=say.role(role), name=holder))


def _role_named(table: Table, word: str) -> Role | None:
    for role in table.game.roles:
        names = {role, *(words(code)(f"role-{role}.short").casefold() for code in LANGUAGES)}
        if word.casefold().rstrip(":,") in names:
            return role
    return None
