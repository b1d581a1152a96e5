"""Slow work that runs in another process. Records travel as JSON."""

from random import Random

from bot.games import GAMES, VIEWS
from engine import race
from engine.game import SIZES, Advice, AnyGame, Board, Goals, Level, Step
from engine.record import read_board, read_record


def choose(record_json: bytes, level: Level) -> Step:
    record = read_record(record_json, GAMES)
    return record.game.choose(record.last_position().sight(), level, race.whim(record))


def pursue(record_json: bytes, goals: Goals) -> Step:
    record = read_record(record_json, GAMES)
    return record.game.pursue(record.last_position().sight(), goals, race.whim(record))


def advise(record_json: bytes) -> Advice:
    record = read_record(record_json, GAMES)
    return record.game.advise(record.last_position().sight())


def film(record_json: bytes, since: int, until: int) -> bytes:
    record = read_record(record_json, GAMES)
    sights = [position.sight() for position in record.positions()]
    return VIEWS[record.game.name].painter.animation(sights[since : until + 1])


def board(raw: bytes) -> tuple[AnyGame, Board]:
    return read_board(raw, GAMES)


def fresh_race(game_name: str, secret: str) -> tuple[Board, race.Course]:
    game, rng = VIEWS[game_name].game, Random(secret)
    fresh = read_board(game.make_board(rng.getrandbits(64), lambda _: None).encode(), [game])[1]
    return fresh, race.find_course(game, fresh, secret)


def built_in_race(game_name: str, secret: str) -> tuple[Board, race.Course]:
    game = VIEWS[game_name].game
    built_in = game.board_for(SIZES[0], game.lineup(()))
    return built_in, race.find_course(game, built_in, secret)


def review(tries: list[bytes]) -> tuple[race.Review, Advice | None]:
    """With the better move where the costliest choice was made."""
    found = race.review([read_record(each, GAMES) for each in tries])
    return found, advise(found.worst.record.to_json()) if found.worst else None


def race_film(runs: list[bytes]) -> bytes:
    records = [read_record(each, GAMES) for each in runs]
    painter = VIEWS[records[0].game.name].race_painter
    assert painter is not None
    return painter.race([[p.sight() for p in record.positions()] for record in records])
