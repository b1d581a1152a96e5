"""Colours a fresh house so that walks are short, and a roll has few destinations."""

import math
from collections.abc import Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from engine.gingerbread.board import Colour, FieldId, House
from engine.gingerbread.floor_plan import FloorPlan

LONGEST_WALK, MOST_DESTINATIONS = 6, 4
_STEPS = 2500
_HOT, _COLD = 5.0, 0.6
_TWINS = 12


class Walks(NamedTuple):
    """For a child without all keys, over all fields and rolls."""

    far: float
    """The share of destinations that are more than six fields' walk away."""
    crowded: float
    """The share of rolls with more than four destinations."""

    @property
    def are_short(self) -> bool:
        return self.far <= 0.10 and self.crowded <= 0.15


def walks(house: House) -> Walks:
    rolls = [
        (at, colour) for at in house.fields if at not in house.lane for colour in house.colours
    ]
    lengths = [
        [len(house.route(at, to, colour)) - 1 for to in house.destinations(at, colour)]
        for at, colour in rolls
    ]
    far = sum(length > LONGEST_WALK for roll in lengths for length in roll)
    crowded = sum(len(roll) > MOST_DESTINATIONS for roll in lengths)
    return Walks(far / sum(map(len, lengths)), crowded / len(rolls))


def paint(plan: FloorPlan, die: tuple[Colour, ...], rng: Random) -> Mapping[FieldId, Colour]:
    """Simulated annealing over swaps, so each colour stays as common as the others."""
    places = plan.indoors
    number = {place: index for index, place in enumerate(places)}
    joined = [(number[a], number[b]) for a, b in (*plan.paths, *plan.arrows)]
    ahead: list[list[int]] = [[] for _ in places]
    for origin, target in (*joined, *((b, a) for a, b in joined[: len(plan.paths)])):
        ahead[origin].append(target)

    @cache
    def cost(fields: frozenset[int]) -> float:
        """What is wrong with rolls of the colour that these fields have."""
        twins = sum(a in fields and b in fields for a, b in joined)
        return _TWINS * twins + sum(_roll_cost(ahead, at, fields) for at in range(len(places)))

    shuffled = rng.sample(range(len(places)), len(places))
    groups = [frozenset(shuffled[first :: len(die)]) for first in range(len(die))]
    for step in range(_STEPS):
        one, other = rng.sample(range(len(die)), 2)
        swap = {rng.choice(sorted(groups[one])), rng.choice(sorted(groups[other]))}
        new = groups[one] ^ swap, groups[other] ^ swap
        worse = sum(map(cost, new)) - cost(groups[one]) - cost(groups[other])
        if worse <= -_HOT * (_COLD / _HOT) ** (step / _STEPS) * math.log(1 - rng.random()):
            groups[one], groups[other] = new
    return {
        places[index]: colour for colour, group in zip(die, groups, strict=True) for index in group
    }


def _roll_cost(ahead: list[list[int]], origin: int, stops: frozenset[int]) -> float:
    seen, edge, length, found, far = {origin}, [origin], 0, 0, 0
    while edge:
        length, onward = length + 1, []
        for place in edge:
            for target in ahead[place]:
                if target not in seen:
                    seen.add(target)
                    if target in stops:
                        found += 1
                        far += length > LONGEST_WALK
                    else:
                        onward.append(target)
        edge = onward
    return far + 2 * (found > MOST_DESTINATIONS) + 3 * (not found)
