"""Seats: joining, leaving, naming, handing over, and the computer."""

from bot.buttons import (
    AgainstComputerButton,
    AskResignButton,
    ComputerButton,
    JoinButton,
    LeaveButton,
    LetInButton,
    LevelsButton,
    OfferButton,
    SeatsButton,
)
from bot.desk import admins, children, little
from bot.desk.action import action
from bot.desk.answers import saved, scene_of, show_card
from bot.desk.lookup import find_table, remember, running_table
from bot.desk.request import Request
from bot.games import GAMES
from bot.operations.saving import save_table
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import lookups
from bot.store.database import Session
from bot.tables import options, seats
from bot.tables.little import nameless
from bot.tables.model import Holder, Table
from bot.tables.state import Role
from bot.typed.roles import role_alone, role_and_name
from bot.views import help
from bot.views import seats as view


@action(buttons=[JoinButton], guards_double_tap=True)
async def join(request: Request, db: Session) -> Answer:
    return await _take(request, db, await find_table(request, db), request.parse(JoinButton).role)


async def join_by_word(request: Request, db: Session) -> Answer:
    """`join` with no code: the seat that it names, or a choice of those that are free."""
    tables = await lookups.open_in(db, request.chat)
    for game in GAMES:
        if role := role_alone(request.text, game.roles, request.languages):
            for table in (table for table in tables if table.game.name == game.name):
                return await _take(request, db, table, role)
            return show_card(request, help.offer(request.say, game.name))
    scenes = [scene_of(request, table) for table in tables if not table.broken]
    is_bad_code = any(map(str.isdigit, request.text))
    if not is_bad_code and (card := view.free_seats(scenes, request.person)):
        return show_card(request, card)
    raise Refusal("code-shape" if is_bad_code else "code-how")


async def _take(request: Request, db: Session, table: Table, role: Role) -> Answer:
    request = await remember(request, db)
    if options.join_moves(table, request.person, role):
        options.swap(table, request.person, role, request.now)
        save_table(db, table, request.now)
        return Answer(
            request.tell("sides-changed", role=request.tell.role(role)), close=request.on_card
        )
    seats.join(table, request.person, request.chat, role, request.now)
    if table.seats[role].person == request.person:
        return saved(request, db, table)
    save_table(db, table, request.now)
    return Answer(request.tell("applicant-asked"), close=request.on_card)


@action(buttons=[LetInButton], guards_double_tap=True)
async def let_in(request: Request, db: Session) -> Answer:
    table, tap = await running_table(request, db), request.parse(LetInButton)
    seats.judge_applicant(table, request.person, tap.person_id, request.now, agree=tap.agree)
    return saved(request, db, table)


@action(buttons=[LeaveButton], guards_double_tap=True)
async def leave(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(LeaveButton)
    if not request.on_card:
        raise Refusal("old-board")
    seats.leave(table, request.person, [tap.role], request.now)
    return saved(request, db, table)


@action(word="resign", buttons=[AskResignButton])
async def ask_resign(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    roles = table.require_player(request.person)
    if table.phase == "lobby":
        seats.leave(table, request.person, roles, request.now)
        save_table(db, table, request.now)
        return Answer(request.tell("done"))
    table.require_running()
    return show_card(request, view.ask_resign(scene_of(request, table), request.person))


@action(word="seat", buttons=[SeatsButton])
async def show(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    for_admins = admins.seat_buttons(request, db, table)
    if not for_admins:
        table.require_running()
    return show_card(request, view.seats_card(scene_of(request, table), request.person, for_admins))


@action(buttons=[LevelsButton])
async def levels(request: Request, db: Session) -> Answer:
    table, tap = await running_table(request, db), request.parse(LevelsButton)
    seats.require_say_over(table, request.person, tap.role)
    return show_card(request, view.levels(scene_of(request, table), tap.role))


@action(buttons=[ComputerButton], guards_double_tap=True)
async def computer(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(ComputerButton)
    if not request.on_card:
        raise Refusal("old-board")
    level = None if tap.level == "none" else tap.level
    seats.give_to_computer(table, request.person, tap.role, level, request.now)
    return saved(request, db, table)


@action(buttons=[AgainstComputerButton], guards_double_tap=True)
async def against_computer(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    seats.replace_resigners(table, request.person, request.now)
    return saved(request, db, table)


@action(buttons=[OfferButton], guards_double_tap=True)
async def offer(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(OfferButton)
    seats.offer(table, request.person, tap.role, offered=tap.offered)
    return saved(request, db, table)


@action(word="name")
async def name(request: Request, db: Session) -> Answer:
    table, say = await find_table(request, db), request.say
    if not request.text:
        raise Refusal("name-how", example=table.require_player(request.person)[0])
    role, label = role_and_name(request.text, table.game.roles, request.languages)
    table.require_player(request.person)
    role = role or nameless(table, request.person)
    held = table.seats.get(role or table.roles_of(request.person)[-1], Holder())
    child, growth = await little.named(
        request, db, held, await children.name_in(request, db, label)
    )
    role = seats.name_seat(table, request.person, role, child, growth)
    save_table(db, table, request.now)
    holder = scene_of(request, table).holder_name(role)
    return Answer(say.sentence("named", role=say.role(role), name=holder))
