"""Slow work that runs in another process. Records travel as JSON.

A job is given its game and its painter, so that its process loads nothing else.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine import race
from engine.game import SIZES, Advice, AnyGame, Board, Goals, Level, Step
from engine.record import read_board, read_record
from renderers.painter import Painter, RacePainter


def choose(game: AnyGame, record_json: bytes, level: Level) -> Step:
    record = read_record(record_json, [game])
    return record.game.choose(record.last_position().sight(), level, race.whim(record))


def pursue(game: AnyGame, record_json: bytes, goals: Goals) -> Step:
    record = read_record(record_json, [game])
    return record.game.pursue(record.last_position().sight(), goals, race.whim(record))


def advise(game: AnyGame, record_json: bytes) -> Advice:
    record = read_record(record_json, [game])
    return record.game.advise(record.last_position().sight())


def film(
    game: AnyGame, painter: Painter[Any, Any], record_json: bytes, since: int, until: int
) -> bytes:
    sights = read_record(record_json, [game]).sights()
    return painter.animation(sights[since : until + 1])


def board(games: Sequence[AnyGame], raw: bytes) -> tuple[AnyGame, Board]:
    return read_board(raw, games)


def fresh_race(game: AnyGame, secret: str) -> tuple[Board, race.Course]:
    rng = Random(secret)
    fresh = read_board(game.make_board(rng.getrandbits(64), lambda _: None).encode(), [game])[1]
    return fresh, race.find_course(game, fresh, secret)


def built_in_race(game: AnyGame, secret: str) -> tuple[Board, race.Course]:
    built_in = game.board_for(SIZES[0], game.lineup(()))
    return built_in, race.find_course(game, built_in, secret)


def review(game: AnyGame, tries: list[bytes]) -> tuple[race.Review, Advice | None]:
    """With the better move where the costliest choice was made."""
    found = race.review([read_record(each, [game]) for each in tries])
    return found, advise(game, found.worst.record.to_json()) if found.worst else None


def race_film(game: AnyGame, painter: RacePainter[Any], runs: list[bytes]) -> bytes:
    records = [read_record(each, [game]) for each in runs]
    return painter.race([[p.sight() for p in record.positions()] for record in records])
