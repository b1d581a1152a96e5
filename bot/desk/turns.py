"""A turn: the move, the pages of further moves, and the hint."""

from bot.buttons import HintButton, MoveButton, PagesButton
from bot.desk import lessons
from bot.desk.action import action
from bot.desk.answers import saved, scene_of
from bot.desk.lookup import find_table
from bot.desk.request import Later, Request
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import outbox, people
from bot.store.database import Session
from bot.store.payloads import Tidy
from bot.tables import turns
from bot.tables.model import Table
from bot.views import turns as view
from bot.views.calls import offers_calls
from bot.workers import jobs


@action(buttons=[MoveButton], guards_double_tap=True)
async def move(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(MoveButton)
    if offers_calls(scene_of(request, table)):
        people.note(db, request.person, "offered_calls", True)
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
    return Answer(menu=view.pages_menu(scene_of(request, table), tap.page))


@action(buttons=[HintButton], guards_double_tap=True)
async def hint(request: Request, db: Session) -> Later:
    table, tap = await find_table(request, db), request.parse(HintButton)
    turns.require_mover(table, request.person, tap.counter)
    if table.position.by_chance:
        raise Refusal("old-board")
    return advice(request, table)


def advice(request: Request, table: Table) -> Later:
    scene = scene_of(request, table)

    async def think() -> Answer:
        assert table.record is not None
        record = table.record.to_json()
        found = await request.services.workers.run(
            "thinking", jobs.advise, table.record.game, record, chat=request.chat.id
        )
        return view.hint(scene, found)

    return think
