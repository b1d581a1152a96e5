"""Slow work that runs in another process. Records travel as JSON."""

from random import Random

from bot.games import GAMES, VIEWS
from engine.game import Advice, AnyGame, Board, Goals, Level, Step
from engine.record import Record, read_board, read_record


def choose(record_json: bytes, level: Level) -> Step:
    record = read_record(record_json, GAMES)
    return record.game.choose(record.last_position().sight(), level, _whim(record))


def pursue(record_json: bytes, goals: Goals) -> Step:
    record = read_record(record_json, GAMES)
    return record.game.pursue(record.last_position().sight(), goals, _whim(record))


def _whim(record: Record) -> Random:
    """Seeded by the steps alone: a record always gives the same choice, and no secret counts."""
    return Random(" ".join(record.moves))


def advise(record_json: bytes) -> Advice:
    record = read_record(record_json, GAMES)
    return record.game.advise(record.last_position().sight())


def film(record_json: bytes, since: int, until: int) -> bytes:
    record = read_record(record_json, GAMES)
    sights = [position.sight() for position in record.positions()]
    return VIEWS[record.game.name].painter.animation(sights[since : until + 1])


def board(raw: bytes) -> tuple[AnyGame, Board]:
    return read_board(raw, GAMES)
