"""A lobby's Options: the rules of this game, the computer, and one's own seats."""

from bot.buttons import (
    ExtraSeatButton,
    LobbyComputerButton,
    LobbyLeaveButton,
    OptionButton,
    OptionsButton,
    SwapButton,
)
from bot.desk.action import action
from bot.desk.answers import saved, scene_of, show_card
from bot.desk.lookup import find_table
from bot.desk.request import Request
from bot.operations.saving import save_table
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import lookups
from bot.store.database import Session
from bot.tables import lobby, options, seats
from bot.tables.model import Table
from bot.views import options as view


@action(buttons=[OptionsButton])
async def show(request: Request, db: Session) -> Answer:
    scene, page = scene_of(request, await _lobby(request, db)), request.parse(OptionsButton).page
    if page == "seats":
        return show_card(request, view.seats_card(scene, request.person))
    card = view.computer_card(scene) if page == "computer" else view.main_card(scene)
    return show_card(request, card)


@action(buttons=[OptionButton])
async def choose(request: Request, db: Session) -> Answer:
    table, tap = await _lobby(request, db), request.parse(OptionButton)
    if not request.on_card:
        raise Refusal("old-board")
    if tap.value not in lobby.choices(table).get(tap.name, ()):
        # The seats have changed since the card was made, and with them what there is to choose.
        return show_card(request, view.main_card(scene_of(request, table)))
    lobby.choose(table, request.person, tap.name, tap.value, request.now)
    if (tap.name, tap.value) == ("board", lobby.TODAY):
        boards = [await mode.board_of_the_day(request, db) for mode in request.services.modes]
        if (board := next(filter(None, boards), None)) is None:
            raise Refusal("old-board")
        lobby.use_board_of_the_day(table, board)
    save_table(db, table, request.now)
    return show_card(request, view.main_card(scene_of(request, table)))


@action(buttons=[LobbyComputerButton])
async def computer(request: Request, db: Session) -> Answer:
    table, tap = await _lobby(request, db), request.parse(LobbyComputerButton)
    level = None if tap.level == "none" else tap.level
    options.set_computer(table, request.person, tap.role, level, request.now)
    save_table(db, table, request.now)
    return show_card(request, view.computer_card(scene_of(request, table)))


# These three close the card: redrawn, it would put the opposite button under a second tap.


@action(buttons=[ExtraSeatButton], guards_double_tap=True)
async def extra_seat(request: Request, db: Session) -> Answer:
    table, tap = await _lobby(request, db), request.parse(ExtraSeatButton)
    seats.join(table, request.person, request.chat, tap.role, request.now)
    return saved(request, db, table)


@action(buttons=[SwapButton], guards_double_tap=True)
async def swap(request: Request, db: Session) -> Answer:
    table, tap = await _lobby(request, db), request.parse(SwapButton)
    options.swap(table, request.person, tap.role, request.now)
    return saved(request, db, table)


@action(buttons=[LobbyLeaveButton], guards_double_tap=True)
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
