"""Works out which game a command is about, when it names none or comes with a file."""

from dataclasses import replace

from bot.desk import board, results, runs, uploads
from bot.desk.held import Held
from bot.desk.help import unknown_command
from bot.desk.request import Handler, Later, Request
from bot.games import RACES
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import lookups
from bot.store.database import Session
from bot.tables.onlookers import is_onlooker
from bot.typed import roles
from bot.typed.commands import CHAT_WORDS, GAME_NAMES, PRIVACY, START, STRAY_FILE, TAKES_FILE, WORDS
from bot.views import help
from bot.views import typing as view

_NEED_NO_TABLE = (START, "rules", "stats", "export", "unlink")


async def settle(request: Request, db: Session, handler: Handler) -> tuple[Request, Handler]:
    """The request with its game, or else a handler that asks."""
    command = request.command
    if command and command.upload and command.word in (TAKES_FILE, START, "board", STRAY_FILE):
        if command.upload.is_picture or command.word not in (TAKES_FILE, START):
            return request, uploads.offer
        game = uploads.board_file(request, db).game
        is_wanted = request.game in ("", game)
        return replace(request, game=game), handler if is_wanted else uploads.offer
    if command and command.word == STRAY_FILE:
        return request, unknown_command
    if request.game or handler is unknown_command:
        return request, handler
    games = await _candidates(request, db)
    if len(games) == 1:
        return replace(request, game=games[0]), handler
    return request, _ask


async def _candidates(request: Request, db: Session) -> list[str]:
    assert request.command is not None
    word, tables = request.command.word, await lookups.open_in(db, request.chat)
    if word in (*CHAT_WORDS, PRIVACY):
        return [tables[0].game.name if tables else GAME_NAMES[0]]
    if word in (TAKES_FILE, "today"):
        return list(RACES if word == "today" and RACES else GAME_NAMES)
    if word == "export" and (last := await lookups.last_finished_in(db, request.chat, None)):
        # The open table says nothing if the last game was of another kind.
        tables = [table for table in tables if table.game.name == last.game.name]
    if word in _NEED_NO_TABLE:
        return [tables[0].game.name] if len(tables) == 1 else list(GAME_NAMES)
    if word == "text" and (run := await runs.in_hand(request, db, tables)):
        return [run.game]
    if word == "name":
        tables = [t for t in tables if roles.role_and_name(request.text, t.game.roles)[0]] or tables
    if word in WORDS and word != "board":
        tables = [table for table in tables if request.visitor in table.players] or tables
    return [game for game in GAME_NAMES if any(table.game.name == game for table in tables)]


async def _ask(request: Request, db: Session) -> Answer | Later:
    assert request.command is not None
    word, games = request.command.word, await _candidates(request, db)
    if not games:
        offer = help.offer_games(request.say, "no-tables", GAME_NAMES)
        return Answer(card=await results.with_last_game(request, db, offer))
    tables = await lookups.open_in(db, request.chat) if word == "board" else []
    if tables and all(is_onlooker(table, request.visitor) for table in tables):
        # Their boards are rationed, and a question each time would fill the chat instead.
        return [await board.show(replace(request, game=game), db) for game in games][-1]

    async def answer() -> Answer:
        token = None
        if request.text and word in ("name", "today"):
            held = Held(request.text, request.visit.handle)
            token = request.services.holding.hold(request.visit.address, held)
        return Answer(card=view.which_game(request.say, games, word, token))

    return answer


async def lapsed(request: Request, db: Session) -> Answer:
    """The desk turns an answer into its command. Only one that it cannot comes here."""
    raise Refusal("ask-again")
