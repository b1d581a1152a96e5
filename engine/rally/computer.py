"""Computer players. For now every level picks any legal step."""

from random import Random

from engine.game import Advice, Level, Step
from engine.rally.rules import Sight


def choose(sight: Sight, level: Level, rng: Random) -> Step:
    return rng.choice(sight.legal())


def advise(sight: Sight) -> Advice:
    return Advice(sight.legal()[0], "best")
