"""A run: opening it, what its private board shows, and the buttons that only a run has."""

import asyncio
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from bot.chats.days import day_of
from bot.chats.model import Chat, Player
from bot.chats.names import clean_name
from bot.desk import private_board
from bot.desk.action import action
from bot.desk.answers import scene_of
from bot.desk.request import Later, Request
from bot.operations.saving import save_table
from bot.posts import Answer
from bot.races import entering as entries
from bot.races import jobs
from bot.races import model as races
from bot.races.buttons import EnterButton, ReviewButton, RunAsButton, TryAgainButton
from bot.races.counting import count
from bot.races.maker import find_race
from bot.races.model import Help, Race, Run
from bot.races.store import runs as stored
from bot.races.store.entries import chats_raced_in
from bot.races.store.entries import of as entries_of
from bot.races.views import run as view
from bot.refusal import Refusal
from bot.store import little_ones, players, tables
from bot.store.database import Session
from bot.tables import growth, turns
from bot.tables.model import Table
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
    race = await find_race(request.services, db, game, day)
    table = races.open_run(race, db.computed(Race.start, race), person, child, request.now)
    racer = next(iter(table.seats))
    known = await little_ones.growth_of(db, child, request.chat)
    table.seats[racer] = replace(table.seats[racer], growth=known)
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


async def shown(request: Request, db: Session, run: Run, table: Table) -> Later:
    person, par, why_unranked = request.person, 0, ""
    others, groups = list[Player](), list[Chat]()
    if run.outcome:
        par = (await find_race(request.services, db, run.game, run.day)).par
        own = [entry for _, entry in await entries_of(db, run)]
        if own and all(entry.is_barred or entry.is_late or entry.rank is None for entry in own):
            why_unranked = "race-barred" if all(entry.is_barred for entry in own) else "run-late"
    if run.outcome or not run.tries:
        at_play = await players.at_play(db, person)
        known = (person.player, *(c for c in await players.children(db, person) if c.id in at_play))
        others = [player for player in known if player.id != run.player_id][
            : races.MOST_ON_A_PHONE - 1
        ]
        groups = await _could_count_in(request, db, run) if run.child else []
    scene, may_share = (
        private_board.scene(request, table),
        bool(await unshared_in(request, db, run)),
    )

    async def draw() -> Answer:
        names = await asyncio.gather(*(request.platform.chat_name(c.address) for c in groups))
        places = {chat.id: clean_name(name) for chat, name in zip(groups, names, strict=True)}
        helped = await request.services.with_help(scene)
        may_copy = request.platform.has_copy_buttons
        extras = view.Extras(par, why_unranked, others, places, may_share, may_copy)
        board = view.run_view(helped, run, extras)
        return await private_board.answer(request, board)

    return draw


async def unshared_in(request: Request, db: Session, run: Run) -> list[Chat]:
    return [
        chat
        for chat, entry in (await entries_of(db, run) if run.outcome else ())
        if entry.rank is not None and chat.space != request.person.handle
        if not (entry.is_shared or entry.is_barred or chat.gone)
    ]


async def _could_count_in(request: Request, db: Session, run: Run) -> list[Chat]:
    entered = {chat.id for chat, _ in await entries_of(db, run)}
    return [
        chat
        for chat, _ in await groups_raced_in(request, db)
        if chat.id not in entered and day_of(chat, request.now) == run.day
    ][:_MOST_GROUPS]


async def own_run(request: Request, db: Session) -> tuple[Run, Table]:
    _, table = private_board.own_table(request)
    return await run_at(db, table), table


async def run_at(db: Session, table: Table) -> Run:
    if run := await stored.at(db, table):
        return run
    raise Refusal("race-over")


def _let_the_computer_answer(request: Request, db: Session, table: Table) -> None:
    """In the same transaction, so that one answer shows both moves. Clever needs no process."""
    while table.computer_to_move and (record := table.record):
        choose = partial(table.game.choose, table.position.sight(), OPPONENT, whim(record))
        step: Step = db.in_a_thread(record.moves, choose)
        turns.play(table, step, request.now)


async def save(request: Request, db: Session, run: Run, table: Table) -> None:
    _let_the_computer_answer(request, db, table)
    was_under_way = run.is_under_way
    races.score(run, table)
    run.help = Help.LITTLE if growth.helped(table) else run.help
    save_table(db, table, request.now)
    stored.save(db, run)
    if not was_under_way or run.outcome:
        await count(db, run, request.now)


@action(buttons=[TryAgainButton], guards_double_tap=True, in_private="players")
async def try_again(request: Request, db: Session) -> Later:
    (run, table), tap = await own_run(request, db), request.parse(TryAgainButton)
    if races.may_try_again(table, run) and tap.counter == table.counter:
        races.try_again(table, request.now)
        await save(request, db, run, table)
    return await shown(request, db, run, table)


@action(buttons=[RunAsButton], guards_double_tap=True, in_private="players")
async def run_as(request: Request, db: Session) -> Later:
    """The other's run counts where this one does, as far as their name is known there already."""
    (run, _), tap, person = await own_run(request, db), request.parse(RunAsButton), request.person
    wanted = tap.player_id or await stored.player_of(db, tap.run_id)
    child = next((each for each in await players.children(db, person) if each.id == wanted), None)
    if tap.player_id and child is None and wanted != person.player_id:
        raise Refusal("child-forgotten")
    chats = [chat for chat, _ in await entries_of(db, run)]
    chats.sort(key=lambda chat: (chat.space == person.handle, chat.id != request.chat.id))
    # An old message leads to today's race, as an old card does.
    day = day_of(chats[0] if chats else request.chat, request.now)
    other, table = await take_up(request, db, run.game, day, child)
    groups = {chat.space_key for chat in chats if chat.space != person.handle}
    # Of several groups, the parent says with a tap which are meant for the child.
    is_clear = child is None or len(groups) == 1
    for chat in chats:
        is_here = chat.space_key == request.chat.space_key
        is_known = is_here or (
            is_clear and await players.is_known_in(db, other.player(person), chat)
        )
        if is_known and day == day_of(chat, request.now):
            why = await entries.obstacle(request, db, chat, has_pass=day == run.day)
            if not why:
                await entries.enter(request, db, other, chat)
            elif len(chats) == 1:
                raise Refusal(why)
    return await shown(request, db, other, table)


@action(buttons=[EnterButton], guards_double_tap=True, in_private="players")
async def count_in(request: Request, db: Session) -> Later:
    (run, table), tap = await own_run(request, db), request.parse(EnterButton)
    groups = {chat.id: (chat, day) for chat, day in await groups_raced_in(request, db)}
    chat, last_raced = groups.get(tap.chat_id, (None, None))
    if chat is None or not run.child or day_of(chat, request.now) != run.day:
        raise Refusal("race-closed")
    if why := await entries.obstacle(request, db, chat, has_pass=last_raced == run.day):
        raise Refusal(why)
    await entries.enter(request, db, run, chat)
    draw, told = await shown(request, db, run, table), request.tell("run-entered")

    async def answer() -> Answer:
        return replace(await draw(), text=told)

    return answer


@action(buttons=[ReviewButton], guards_double_tap=True, in_private="players")
async def review(request: Request, db: Session) -> Later:
    run, table = await own_run(request, db)
    if run.outcome is None:
        raise Refusal("old-board")
    workers, tries = request.services.workers, [each.to_json() for each in races.all_tries(table)]

    async def judge() -> Answer:
        found = await workers.run("thinking", jobs.review, table.game, tries, chat=request.chat.id)
        board = view.review_view(scene_of(request, table), *found)
        return await private_board.answer(request, board)

    return judge
