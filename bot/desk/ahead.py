"""Moving ahead on a private board, and leaving one's turns to the stand-in."""

from bot.buttons import (
    AHEAD_LINK,
    AheadBackButton,
    AheadButton,
    AheadMoveButton,
    AheadPagesButton,
    StandInButton,
)
from bot.desk import private_board
from bot.desk.action import action
from bot.desk.answers import show_card
from bot.desk.lookup import find_table
from bot.desk.request import Later, Request
from bot.operations.saving import save_table
from bot.posts import Answer, Post
from bot.refusal import Refusal, passes
from bot.store import tables
from bot.store.database import Session
from bot.tables import foresight
from bot.tables.model import Table
from bot.tables.state import Role
from bot.views import ahead as offers
from bot.views import foresight as view
from bot.views.keyboard import ask_in_private
from bot.views.scene import Scene

_LONGEST_ID = 15


@action(word="ahead", buttons=[AheadButton], in_private="players", from_any_chat=True)
async def show(request: Request, db: Session) -> Answer | Later:
    table = await find_table(request, db)
    if link := request.private_link(offers.link_word(table)):
        foresight.roles_of(table, request.person)
        return show_card(request, ask_in_private(request.say, request.say("ahead-private"), link))
    return _look(request, db, table, request.parse(AheadButton).role if request.tap else None)


@action(word=AHEAD_LINK, in_private="players")
async def follow_link(request: Request, db: Session) -> Later:
    """Anyone can make up such a link, so it tells nothing to those without a seat."""
    is_id = request.text.isascii() and request.text.isdecimal() and len(request.text) <= _LONGEST_ID
    table = await tables.load(db, int(request.text)) if is_id else None
    is_theirs = table and not table.is_private and request.person in table.players
    if not (table and is_theirs and request.visit.is_in_private):
        raise Refusal("ahead-no-seat")
    return _look(request, db, table, None)


def _look(request: Request, db: Session, table: Table, role: Role | None) -> Later:
    person = request.person
    if role and role in table.roles_of(person) and _has_had_its_last_turn(table, role):
        return _shown(request, table, role)
    role = role or (foresight.open_roles(table, person) or foresight.roles_of(table, person))[0]
    foresight.look(table, person, role, request.now)
    save_table(db, table, request.now)
    return _shown(request, table, role)


@action(buttons=[AheadMoveButton], guards_double_tap=True, in_private="players", from_any_chat=True)
async def move(request: Request, db: Session) -> Later:
    """A second tap, or one on a board that is out of date, only brings it up to date."""
    table, tap = await find_table(request, db), request.parse(AheadMoveButton)
    if _may_go_on(request, table, tap.role) and foresight.choose(
        *(table, request.person, tap.role),
        stamp=tap.stamp,
        counter=tap.counter,
        token=tap.token,
        now=request.now,
    ):
        save_table(db, table, request.now)
        return _shown(request, table, tap.role)
    return _look(request, db, table, tap.role)


@action(buttons=[AheadPagesButton], in_private="players", from_any_chat=True)
async def pages(request: Request, db: Session) -> Answer | Later:
    table, tap = await find_table(request, db), request.parse(AheadPagesButton)
    if _may_go_on(request, table, tap.role):
        seen = foresight.foresee(table, tap.role)
        if tap.stamp == seen.stamp:
            return Answer(menu=view.pages(_scene(request, table, tap.role), tap, seen))
    return _look(request, db, table, tap.role)


@action(buttons=[AheadBackButton], guards_double_tap=True, in_private="players", from_any_chat=True)
async def take_back(request: Request, db: Session) -> Later:
    table, tap = await find_table(request, db), request.parse(AheadBackButton)
    if _may_go_on(request, table, tap.role):
        foresight.take_back(table, request.person, tap.role, tap.stamp, request.now)
    return _look(request, db, table, tap.role)


@action(buttons=[StandInButton], guards_double_tap=True, in_private="players", from_any_chat=True)
async def stand_in(request: Request, db: Session) -> Answer | Later:
    table, tap = await find_table(request, db), request.parse(StandInButton)
    person, say = request.person, request.say
    roles = [tap.role] if tap.role else foresight.roles_of(table, person)
    if len(roles) > 1:
        return show_card(request, offers.which_seat(_scene(request, table, roles[0]), roles))
    if not tap.wanted:
        foresight.dismiss_stand_in(table, person, roles[0], request.now)
        return _look(request, db, table, roles[0])
    foresight.play_for(table, person, roles[0], request.now)
    save_table(db, table, request.now)
    told = say.sentence("stand-in-begins", role=say.role(roles[0]))
    if table.chat(request.chat.id):
        return Answer(told, close=request.on_card)
    way_back = view.way_back(_scene(request, table, roles[0]), _link(request, table, roles[0]))
    return show_card(request, Post(told, [way_back]))


def _has_had_its_last_turn(table: Table, role: Role) -> bool:
    if table.record is None or table.broken:
        return False
    return table.phase == "over" or not table.game.is_in(table.position.sight(), role)


def _may_go_on(request: Request, table: Table, role: Role) -> bool:
    roles = foresight.roles_of
    return passes(roles, table, request.person) and role in roles(table, request.person)


def _scene(request: Request, table: Table, role: Role) -> Scene:
    """With the names that the seat's own chat knows."""
    chat = table.chat(table.seats[role].chat_id) or request.chat
    return request.services.scene(table, chat, request.say)


def _link(request: Request, table: Table, role: Role) -> str | None:
    """To the table's board, from a chat where that is not."""
    chat = table.chat(table.seats[role].chat_id)
    if chat is None or table.chat(request.chat.id) or chat.id not in table.messages:
        return None
    return request.platform.link(chat.address, chat.space, table.messages[chat.id])


def _shown(request: Request, table: Table, role: Role) -> Later:
    if request.platform.are_replies_public(request.chat.address):
        raise Refusal("old-board")
    scene, link = _scene(request, table, role), _link(request, table, role)

    async def draw() -> Answer:
        return await private_board.answer(request, view.board(scene, request.person, role, link))

    return draw
