"""Clever child against clever Witch, a hundred times faster than the rules can play it.

The board maker needs thousands of games for each house that it weighs. This repeats the rules for
one child and clever's ranking on plain lists; a test holds it against the real thing.
"""

from collections.abc import Callable, Sequence
from random import Random

from engine.gingerbread.board import FINISH, GRETEL, WITCH, House
from engine.gingerbread.chart import Chart
from engine.gingerbread.computer import DETOUR

_OUT = -1
_MOST_ROUNDS = 60


class Playouts:
    """For the ways and colours of one house, wherever its keys, brooms and starts then lie."""

    def __init__(self, house: House) -> None:
        chart = Chart(house)
        number = self._number = chart.number | {FINISH: _OUT}

        def rolls(**piece: bool) -> list[list[list[int]]]:
            return [
                [[number[to] for to in house.destinations(at, c, **piece)] for c in house.colours]
                for at in house.fields
            ]

        self._seeking, self._fleeing = rolls(), rolls(all_keys=True)
        self._witch = rolls(witch=True)
        self._reach = [{to for roll in each for to in roll} for each in self._witch]
        self._child_away: list[list[int]] = chart.child_distance.tolist()
        self._witch_away: list[list[int]] = chart.witch_distance.T.tolist()
        self._indoors = [number[place] for place in house.fields if place not in house.lane]
        self._door = number[house.door]

    def escapes(self, house: House, games: int, rng: Random) -> float:
        """The share of games that the child wins."""
        return sum(self._play(house, rng) for _ in range(games)) / games

    def _play(self, house: House, rng: Random) -> bool:
        child, witch = (self._number[house.start[seat]] for seat in (GRETEL, WITCH))
        keys, brooms = ([self._number[at] for at in each] for each in (house.keys, house.brooms))
        for _ in range(_MOST_ROUNDS):
            if walks := rng.choice((self._seeking if keys else self._fleeing)[child]):
                if _OUT in walks:
                    return True
                child = self._go(walks, witch, keys, brooms, rng)
                if child == witch:
                    return False
                keys = [key for key in keys if key != child]
                if child in brooms:
                    brooms.remove(child)
                    landings = self._indoors if keys else range(len(self._reach))
                    brooms.append(child := self._go(landings, witch, keys, (), rng))
                    keys = [key for key in keys if key != child]
            witch = _best(rng.choice(self._witch[witch]), self._witch_away[child].__getitem__, rng)
            if child == witch:
                return False
        return False

    def _go(
        self, fields: Sequence[int], witch: int, keys: list[int], brooms: Sequence[int], rng: Random
    ) -> int:
        fields = [field for field in fields if field != witch] or fields
        for prizes in (keys, brooms):
            fields = [field for field in fields if field in prizes] or fields

        def away(field: int) -> int:
            goals = [key for key in keys if key != field] or [self._door]
            steps = min(self._child_away[field][goal] for goal in goals)
            return steps + DETOUR * (field in self._reach[witch])

        return _best(fields, away, rng)


def _best(fields: Sequence[int], rank: Callable[[int], int], rng: Random) -> int:
    return min(fields, key=lambda field: (rank(field), rng.random()))
