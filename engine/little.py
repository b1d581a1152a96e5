"""Help for a small child. It is all in which choices she is shown: the dice stay honest."""

from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from engine.game import AnyGame, Rating, Step

NO_HELP, BY_LOT, BEST_THREE, BEST_TWO, MOST_HELP = range(5)
"""The steps of help. `BY_LOT` is the best choice and any two others, and `MOST_HELP` adds a
head start to the best two."""
_COSTLY = 0.15


class Help(NamedTuple):
    step: int
    spares: bool = False
    """For a seat that can have no head start: a costly second choice is left out."""
    tests: bool = False
    """She has been choosing well. Choices that are alike could not show if that was luck."""


@dataclass(frozen=True, slots=True)
class Shortlist:
    steps: tuple[Step, ...]
    """In an order that is no hint."""
    sound: frozenset[Step] = frozenset()
    """Those that show sense. None do where luck or a prize would lead her to them anyway."""


def shortlist(game: AnyGame, sight: Any, given: Help) -> Shortlist:
    """Slow. The same sight and help always give the same list."""
    ratings = game.rate(sight)
    lot = Random(" ".join(ratings))
    ranked = sorted(ratings, key=lambda step: (-ratings[step].worth, ratings[step].sense))
    # A picture can mark a place only once.
    by_place = {ratings[step].place: step for step in reversed(ranked)}
    ranked = [step for step in ranked if step in by_place.values()]
    if given.step == BY_LOT:
        others = lot.sample(ranked[1:], len(ranked[1:]))
        ranked[1:] = sorted(others, key=lambda step: ratings[step].is_blunder)
    elif given.tests and ranked:
        alike = ratings[ranked[0]].sense
        ranked[1:] = sorted(
            ranked[1:], key=lambda step: (ratings[step].is_blunder, ratings[step].sense == alike)
        )
    shown = ranked[: 2 if given.step >= BEST_TWO else 3]
    if given.spares:
        shown = [step for step in shown if ratings[step].worth > ratings[shown[0]].worth - _COSTLY]
    if len(shown) > 2 and ratings[shown[-1]].is_blunder:
        shown.pop()
    return Shortlist(tuple(lot.sample(shown, len(shown))), _sound({s: ratings[s] for s in shown}))


def _sound(shown: dict[Step, Rating]) -> frozenset[Step]:
    if not shown or any(each.is_prize or each.is_blunder for each in shown.values()):
        return frozenset()
    best = min(each.sense for each in shown.values())
    sound = frozenset(step for step, each in shown.items() if each.sense == best)
    return sound if 2 * len(sound) <= len(shown) else frozenset()
