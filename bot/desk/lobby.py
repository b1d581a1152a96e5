"""Before a game: a new table, Start and Rematch."""

from dataclasses import replace
from functools import partial

from bot.buttons import NewButton, RematchButton, StartButton, ThreadButton
from bot.chats.model import Chat
from bot.desk import challenge, onlookers, threads, uploads
from bot.desk.action import action
from bot.desk.answers import saved, scene_of, show_card
from bot.desk.limits import TABLES_A_DAY
from bot.desk.lookup import find_table, remember
from bot.desk.request import Request
from bot.desk.settings import adopt_language, ask_for_zones
from bot.games import VIEWS
from bot.operations.saving import save_table
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import lookups, records, tables
from bot.store.database import Session
from bot.store.links import has_invitation
from bot.store.uploads import note_uploader
from bot.tables import ending, links, lobby, seats
from bot.tables.challenge import require_may_start
from bot.tables.model import Table
from bot.typed.commands import GAME_NAMES, START
from bot.views import threads as threads_view
from engine.game import Board


@action(word="new", games=GAME_NAMES, buttons=[NewButton, ThreadButton], guards_double_tap=True)
async def new(request: Request, db: Session) -> Answer:
    if named := request.visit.named:
        challenge.require_possible(request, named)
    if not (request.command and request.command.upload):
        return await _new(request, db, None)
    board = uploads.board_file(request, db).board
    request = await remember(request, db)
    await uploads.require_room(request, db, board)
    answer = await _new(request, db, board)
    note_uploader(db, request.person, board)
    return answer


async def _new(request: Request, db: Session, board: Board | None) -> Answer:
    for table in await lookups.open_in(db, request.chat, request.game):
        if threads.may_move_aside(request, table):
            return await _new_in_a_thread(request, db, table, board)
        return await _new_at(request, db, table, board)
    return await _open(request, db, board)


async def _new_in_a_thread(
    request: Request, db: Session, taken: Table, board: Board | None
) -> Answer:
    if thread := await threads.own_thread(request, db):
        answer, brings_more = Answer(), board or request.visit.named
        for table in await lookups.open_in(db, thread, request.game) if brings_more else ():
            answer = await _new_at(replace(request, chat=thread), db, table, board)
        return _point_to(request, thread, "thread-exists", answer)
    insists = board or (request.tap and isinstance(request.tap.button, ThreadButton))
    # Two people who both ask for a game most likely want the same one.
    waiting = None if insists else await threads.waiting_lobby(request, db, taken)
    if waiting is taken:
        _show_existing(request, db, taken, None)
        return show_card(request, threads_view.offer(request.say, request.game, "thread-offer"))
    if waiting:
        return show_card(request, threads_view.offer_seat(scene_of(request, waiting)))
    await _require_room(request, db)
    thread = await threads.open_thread(request, db)
    is_open = await lookups.open_in(db, thread, request.game)
    answer = Answer() if is_open else await _open(replace(request, chat=thread), db, board)
    return _point_to(request, thread, "thread-opened", answer)


def _point_to(request: Request, thread: Chat, message: str, there: Answer) -> Answer:
    """With whatever they would have been told in the thread."""
    more = "" if there.receipt else there.text
    return threads.point_to(request, thread, f"{request.say(message)} {more}".strip())


async def _new_at(request: Request, db: Session, table: Table, board: Board | None) -> Answer:
    """Someone who sits in the open lobby makes their challenge there."""
    named = request.visit.named
    if named is None:
        return _show_existing(request, db, table, board)
    if table.phase != "lobby":
        raise Refusal("table-in-the-way")
    if request.person not in table.players:
        _show_existing(request, db, table, board)
        return Answer(request.tell("challenge-join-first"))
    if board:
        lobby.use_board(table, request.person, board)
    return await challenge.make(request, db, table, named)


async def _open(request: Request, db: Session, board: Board | None) -> Answer:
    request = await remember(request, db)
    await adopt_language(request, db)
    game, seed = VIEWS[request.game].game, request.seed()
    table = lobby.open_table(game, request.chat, request.visitor, board, seed, request.now)
    answer, named = await _create(request, db, table), request.visit.named
    return await challenge.make(request, db, table, named) if named else answer


@action(word=START)
async def start_or_new(request: Request, db: Session) -> Answer:
    tables = await lookups.open_in(db, request.chat, request.game)
    is_in_lobby = any(t.phase == "lobby" and request.visitor in t.players for t in tables)
    has_file = request.command and request.command.upload
    return await (start if is_in_lobby and not has_file else new)(request, db)


def _show_existing(request: Request, db: Session, table: Table, board: Board | None) -> Answer:
    """A board file that comes with `new` goes to the lobby that is already open."""
    if board is None:
        if seen := onlookers.shown_lately(request, table):
            return seen
        table.show(anew=True, only=request.chat)
        save_table(db, table, request.now)
        told = request.tell("table-exists", command=request.slash)
        return Answer(told, receipt=request.tap is not None)
    if table.phase != "lobby":
        raise Refusal("table-in-the-way")
    lobby.use_board(table, request.person, board)
    table.show(anew=True)
    return saved(request, db, table)


@action(buttons=[StartButton], guards_double_tap=True)
async def start(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    require_may_start(table, request.person)
    lobby.start(table, request.person, _dealer(db), request.now)
    ask_for_zones(db, table)
    return saved(request, db, table)


@action(buttons=[RematchButton], guards_double_tap=True)
async def rematch(request: Request, db: Session) -> Answer:
    old = await find_table(request, db)
    ours = links.left_to(old, request.chat)
    if old.phase == "over" and not ours.players:
        return await new(request, db)
    ours = seats.as_if_back(ours, request.person, request.chat)
    table = lobby.rematch(
        ours, VIEWS[request.game].game, request.person, request.seed(), request.now
    )
    # A chat that has been unlinked from the first rematch may have another.
    if old.ending.rematched and await lookups.has_played_since(db, request.chat, old):
        raise Refusal("rematch-begun")
    old.ending.rematched = True
    if old.own_board and old.game != table.game:
        table.own_board = db.computed(records.board_from, table.game, old.own_board.source)
    for chat in table.chats:
        await _clear_the_way(request, db, chat, table)
    lobby.start(table, request.person, _dealer(db), request.now)
    save_table(db, old, request.now)
    return await _create(request, db, table)


async def _clear_the_way(request: Request, db: Session, chat: Chat, rematch: Table) -> None:
    for table in await lookups.open_in(db, chat, request.game):
        if chat.id != request.chat.id:
            raise Refusal("rematch-blocked")
        if not lobby.gives_way(table, rematch) or await has_invitation(db, table, request.now):
            raise Refusal("table-in-the-way")
        ending.close(table, "expired", request.now)
        save_table(db, table, request.now)


def _dealer(db: Session) -> lobby.Dealer:
    return partial(db.computed, lobby.Deal.record)


async def _require_room(request: Request, db: Session) -> None:
    opener = request.visitor
    if opener and await lookups.count_opened_by(db, opener) >= lobby.MOST_OPEN_TABLES:
        raise Refusal("too-many-tables", limit=lobby.MOST_OPEN_TABLES)


async def _create(request: Request, db: Session, table: Table) -> Answer:
    await _require_room(request, db)
    # Outside the database, but safe: nothing slow follows, so the handler is not run again.
    if not request.services.limits.admit_table(request.visit):
        raise Refusal("too-many-games", limit=TABLES_A_DAY)
    await tables.create(db, table, request.visitor, request.now)
    return saved(request, db, table)
