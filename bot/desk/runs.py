"""A run: every tap is answered with its one message, changed in place."""

import asyncio
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from bot.buttons import (
    EnterButton,
    HintButton,
    MapButton,
    MoveButton,
    PagesButton,
    RunAsButton,
    TextButton,
    TryAgainButton,
)
from bot.changes.races import count
from bot.changes.saving import save_table
from bot.chats.days import ONE_DAY, day_of
from bot.chats.model import Chat, Player
from bot.chats.names import clean_name
from bot.desk import entries
from bot.desk import turns as table_turns
from bot.desk.answers import scene_of, show_card
from bot.desk.finding import find_race
from bot.desk.request import Later, Request
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import people, players, tables
from bot.store import runs as stored
from bot.store.database import Session
from bot.store.entries import chats_raced_in
from bot.store.entries import of as entries_of
from bot.tables import races, turns
from bot.tables.model import Table
from bot.tables.races import Race, Run
from bot.views import more
from bot.views import runs as view
from bot.views.scene import Scene
from bot.views.turns import pages_menu
from bot.workers import jobs
from engine.game import Step
from engine.race import OPPONENT, whim

LOOKED_BACK = timedelta(days=14)
_MOST_GROUPS = 3


async def take_up(
    request: Request, db: Session, game: str, day: date, child: Player | None
) -> tuple[Run, Table]:
    """The run of that child or else of the person, begun if there is none."""
    person = request.person
    todays = await stored.on(db, person, game, day)
    for run in todays:
        if run.player_id == (child or person.player).id:
            return run, await table_of(db, run)
    if sum(run.tries > 0 for run in todays) >= races.MOST_ON_A_PHONE:
        raise Refusal("run-too-many-names", limit=races.MOST_ON_A_PHONE)
    race = await find_race(request, db, game, day)
    table = races.open_run(race, db.computed(Race.start, race), person, child, request.now)
    _let_the_computer_answer(request, db, table)
    await tables.create(db, table, None, request.now)
    save_table(db, table, request.now)
    return await stored.create(db, table, day, person, child), table


async def table_of(db: Session, run: Run) -> Table:
    table = await tables.load(db, run.table_id) if run.table_id else None
    if table is None or table.broken:
        raise Refusal("race-over")
    return table


async def groups_raced_in(request: Request, db: Session) -> list[tuple[Chat, date]]:
    since = day_of(request.chat, request.now) - LOOKED_BACK
    found = await chats_raced_in(db, request.person, since)
    return [(chat, day) for chat, day in found if chat.space != request.person.handle]


async def in_hand(request: Request, db: Session, open_tables: list[Table]) -> Run | None:
    """The run that a typed word is about: the person has touched it since any of these tables."""
    person, since = request.visitor, day_of(request.chat, request.now) - ONE_DAY
    if person is None or request.platform.are_replies_public(request.chat.address):
        return None
    latest = max((t.touched_at for t in open_tables if person in t.players), default=0)
    found = None
    for run in await stored.of(db, person.id, since):
        if run.table_id and not run.outcome and request.game in ("", run.game):
            table = await tables.load(db, run.table_id)
            if table and table.touched_at > latest:
                found, latest = run, table.touched_at
    return found


async def shown(request: Request, db: Session, run: Run, table: Table) -> Later:
    person, par = request.person, 0
    others, groups = list[Player](), list[Chat]()
    if run.outcome:
        par = (await find_race(request, db, run.game, run.day)).par
    if run.outcome or not run.tries:
        known = (person.player, *await players.children(db, person, have_played=True))
        others = [player for player in known if player.id != run.player_id][
            : races.MOST_ON_A_PHONE - 1
        ]
        groups = await _could_count_in(request, db, run) if run.child else []
    scene = _scene(request, table)

    async def draw() -> Answer:
        names = await asyncio.gather(*(request.platform.chat_name(c.address) for c in groups))
        places = {chat.id: clean_name(name) for chat, name in zip(groups, names, strict=True)}
        board = view.run_view(scene, run, view.Extras(par, others, places))
        return show_card(
            request, await request.services.workers.run("drawing", board.post, chat=request.chat.id)
        )

    return draw


def _scene(request: Request, table: Table) -> Scene:
    """A run is in no place, so its player has the name under which they are here."""
    seats = {
        role: replace(held, person=request.person) if held.person else held
        for role, held in table.seats.items()
    }
    return scene_of(request, replace(table, seats=seats))


async def _could_count_in(request: Request, db: Session, run: Run) -> list[Chat]:
    entered = {chat.id for chat, _ in await entries_of(db, run)}
    return [
        chat
        for chat, _ in await groups_raced_in(request, db)
        if chat.id not in entered and day_of(chat, request.now) == run.day
    ][:_MOST_GROUPS]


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
    races.score(run, table)
    save_table(db, table, request.now)
    stored.save(db, run)
    if not was_under_way or run.outcome:
        await count(db, run, request.now)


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
    return await show_as(request, db, run, table, as_text=request.parse(TextButton).as_text)


async def show_as(request: Request, db: Session, run: Run, table: Table, *, as_text: bool) -> Later:
    table.options.text_board = as_text
    people.note(db, request.person, "text_board", as_text)
    save_table(db, table, request.now)
    return await shown(request, db, run, table)


async def text_map(request: Request, db: Session) -> Answer:
    (_, table), tap = await _own_run(request, db), request.parse(MapButton)
    return show_card(request, more.text_map(_scene(request, table), tap.page))


async def run_as(request: Request, db: Session) -> Later:
    """The other's run counts where this one does, as far as their name is known there already."""
    (run, _), tap, person = await _own_run(request, db), request.parse(RunAsButton), request.person
    wanted = tap.player_id or await stored.player_of(db, tap.run_id)
    child = next((each for each in await players.children(db, person) if each.id == wanted), None)
    if tap.player_id and child is None and wanted != person.player_id:
        raise Refusal("child-forgotten")
    chats = [chat for chat, _ in await entries_of(db, run)]
    chats.sort(key=lambda chat: (chat.space == person.handle, chat.id != request.chat.id))
    # An old message leads to today's race, as an old card does.
    day = day_of(chats[0] if chats else request.chat, request.now)
    other, table = await take_up(request, db, run.game, day, child)
    for chat in chats:
        is_here = chat.space_key == request.chat.space_key
        is_known = is_here or await players.is_known_in(db, other.player(person), chat)
        if is_known and day == day_of(chat, request.now):
            why = await entries.obstacle(request, db, chat, has_pass=day == run.day)
            if not why:
                await entries.enter(request, db, other, chat)
            elif len(chats) == 1:
                raise Refusal(why)
    return await shown(request, db, other, table)


async def count_in(request: Request, db: Session) -> Later:
    (run, table), tap = await _own_run(request, db), request.parse(EnterButton)
    groups = {chat.id: (chat, day) for chat, day in await groups_raced_in(request, db)}
    chat, last_raced = groups.get(tap.chat_id, (None, None))
    if chat is None or not run.child or day_of(chat, request.now) != run.day:
        raise Refusal("race-over")
    if why := await entries.obstacle(request, db, chat, has_pass=last_raced == run.day):
        raise Refusal(why)
    await entries.enter(request, db, run, chat)
    draw, told = await shown(request, db, run, table), request.say("run-entered")

    async def answer() -> Answer:
        return replace(await draw(), text=told)

    return answer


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
