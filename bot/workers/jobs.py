"""Slow work that runs in another process. Records travel as JSON.

A job is given its game and its painter, so that its process loads nothing else.
"""

from collections.abc import Sequence
from typing import Any

from engine import race
from engine.game import Advice, AnyGame, Board, Level, Step
from engine.record import read_board, read_record
from renderers.painter import Painter


def choose(game: AnyGame, record_json: bytes, level: Level) -> Step:
    record = read_record(record_json, [game])
    return record.game.choose(record.last_position().sight(), level, race.whim(record))


def advise(game: AnyGame, record_json: bytes) -> Advice:
    record = read_record(record_json, [game])
    return record.game.advise(record.last_position().sight())


def film(
    game: AnyGame, painter: Painter[Any, Any], record_json: bytes, since: int, until: int
) -> bytes:
    sights = read_record(record_json, [game]).sights()
    return painter.animation(sights[since : until + 1])


def board(games: Sequence[AnyGame], raw: bytes, rooms: dict[str, str]) -> tuple[AnyGame, Board]:
    return read_board(raw, games, rooms)
