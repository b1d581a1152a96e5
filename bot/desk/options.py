"""A lobby's Options: the rules of this game, the computer, and one's own seats."""

from bot.buttons import (
    ExtraSeatButton,
    LobbyComputerButton,
    LobbyLeaveButton,
    OptionButton,
    OptionsButton,
    SwapButton,
)
from bot.changes.saving import save_table
from bot.chats.days import day_of
from bot.desk.answers import saved, scene_of, show_card
from bot.desk.finding import find_race, find_table
from bot.desk.request import Request
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import lookups
from bot.store.database import Session
from bot.tables import lobby, options, seats
from bot.tables.model import Table
from bot.views import options as view


async def show(request: Request, db: Session) -> Answer:
    scene, page = scene_of(request, await _lobby(request, db)), request.parse(OptionsButton).page
    if page == "seats":
        return show_card(request, view.seats_card(scene, request.person))
    card = view.computer_card(scene) if page == "computer" else view.main_card(scene)
    return show_card(request, card)


async def choose(request: Request, db: Session) -> Answer:
    table, tap = await _lobby(request, db), request.parse(OptionButton)
    if not request.on_card:
        raise Refusal("old-board")
    if tap.value not in lobby.choices(table).get(tap.name, ()):
        # The seats have changed since the card was made, and with them what there is to choose.
        return show_card(request, view.main_card(scene_of(request, table)))
    lobby.choose(table, request.person, tap.name, tap.value, request.now)
    if (tap.name, tap.value) == ("board", lobby.TODAY):
        race = await find_race(request, db, request.game, day_of(request.chat, request.now))
        lobby.use_board_of_the_day(table, race.board)
    save_table(db, table, request.now)
    return show_card(request, view.main_card(scene_of(request, table)))


async def computer(request: Request, db: Session) -> Answer:
    table, tap = await _lobby(request, db), request.parse(LobbyComputerButton)
    level = None if tap.level == "none" else tap.level
    options.set_computer(table, request.person, tap.role, level, request.now)
    save_table(db, table, request.now)
    return show_card(request, view.computer_card(scene_of(request, table)))


# These three close the card: redrawn, it would put the opposite button under a second tap.


async def extra_seat(request: Request, db: Session) -> Answer:
    table, tap = await _lobby(request, db), request.parse(ExtraSeatButton)
    seats.join(table, request.person, request.chat, tap.role, request.now)
    return saved(request, db, table)


async def swap(request: Request, db: Session) -> Answer:
    table, tap = await _lobby(request, db), request.parse(SwapButton)
    options.swap(table, request.person, tap.role, request.now)
    return saved(request, db, table)


async def leave(request: Request, db: Session) -> Answer:
    table, tap = await _lobby(request, db), request.parse(LobbyLeaveButton)
    seats.leave(table, request.person, [tap.role], request.now)
    return saved(request, db, table)


async def _lobby(request: Request, db: Session) -> Table:
    table = await find_table(request, db)
    table.require_lobby()
    table.require_player(request.person)
    table.earlier_upload = await lookups.last_upload(db, request.chat, table.game)
    return table
