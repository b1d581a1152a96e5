"""Stored boards and records as the engine's own objects, with caches that can be thrown away."""

import hashlib
import json
from collections.abc import Sequence

from cachetools import LRUCache

from engine.game import AnyGame, Board, Position, Setup
from engine.record import Record

_MOST_BOARD_BYTES = 1_000_000
_LEAST_BOARD_BYTES = 10_000
# About thirty games. Many more would make the garbage collector's pauses felt.
_MOST_POSITIONS = 1000
# About 150 steps on a built-in house: a few milliseconds.
_MOST_QUICK_WORK = 500_000
_Replay = tuple[Record, tuple[Position, ...]]


def digest(board: Board) -> str:
    return hashlib.blake2s(board.source.encode(), digest_size=16).hexdigest()


def record_text(record: Record) -> str:
    """A record but for its board, which many tables share."""
    setup = record.setup
    data = {"seats": setup.seats, "options": dict(setup.options), "setup": setup.layout}
    return json.dumps(data | {"moves": record.moves}, separators=(",", ":"))


def record_from(game: AnyGame, board: Board, text: str) -> Record:
    data = json.loads(text)
    setup = Setup(tuple(data["seats"]), data["options"], data["setup"])
    return Record(game, board, setup, tuple(data["moves"]))


def board_from(game: AnyGame, source: str) -> Board:
    board: Board = game.parse_board(json.loads(source), strict=False)
    return board


def replay(game: AnyGame, board: Board, text: str) -> tuple[Position, ...]:
    return tuple(record_from(game, board, text).positions())


def is_quick_to_replay(record: Record) -> bool:
    """A step costs more on a bigger board."""
    return len(record.moves) * len(record.board.source) <= _MOST_QUICK_WORK


def _weight(replay: _Replay) -> int:
    """A replay also keeps its board alive, and a big board weighs as much as many positions."""
    record, positions = replay
    return min(len(positions) + len(record.board.source) // 200, _MOST_POSITIONS)


class Records:
    def __init__(self, games: Sequence[AnyGame]) -> None:
        self.games = {game.name: game for game in games}
        self.boards: LRUCache[tuple[AnyGame, str], Board] = LRUCache(
            _MOST_BOARD_BYTES,
            lambda board: min(max(len(board.source), _LEAST_BOARD_BYTES), _MOST_BOARD_BYTES),
        )
        self._replays: LRUCache[int, _Replay] = LRUCache(_MOST_POSITIONS, _weight)

    def recall(self, table_id: int, record: Record) -> tuple[Position, ...] | None:
        known = self._replays.get(table_id)
        return known[1] if known and known[0] == record else None

    def remember(self, table_id: int, record: Record, positions: tuple[Position, ...]) -> None:
        self._replays[table_id] = record, positions
