"""Computer players. For now every level picks any legal step."""

from random import Random

from engine.game import Advice, Level, Step
from engine.gingerbread.rules import Position


def choose(sight: Position, level: Level, rng: Random) -> Step:
    return rng.choice(sight.legal())


def advise(sight: Position) -> Advice:
    return Advice(sight.legal()[0], "best")
