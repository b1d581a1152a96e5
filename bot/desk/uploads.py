"""A file that someone sends: a board to play on, or something else."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.desk.action import action
from bot.desk.limits import BOARDS_KEPT, UPLOADS_A_DAY
from bot.desk.pending import Pending
from bot.desk.request import Later, Request
from bot.games import GAMES
from bot.platform import Trouble, Upload
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import uploads
from bot.store.database import Session
from bot.typed.commands import GAME_NAMES, STRAY_FILE, TAKES_FILE
from bot.typed.vocabulary import room_names
from bot.views import help
from bot.views import typing as view
from bot.workers import jobs
from bot.workers.pools import TooSlow
from engine.faults import Invalid, fault
from engine.game import Board
from engine.reading import MOST_BOARD_BYTES, decode

_LONGEST_READING = 20
_NAMES_OUR_GAME = re.compile(rf"^ *game *\W{{1,9}}(?:{'|'.join(GAME_NAMES)})\b", re.I | re.M)


@dataclass(frozen=True, slots=True)
class BoardFile:
    game: str
    board: Board
    raw: bytes


def board_file(request: Request, db: Session) -> BoardFile:
    assert request.command and request.command.upload
    # In a group most files are not meant for us.
    only_ours = request.command.word == STRAY_FILE and not request.visit.is_in_private
    work = partial(_read, request.command.upload, request, only_ours=only_ours)
    return db.prepared("upload", work)


async def require_room(request: Request, db: Session, board: Board) -> None:
    if await uploads.count_others(db, request.person, board) >= BOARDS_KEPT:
        raise Refusal("too-many-boards", limit=BOARDS_KEPT)


@action(word=STRAY_FILE)
async def offer(request: Request, db: Session) -> Answer | Later:
    """A game on the board that was sent, or on one of ours if it is a picture."""
    assert request.command and request.command.upload
    if request.command.upload.is_picture:
        games = [request.game] if request.game else GAME_NAMES
        return Answer(card=help.offer_games(request.say, "file-is-picture", games))
    file = board_file(request, db)

    async def answer() -> Answer:
        token = request.services.pending_commands.hold(
            request.visit.address, Pending(file=file.raw, languages=request.languages)
        )
        return Answer(card=view.offer_board(request.say, file.game, file.board, TAKES_FILE, token))

    return answer


async def _read(upload: Upload, request: Request, *, only_ours: bool) -> BoardFile:
    if upload.size > MOST_BOARD_BYTES:
        too_big = Invalid(fault("file-too-big", limit=MOST_BOARD_BYTES // 1024))
        raise Refusal("file-no-board") if only_ours else too_big
    try:
        raw = await upload.read()
    except Trouble:
        raise Refusal("upload-failed") from None
    if only_ours and not _is_meant_as_a_board(raw):
        raise Refusal("file-no-board")
    if request.visitor is None:
        raise Refusal("upload-anonymous")
    if not request.services.limits.admit_upload(request.visit):
        raise Refusal("too-many-uploads", limit=UPLOADS_A_DAY)
    rooms = room_names(request.languages)
    try:
        game, board = await request.services.workers.run(
            "thinking",
            jobs.board,
            GAMES,
            raw,
            rooms,
            chat=request.chat.id,
            seconds=_LONGEST_READING,
        )
    except TooSlow:
        raise Refusal("upload-too-slow") from None
    return BoardFile(game.name, board, raw)


def _is_meant_as_a_board(raw: bytes) -> bool:
    text = raw.decode("latin-1")
    with suppress(Invalid):
        text = decode(raw, MOST_BOARD_BYTES)
    return bool(_NAMES_OUR_GAME.search(text))
