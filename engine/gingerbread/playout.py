"""Clever children against a clever Witch, a hundred times faster than the rules can play it.

The board maker needs thousands of games for each house that it weighs. This repeats the default
rules and clever's ranking on plain lists; a test holds it against the real thing.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from engine.gingerbread.board import FINISH, GRETEL, HANSEL, WITCH, House
from engine.gingerbread.chart import Chart
from engine.gingerbread.computer import DETOUR

EARLY_ROUNDS = 3
_OUT = -1
_MOST_ROUNDS = 60


class Odds(NamedTuple):
    escapes: float
    """The share of games that the children win."""
    early_losses: float
    """The share in which a child is caught within `EARLY_ROUNDS`."""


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
        """The share of games that a lone child wins."""
        return self.odds(house, 1, games, rng).escapes

    def odds(self, house: House, children: int, games: int, rng: Random) -> Odds:
        played = [self._play(house, children, rng) for _ in range(games)]
        return Odds(*(sum(column) / games for column in zip(*played, strict=True)))

    def _play(self, house: House, children: int, rng: Random) -> tuple[bool, bool]:
        """Whether a child escapes, and whether one is caught early."""
        witch, early = self._number[house.start[WITCH]], False
        keys, brooms = ([self._number[at] for at in each] for each in (house.keys, house.brooms))
        # Each child in the house: its field, and the keys that it lacks.
        free = [(self._number[house.start[seat]], keys) for seat in (GRETEL, HANSEL)[:children]]
        for rounds in range(_MOST_ROUNDS):
            free = [self._turn(at, lacks, witch, brooms, rng) for at, lacks in free]
            if any(at == _OUT for at, _ in free):
                return True, early
            if free := [child for child in free if child[0] != witch]:
                rows = [self._witch_away[at] for at, _ in free]
                away = rows[0] if len(rows) == 1 else list(map(min, *rows))
                witch = _best(rng.choice(self._witch[witch]), away.__getitem__, rng)
                free = [child for child in free if child[0] != witch]
            early |= rounds < EARLY_ROUNDS and len(free) < children
            if not free:
                break
        return False, early

    def _turn(
        self, child: int, keys: list[int], witch: int, brooms: list[int], rng: Random
    ) -> tuple[int, list[int]]:
        """A flight moves its broom in `brooms`."""
        if walks := rng.choice((self._seeking if keys else self._fleeing)[child]):
            if _OUT in walks:
                return _OUT, keys
            child = self._go(walks, witch, keys, brooms, rng)
            keys = [key for key in keys if key != child]
            if child in brooms and child != witch:
                brooms.remove(child)
                landings = self._indoors if keys else range(len(self._reach))
                brooms.append(child := self._go(landings, witch, keys, (), rng))
                keys = [key for key in keys if key != child]
        return child, keys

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
