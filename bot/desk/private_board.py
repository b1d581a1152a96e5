"""A table of one person's that is in no chat: each tap is answered with its one message."""

from dataclasses import replace

from bot.buttons import HintButton, MapButton, MenuButton, MoveButton, PagesButton, TextButton
from bot.clock import DAY
from bot.desk import lessons
from bot.desk.action import action
from bot.desk.answers import scene_of, show_card
from bot.desk.modes import Mode
from bot.desk.request import Later, Request
from bot.desk.turns import advice, asked_page
from bot.operations.saving import save_table
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import lookups, people
from bot.store.database import Session
from bot.tables import turns
from bot.tables.model import Table
from bot.tables.state import OpenPage
from bot.views import more
from bot.views.board import BoardView
from bot.views.scene import Scene

_IN_HAND_FOR = 2 * DAY


def own_table(request: Request) -> tuple[Mode, Table]:
    table = request.table
    mode = request.services.mode(table.mode) if table else None
    if table is None or mode is None or table.broken:
        raise Refusal("game-unknown")
    if request.person not in table.players:
        raise Refusal("board-not-yours")
    return mode, table


def scene(request: Request, table: Table) -> Scene:
    """It is in no place, so its player has the name under which they are here."""
    name = request.person.name
    seats = {
        role: replace(held, person=replace(held.person, name=name)) if held.person else held
        for role, held in table.seats.items()
    }
    return scene_of(request, replace(table, seats=seats))


async def answer(request: Request, board: BoardView) -> Answer:
    """Slow, so it belongs in a `Later`."""
    post = await request.services.workers.run("drawing", board.post, chat=request.chat.id)
    return show_card(request, post)


async def in_hand(request: Request, db: Session, open_tables: list[Table]) -> Table | None:
    """The one that a typed word is about: the person has touched it since any of these tables."""
    person = request.visitor
    if person is None or request.platform.are_replies_public(request.chat.address):
        return None
    touched = [table.touched_at for table in open_tables if person in table.players]
    found = await lookups.private_boards(db, person, max([request.now - _IN_HAND_FOR, *touched]))
    return next((t for t in found if t.is_private and request.game in ("", t.game.name)), None)


@action(buttons=[MoveButton], on_private_board=True, guards_double_tap=True)
async def move(request: Request, db: Session) -> Later:
    """A second tap, or one after a lost answer, only brings the message up to date."""
    (mode, table), tap = own_table(request), request.parse(MoveButton)
    if table.is_running and tap.counter == table.counter:
        await lessons.learn(request, db, table)
        turns.move(table, request.person, counter=tap.counter, token=tap.token, now=request.now)
        await mode.on_move(request, db, table)
    return await mode.show(request, db, table)


@action(buttons=[MenuButton], on_private_board=True)
async def show(request: Request, db: Session) -> Later:
    mode, table = own_table(request)
    return await mode.show(request, db, table)


@action(buttons=[PagesButton], on_private_board=True)
async def pages(request: Request, db: Session) -> Later:
    """The page is not saved, since the board is only ever shown in answer to a tap."""
    (mode, table), tap = own_table(request), request.parse(PagesButton)
    if table.is_running and tap.counter == table.counter:
        table.open_page = asked_page(tap.page)
    return await mode.show(request, db, table)


@action(buttons=[HintButton], on_private_board=True, guards_double_tap=True)
async def hint(request: Request, db: Session) -> Answer | Later:
    (mode, table), tap = own_table(request), request.parse(HintButton)
    if not (table.is_running and tap.counter == table.counter):
        return await mode.show(request, db, table)
    table.open_page = OpenPage(tap.open_page or 0)
    told, page = advice(request, db, table)
    await mode.on_hint(db, table)
    if page == table.open_page and tap.open_page is not None:
        return Answer(told)
    table.open_page = page
    board = await mode.show(request, db, table)

    async def turned() -> Answer:
        return replace(await board(), text=told)

    return turned


@action(buttons=[TextButton], on_private_board=True, guards_double_tap=True)
async def switch(request: Request, db: Session) -> Later:
    mode, table = own_table(request)
    as_text = request.parse(TextButton).as_text if request.tap else not table.options.text_board
    table.options.text_board = as_text
    people.note(db, request.person, "text_board", as_text)
    save_table(db, table, request.now)
    return await mode.show(request, db, table)


@action(buttons=[MapButton], on_private_board=True)
async def text_map(request: Request, db: Session) -> Answer:
    (_, table), tap = own_table(request), request.parse(MapButton)
    return show_card(request, more.text_map(scene(request, table), tap.page))
