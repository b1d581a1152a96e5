"""Moving ahead on a private board, and leaving one's turns to the stand-in."""

from dataclasses import replace
from functools import partial

from bot.buttons import (
    AHEAD_LINK,
    AheadBackButton,
    AheadButton,
    AheadMoveButton,
    AheadPagesButton,
    StandInButton,
)
from bot.desk import lessons, private_board
from bot.desk.action import action
from bot.desk.answers import show_card
from bot.desk.lookup import NoTable, find_table
from bot.desk.request import Later, Request
from bot.desk.turns import asked_page
from bot.operations.saving import save_table
from bot.operations.thinking import think
from bot.posts import Answer, Post
from bot.refusal import Refusal, passes
from bot.store import lookups, tables
from bot.store.database import Session
from bot.tables import foresight, growth, turns
from bot.tables.model import Table
from bot.tables.state import Role
from bot.views import ahead as offers
from bot.views import foresight as view
from bot.views.keyboard import ask_in_private
from bot.views.scene import Scene
from engine.game import is_choice

_LONGEST_ID = 15
_MOST_ANSWERS = 8
"""Any more are left to the timekeeper."""


@action(word="ahead", buttons=[AheadButton], in_private="players", from_any_chat=True)
async def show(request: Request, db: Session) -> Answer | Later:
    table = await _table(request, db)
    if link := request.private_link(offers.link_word(table)):
        foresight.roles_of(table, request.person)
        return show_card(request, ask_in_private(request.say, request.say("ahead-private"), link))
    return _look(request, db, table, request.parse(AheadButton).role if request.tap else None)


async def played_elsewhere(request: Request, db: Session) -> list[Table]:
    """For the word when it is typed in private: the person's games, the freshest first."""
    is_asked = request.visit.is_in_private and request.visitor
    found = await lookups.played_by(db, request.person) if is_asked else []
    fitting = (t for t in found if t.is_running and request.game in ("", t.game.name))
    return sorted((t for t in fitting if not t.is_private), key=lambda t: -t.touched_at)


async def _table(request: Request, db: Session) -> Table:
    try:
        return await find_table(request, db)
    except NoTable:
        for table in await played_elsewhere(request, db):
            return table
        raise


@action(word=AHEAD_LINK, in_private="players")
async def follow_link(request: Request, db: Session) -> Later:
    """Anyone can make up such a link, so it tells nothing to those without a seat."""
    is_id = request.text.isascii() and request.text.isdecimal() and len(request.text) <= _LONGEST_ID
    table = await tables.load(db, int(request.text)) if is_id else None
    is_theirs = table and not table.is_private and request.person in table.players
    if not (table and is_theirs and request.visit.is_in_private):
        raise Refusal("ahead-no-seat")
    return _look(request, db, table, None)


def _look(request: Request, db: Session, table: Table, role: Role | None, told: str = "") -> Later:
    person = request.person
    roles = [r for r in table.roles_of(person) if role in (None, r)]
    if roles and all(_has_had_its_last_turn(table, each) for each in roles):
        return _shown(request, table, roles[0])
    role = role or (foresight.open_roles(table, person) or foresight.roles_of(table, person))[0]
    if foresight.look(table, person, role, request.now):
        told = request.tell("ahead-cut")
    lessons.note_shown(request, table, role)
    save_table(db, table, request.now)
    return _shown(request, table, role, told)


@action(buttons=[AheadMoveButton], guards_double_tap=True, in_private="players", from_any_chat=True)
async def move(request: Request, db: Session) -> Later:
    """A second tap, or one on a board that is out of date, only brings it up to date."""
    table, tap = await find_table(request, db), request.parse(AheadMoveButton)
    person, steps = request.person, table.steps
    lesson = lessons.shown_ahead(table, tap.role)
    if not _may_go_on(request, table, tap.role) or not foresight.choose(
        table,
        person,
        tap.role,
        stamp=tap.stamp,
        counter=tap.counter,
        token=tap.token,
        now=request.now,
    ):
        return _look(request, db, table, tap.role, request.tell("ahead-up-to-date"))
    growth.note_choice(table, tap.role, is_sound=tap.is_sound)
    await lessons.learn(request, db, table, lesson)
    _let_the_computer_answer(request, db, table)
    save_table(db, table, request.now)
    # Their other seat must not keep the table waiting while they move ahead with this one.
    is_awaited = table.steps > steps and table.waiting_for == person
    return _look(request, db, table, table.position.turn if is_awaited else tap.role)


def _let_the_computer_answer(request: Request, db: Session, table: Table) -> None:
    """In the same transaction, or the private board would be out of date as it arrives."""
    for _ in range(_MOST_ANSWERS):
        if table.plays_itself and table.record and is_choice(table.position):
            job = partial(think, request.services.workers, table)
            turns.play(table, db.prepared(table.record.moves, job), request.now)


@action(buttons=[AheadPagesButton], in_private="players", from_any_chat=True)
async def pages(request: Request, db: Session) -> Later:
    table, tap = await find_table(request, db), request.parse(AheadPagesButton)
    if (
        _may_go_on(request, table, tap.role)
        and tap.stamp == foresight.foresee(table, tap.role).stamp
    ):
        return _shown(request, table, tap.role, page=asked_page(tap.page).number)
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
    person, say = request.person, request.tell
    roles = [tap.role] if tap.role else foresight.roles_of(table, person)
    if len(roles) > 1:
        return show_card(request, offers.which_seat(_scene(request, table, roles[0]), roles))
    if not tap.wanted:
        foresight.dismiss_stand_in(table, person, roles[0], request.now)
        lessons.note_shown(request, table, roles[0])
        save_table(db, table, request.now)
        return _shown(request, table, roles[0], say("stand-in-gone"))
    foresight.play_for(table, person, roles[0], request.now)
    save_table(db, table, request.now)
    has_moved = table.is_running and foresight.status(table, roles[0]) == "moved"
    told = say.sentence(
        "stand-in-rest" if has_moved else "stand-in-begins", role=say.role(roles[0])
    )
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
    return request.services.scene(table, chat, replace(request, table=table).say)


def _link(request: Request, table: Table, role: Role) -> str | None:
    """To the table's board, from a chat where that is not."""
    chat = table.chat(table.seats[role].chat_id)
    if chat is None or table.chat(request.chat.id) or chat.id not in table.messages:
        return None
    return request.platform.link(chat.address, chat.space, table.messages[chat.id])


def _shown(request: Request, table: Table, role: Role, told: str = "", page: int = 0) -> Later:
    if request.platform.are_replies_public(request.chat.address):
        raise Refusal("old-board")
    scene, link = _scene(request, table, role), _link(request, table, role)

    async def draw() -> Answer:
        is_in = not _has_had_its_last_turn(table, role)
        seen = foresight.foresee(table, role) if is_in else None
        position = seen.position if seen and not seen.stop else None
        helped = await request.services.with_help(scene, position) if position else scene
        board = view.board(helped, request.person, role, link, page)
        return replace(await private_board.answer(request, board), text=told)

    return draw
