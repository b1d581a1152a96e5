"""Slow work that runs in another process. Records travel as JSON."""

from random import Random

from bot.games import GAMES, VIEWS
from engine.game import Advice, AnyGame, Board, Level, Step
from engine.record import read_board, read_record


def choose(record_json: bytes, level: Level) -> Step:
    record = read_record(record_json, GAMES)
    # Seeded by the steps alone: the same record gives the same choice, and nothing hidden counts.
    rng = Random(" ".join(record.moves))
    return record.game.choose(record.last_position().sight(), level, rng)


def advise(record_json: bytes) -> Advice:
    record = read_record(record_json, GAMES)
    return record.game.advise(record.last_position().sight())


def film(record_json: bytes) -> bytes:
    record = read_record(record_json, GAMES)
    sights = [position.sight() for position in record.positions()]
    return VIEWS[record.game.name].painter.animation(sights)


def board(raw: bytes) -> tuple[AnyGame, Board]:
    return read_board(raw, GAMES)
