"""A run: every tap is answered with its one message, changed in place."""

from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from bot import jobs
from bot.buttons import HintButton, MoveButton, PagesButton, RunAsButton, TextButton, TryAgainButton
from bot.changes.races import announce
from bot.changes.saving import save_table
from bot.chats.days import day_of
from bot.chats.model import Chat
from bot.desk import turns as table_turns
from bot.desk.answers import scene_of, show_card
from bot.desk.finding import find_race
from bot.desk.request import Later, Request
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import runs as stored
from bot.store import tables
from bot.store.database import Session
from bot.tables import races, turns
from bot.tables.model import Table
from bot.tables.races import Race, Run
from bot.views import runs as view
from bot.views.turns import pages_menu
from engine.game import Step
from engine.race import OPPONENT, whim

NAMES_LAST = timedelta(days=14)
_MOST_NAMES = 6
# A mistyped name opens a run too, which nobody then plays.
_MOST_OPENED = 20


async def take_up(
    request: Request, db: Session, game: str, day: date, name: str, chats: list[Chat]
) -> tuple[Run, Table]:
    """The person's run under that name, begun if there is none. It then counts in these chats."""
    person, known = request.person, await stored.of(db, request.person, day - NAMES_LAST)
    spellings = {run.label.casefold(): run.label for run in known} | {person.name.casefold(): ""}
    label = spellings.get(name.casefold(), name)
    todays = {run.label: run for run in known if (run.game, run.day) == (game, day)}
    if run := todays.get(label):
        table = await tables.load(db, run.table_id) if run.table_id else None
        if table is None or table.broken:
            raise Refusal("race-over")
    elif sum(r.tries > 0 for r in todays.values()) >= _MOST_NAMES or len(todays) >= _MOST_OPENED:
        raise Refusal("run-too-many-names", limit=_MOST_NAMES)
    else:
        race = await find_race(request, db, game, day)
        table = races.open_run(race, db.computed(Race.start, race), person, label, request.now)
        _let_the_computer_answer(request, db, table)
        await tables.create(db, table, None, request.now)
        save_table(db, table, request.now)
        run = await stored.create(db, table, day, person, label)
    for chat in chats:
        stored.enter(db, run, chat)
    if run.tries:
        await announce(db, run, request.now)
    return run, table


async def shown(request: Request, db: Session, run: Run, table: Table) -> Later:
    par, others = 0, {}
    if run.outcome:
        par = (await find_race(request, db, run.game, run.day)).par
    if run.outcome or not run.tries:
        known = await stored.of(db, request.person, run.day - NAMES_LAST)
        own = replace(run, label="", name=request.person.name)
        named = (each for each in known if each.tries)
        others = {each.label: each for each in (own, *named) if each.label != run.label}
    board = view.run_view(scene_of(request, table), run, par, [*others.values()][: _MOST_NAMES - 1])

    async def draw() -> Answer:
        return show_card(
            request, await request.services.workers.run("drawing", board.post, chat=request.chat.id)
        )

    return draw


async def _own_run(request: Request, db: Session) -> tuple[Run, Table]:
    table = request.table
    run = await stored.at(db, table) if table else None
    if table is None or run is None or table.broken:
        raise Refusal("race-over")
    if run.person_id != request.person.id:
        raise Refusal("run-not-yours")
    return run, table


def _let_the_computer_answer(request: Request, db: Session, table: Table) -> None:
    """In the same transaction, so that one answer shows both moves. Clever needs no process."""
    while table.computer_to_move and (record := table.record):
        choose = partial(table.game.choose, table.position.sight(), OPPONENT, whim(record))
        step: Step = db.in_a_thread(record.moves, choose)
        turns.play(table, step, request.now)


async def _save(request: Request, db: Session, run: Run, table: Table) -> None:
    _let_the_computer_answer(request, db, table)
    was_under_way = run.is_under_way
    races.score(run, table, request.now)
    save_table(db, table, request.now)
    stored.save(db, run)
    if not was_under_way or run.outcome:
        await announce(db, run, request.now)


async def move(request: Request, db: Session) -> Later:
    """A second tap, or one after a lost answer, only brings the message up to date."""
    (run, table), tap = await _own_run(request, db), request.parse(MoveButton)
    if table.is_running and tap.counter == table.counter:
        turns.move(table, request.person, counter=tap.counter, token=tap.token, now=request.now)
        await _save(request, db, run, table)
    return await shown(request, db, run, table)


async def try_again(request: Request, db: Session) -> Later:
    (run, table), tap = await _own_run(request, db), request.parse(TryAgainButton)
    if races.may_try_again(table, run) and tap.counter == table.counter:
        races.try_again(table, request.now)
        await _save(request, db, run, table)
    return await shown(request, db, run, table)


async def show(request: Request, db: Session) -> Later:
    return await shown(request, db, *await _own_run(request, db))


async def pages(request: Request, db: Session) -> Answer | Later:
    (run, table), tap = await _own_run(request, db), request.parse(PagesButton)
    if table.is_running and tap.counter == table.counter:
        return Answer(menu=pages_menu(scene_of(request, table), tap.page))
    return await shown(request, db, run, table)


async def hint(request: Request, db: Session) -> Later:
    (run, table), tap = await _own_run(request, db), request.parse(HintButton)
    if not (table.is_running and tap.counter == table.counter):
        return await shown(request, db, run, table)
    run.hinted = True
    stored.save(db, run)
    return table_turns.advice(request, table)


async def switch_board(request: Request, db: Session) -> Later:
    run, table = await _own_run(request, db)
    table.options.text_board = request.parse(TextButton).as_text
    save_table(db, table, request.now)
    return await shown(request, db, run, table)


async def run_as(request: Request, db: Session) -> Later:
    (run, _), wanted = await _own_run(request, db), request.parse(RunAsButton).run_id
    known = await stored.of(db, request.person, run.day - NAMES_LAST)
    name = next((each.label for each in known if each.id == wanted), "")
    chats = await stored.chats_of(db, run)
    # An old message leads to today's race, as an old card does.
    day = day_of(chats[0] if chats else request.chat, request.now)
    return await shown(request, db, *await take_up(request, db, run.game, day, name, chats))


async def review(request: Request, db: Session) -> Later:
    run, table = await _own_run(request, db)
    if run.outcome is None:
        raise Refusal("old-board")
    workers, tries = request.services.workers, [each.to_json() for each in races.all_tries(table)]

    async def judge() -> Answer:
        found = await workers.run("thinking", jobs.review, table.game, tries, chat=request.chat.id)
        board = view.review_view(scene_of(request, table), *found)
        return show_card(request, await workers.run("drawing", board.post, chat=request.chat.id))

    return judge
