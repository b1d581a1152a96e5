"""Works out which game a command is about, when it names none or comes with a file."""

from dataclasses import replace
from functools import partial

from bot.buttons import CommandButton
from bot.desk import ahead, board, private_board, results, uploads
from bot.desk.action import AnyAction, action
from bot.desk.help import unknown_command
from bot.desk.pending import Pending
from bot.desk.request import Later, Request
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import lookups
from bot.store.database import Session
from bot.tables.onlookers import is_onlooker
from bot.typed import roles
from bot.typed.commands import (
    ARGUMENTS,
    CHAT_WORDS,
    GAME_NAMES,
    PRIVACY,
    START,
    STRAY_FILE,
    TAKES_FILE,
    WORDS,
)
from bot.views import help
from bot.views import typing as view

_NEED_NO_TABLE = (START, "rules", "stats", "export", "unlink")


async def settle(request: Request, db: Session, wanted: AnyAction) -> tuple[Request, AnyAction]:
    """The request with its game, or else an action that asks."""
    command = request.command
    if command and command.upload and command.word in (TAKES_FILE, START, "board", STRAY_FILE):
        if command.upload.is_picture or command.word not in (TAKES_FILE, START):
            return request, uploads.offer
        game = uploads.board_file(request, db).game
        is_wanted = request.game in ("", game)
        return replace(request, game=game), wanted if is_wanted else uploads.offer
    if command and command.word == STRAY_FILE:
        return request, unknown_command
    if request.game or wanted is unknown_command:
        return request, wanted
    games = await _candidates(request, db, wanted)
    if len(games) == 1:
        return replace(request, game=games[0]), wanted
    return request, action()(partial(_ask, games))


async def _candidates(request: Request, db: Session, wanted: AnyAction) -> list[str]:
    assert request.command is not None
    word, tables = request.command.word, await lookups.open_in(db, request.chat)
    if word in (*CHAT_WORDS, PRIVACY):
        return [tables[0].game.name if tables else GAME_NAMES[0]]
    if wanted.policy.games:
        return list(wanted.policy.games)
    if word == "export" and (last := await lookups.last_finished_in(db, request.chat, None)):
        # The open table says nothing if the last game was of another kind.
        tables = [table for table in tables if table.game.name == last.game.name]
    if word in _NEED_NO_TABLE:
        return [tables[0].game.name] if len(tables) == 1 else list(GAME_NAMES)
    is_about_a_board = word == "text" or (word == "board" and not tables)
    if is_about_a_board and (own := await private_board.in_hand(request, db, tables)):
        return [own.game.name]
    if word == "ahead" and not tables:
        tables = (await ahead.played_elsewhere(request, db))[:1]
    if word == "name":
        text, languages = request.text, request.languages
        named = [t for t in tables if roles.role_and_name(text, t.game.roles, languages)[0]]
        tables = named or tables
    if word in WORDS and word != "board":
        tables = [table for table in tables if request.visitor in table.players] or tables
    return [game for game in GAME_NAMES if any(table.game.name == game for table in tables)]


async def _ask(games: list[str], request: Request, db: Session) -> Answer | Later:
    assert request.command is not None
    word = request.command.word
    if not games:
        offer = help.offer_games(request.say, "no-tables", GAME_NAMES)
        return Answer(card=await results.with_last_game(request, db, offer))
    tables = await lookups.open_in(db, request.chat) if word == "board" else []
    if tables and all(is_onlooker(table, request.visitor) for table in tables):
        # Their boards are rationed, and a question each time would fill the chat instead.
        return [await board.show(replace(request, game=game), db) for game in games][-1]

    async def answer() -> Answer:
        token, named = None, request.visit.named
        if named or (request.text and ARGUMENTS.get(word) == "name"):
            pending = Pending(
                request.text, request.visit.handle, named=named, languages=request.languages
            )
            token = request.services.pending_commands.hold(request.visit.address, pending)
        return Answer(card=view.which_game(request.say, games, word, token))

    return answer


@action(buttons=[CommandButton], in_private="players")
async def lapsed(request: Request, db: Session) -> Answer:
    """The desk turns an answer into its command. Only one that it cannot comes here."""
    raise Refusal("ask-again")
