"""The race's slow work, which runs in another process."""

from collections.abc import Sequence
from random import Random
from typing import Any

from bot.workers.jobs import advise
from engine import race
from engine.game import SIZES, Advice, AnyGame, Board
from engine.record import read_board, read_record
from renderers.painter import RacePainter


def fresh_race(game: AnyGame, secret: str) -> tuple[Board, race.Course]:
    rng = Random(secret)
    fresh = read_board(game.make_board(rng.getrandbits(64), lambda _: None).encode(), [game])[1]
    return fresh, race.find_course(game, fresh, secret, race.THOROUGH)


def built_in_race(game: AnyGame, secret: str) -> tuple[Board, race.Course]:
    """Someone is waiting, so this may well be an easy day."""
    built_in = game.board_for(SIZES[0], game.lineup(()))
    return built_in, race.find_course(game, built_in, secret, race.HASTY)


def review(game: AnyGame, tries: list[bytes]) -> tuple[race.Review, Advice | None]:
    """With the better move where the costliest choice was made."""
    found = race.review([read_record(each, [game]) for each in tries])
    return found, advise(game, found.worst.record.to_json()) if found.worst else None


def race_film(
    game: AnyGame, painter: RacePainter[Any], runs: list[bytes], places: Sequence[int | None]
) -> bytes:
    records = [read_record(each, [game]) for each in runs]
    return painter.race([[p.sight() for p in record.positions()] for record in records], places)
