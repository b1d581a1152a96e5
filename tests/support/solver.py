"""Solves Gingerbread House exactly for one child, with brooms that move.

Value iteration over every set of keys, layout of the brooms and pair of fields. It takes its moves
from the rules and shares no code with the computer players, which it is there to judge.
"""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from random import Random
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from engine.game import LEVELS
from engine.gingerbread.board import FINISH, GRETEL, WITCH, FieldId, House
from engine.gingerbread.game import GingerbreadHouse
from engine.gingerbread.rules import Position

Table = NDArray[np.float32]
Keys = frozenset[FieldId]

GAME = GingerbreadHouse()
_SETTLED = 1e-6


class Solution:
    """The child's chance under perfect play. Tables go by [child, Witch, layout of the brooms]."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._number = {place: index for index, place in enumerate(house.fields)}
        layouts = combinations_with_replacement(sorted(house.fields), len(house.brooms))
        self._layout = {brooms: index for index, brooms in enumerate(layouts)}
        self._flights = {place: self._flights_from(place) for place in house.fields}
        self._child_next: dict[Keys, Table] = {}
        self._witch_next: dict[Keys, Table] = {}
        self._landed: dict[Keys, Table] = {}
        # Keys are never lost, so each set of keys rests on the larger ones alone.
        for count in reversed(range(len(house.keys) + 1)):
            for keys in combinations(house.keys, count):
                self._solve(frozenset(keys))

    def chance(self, position: Position) -> float:
        """For a position that awaits a roll or a flight, or has ended."""
        if position.turn is None:
            return float(WITCH not in position.winners)
        child = position.seats[0]
        if position.may_fly:
            tables = self._landed
        else:
            tables = self._witch_next if position.turn == WITCH else self._child_next
        fields = (self._number[str(position.places[seat])] for seat in position.seats)
        return float(tables[position.keys[child]][(*fields, self._layout[position.brooms])])

    def _flights_from(self, origin: FieldId) -> tuple[list[int], NDArray[np.intp]]:
        """The layouts with a broom on `origin`, and for each landing the layouts they become."""
        before = [brooms for brooms in self._layout if origin in brooms]
        others = [b[: b.index(origin)] + b[b.index(origin) + 1 :] for b in before]
        after = [
            [self._layout[tuple(sorted((*rest, landing)))] for rest in others]
            for landing in self._house.fields
        ]
        return [self._layout[brooms] for brooms in before], np.array(after, dtype=np.intp)

    def _solve(self, keys: Keys) -> None:
        fields = len(self._number)
        child_next = np.zeros((fields, fields, len(self._layout)), dtype=np.float32)
        change = 1.0
        while change > _SETTLED:
            self._witch_next[keys] = self._witch_rolls(child_next)
            self._landed[keys] = self._land(keys)
            before, child_next = child_next, self._child_rolls(keys)
            change = float((child_next - before).max())
        self._child_next[keys] = child_next

    def _with(self, keys: Keys, place: FieldId) -> Keys:
        return keys | {place} if place in self._house.keys else keys

    def _witch_rolls(self, child_next: Table) -> Table:
        table = np.zeros_like(child_next)
        for origin, witch in self._number.items():
            for colour in self._house.colours:
                places = self._house.destinations(origin, colour, witch=True) or (origin,)
                table[:, witch] += child_next[:, [self._number[p] for p in places]].min(axis=1)
            table[witch, witch] = 0
        return table / np.float32(len(self._house.colours))

    def _land(self, keys: Keys) -> Table:
        """The chance once a walk has ended and its key is taken: stay, or fly if there's a broom.

        A flight to the Witch's field is worth nothing and one to the child's own is as good as
        staying, so neither needs to be ruled out.
        """
        table = self._witch_next[keys].copy()
        barred = self._house.lane if len(keys) < len(self._house.keys) else ()
        for origin, child in self._number.items():
            before, after = self._flights[origin]
            best = table[child][:, before]
            for place, landing in self._number.items():
                if place not in barred:
                    flown = self._witch_next[self._with(keys, place)][landing]
                    np.maximum(best, flown[:, after[landing]], out=best)
            table[child][:, before] = best
            table[child, child] = 0
        return table

    def _child_rolls(self, keys: Keys) -> Table:
        waiting = self._witch_next[keys]
        table = np.zeros_like(waiting)
        all_keys = len(keys) == len(self._house.keys)
        for origin, child in self._number.items():
            for colour in self._house.colours:
                places = self._house.destinations(origin, colour, all_keys=all_keys)
                if FINISH in places:
                    table[child] += 1
                    continue
                walks = [self._landed[self._with(keys, p)][self._number[p]] for p in places]
                table[child] += np.max(walks or [waiting[child]], axis=0)
            table[child, child] = 0
        return table / np.float32(len(self._house.colours))


def losses(house: House, solution: Solution, games: int) -> Counter[tuple[str, str]]:
    """The chance given away in all, by seat and by level or "random"."""
    lost: Counter[tuple[str, str]] = Counter()
    rng = Random(house.name)
    start = GAME.start(house, GAME.deal(house, (GRETEL, WITCH), {}, rng))
    for _ in range(games):
        position = start
        while (seat := position.turn) is not None:
            if position.by_chance:
                position = position.after(rng.choice(position.legal()))
                continue
            sign = -1 if seat == WITCH else 1
            worth = {s: sign * solution.chance(position.after(s)) for s in position.legal()}
            best = max(worth.values())
            steps = {level: GAME.choose(position, level, rng) for level in LEVELS}
            lost.update({(seat, level): best - worth[step] for level, step in steps.items()})
            lost.update({(seat, "random"): best - fmean(worth.values())})
            position = position.after(steps["fierce"])
    return lost
