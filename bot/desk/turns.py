"""A turn: the move, the pages of further moves, and the hint."""

from functools import partial

from bot.buttons import HintButton, MoveButton, PagesButton
from bot.desk import lessons
from bot.desk.action import action
from bot.desk.answers import saved, scene_of
from bot.desk.lookup import find_table
from bot.desk.request import Request
from bot.operations.saving import save_table
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import outbox, people
from bot.store.database import Session
from bot.store.payloads import Tidy
from bot.tables import growth, turns
from bot.tables.model import Table
from bot.tables.state import OpenPage
from bot.views import turns as view
from bot.views.calls import offers_calls
from bot.views.pages import with_hint
from bot.workers import jobs
from engine.game import Advice


@action(buttons=[MoveButton], guards_double_tap=True)
async def move(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(MoveButton)
    turns.require_mover(table, request.person, tap.counter)
    if offers_calls(scene_of(request, table)):
        people.note(db, request.person, "offered_calls", True)
    growth.note_choice(table, table.position.turn, is_sound=tap.is_sound)
    await lessons.learn(request, db, table)
    turns.move(table, request.person, counter=tap.counter, token=tap.token, now=request.now)
    # A crash can leave a board that we never noted. A move made on it gives it away.
    if not request.on_card and request.message not in ("", table.messages.get(request.chat.id)):
        outbox.add(db, request.chat, Tidy(message=request.message), request.now)
    return saved(request, db, table)


@action(buttons=[PagesButton])
async def pages(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(PagesButton)
    turns.require_mover(table, request.person, tap.counter)
    table.turn_to(asked_page(tap.page), request.chat)
    return saved(request, db, table)


def asked_page(index: int | None) -> OpenPage:
    """A button counts the pages after the first, and "Somewhere else…" names none."""
    return OpenPage((index or 0) + 1)


@action(buttons=[HintButton], guards_double_tap=True)
async def hint(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(HintButton)
    turns.require_mover(table, request.person, tap.counter)
    if table.position.by_chance:
        raise Refusal("old-board")
    told, page = advice(request, db, table)
    if page != table.open_page or tap.open_page is None:
        table.turn_to(page, request.chat)
        save_table(db, table, request.now)
    return Answer(told)


def advice(request: Request, db: Session, table: Table) -> tuple[str, OpenPage]:
    """The hint, and the page to turn to: a button anywhere else would outlive the turn."""
    assert table.record is not None
    say = request.own_words if table.is_private else request.chats_words
    scene = request.services.scene(table, request.chat, say)
    record, run = table.record, request.services.workers.run
    job = partial(run, "thinking", jobs.advise, record.game, record.to_json(), chat=request.chat.id)
    found: Advice = db.prepared(record.moves, job)
    page = with_hint(scene, found.step)
    turns_the_page = page.number != table.open_page.number
    return view.hint(scene, request.tell, found, turns_the_page=turns_the_page), page
