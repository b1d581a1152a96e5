"""Slow work that runs in another process."""

from random import Random
from typing import NamedTuple, Self

from bot.games import GAMES, VIEWS
from engine.game import Advice, AnyGame, Board, Level, Step
from engine.record import Record, read_board, read_record


class Packed(NamedTuple):
    """A record on its way to another process."""

    game: str
    rules_version: int
    json: bytes

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(record.game.name, record.game.rules_version, record.to_json())

    def unpack(self) -> Record:
        return read_record(self.json, [VIEWS[self.game].game.under_rules(self.rules_version)])


def choose(packed: Packed, level: Level) -> Step:
    record = packed.unpack()
    # Seeded by the steps alone: the same record gives the same choice, and nothing hidden counts.
    rng = Random(" ".join(record.moves))
    return record.game.choose(record.last_position().sight(), level, rng)


def advise(packed: Packed) -> Advice:
    record = packed.unpack()
    return record.game.advise(record.last_position().sight())


def film(packed: Packed) -> bytes:
    sights = [position.sight() for position in packed.unpack().positions()]
    return VIEWS[packed.game].painter.animation(sights)


def board(raw: bytes) -> tuple[AnyGame, Board]:
    return read_board(raw, GAMES)
