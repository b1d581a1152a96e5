"""Sizes and places all that stands on the fields, so that nothing covers anything else."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from engine.gingerbread.board import FieldId
from renderers.geometry import Point, polar
from renderers.gingerbread.plan import BAND, Plan
from renderers.sprites import Stamp
from renderers.stage import WIDTH

# Few sizes, so that their sprites are soon all drawn.
_SHRINK = 0.9
_LEAST_PITCH, _SMALLEST, _GAP = 84, 30, 2
_AIR = 1.07
_SHARED_RADIUS = {2: 0.37, 3: 0.33}


class Thing(NamedTuple):
    kind: str
    radius: float
    """In pitches, where there is room."""
    draw: Callable[[float], Sequence[Stamp]]
    """Round the origin, from a radius in pixels."""
    corner: Point = 0
    """Which way a small thing steps aside. The others share the middle of the field."""
    bulk: float = 1
    """The share of its radius that the small things of its own field keep clear of."""


class Placed(NamedTuple):
    thing: Thing
    centre: Point
    radius: float
    field: FieldId = ""

    def stamps(self) -> list[Stamp]:
        return [stamp.at(self.centre) for stamp in self.thing.draw(self.radius)]


class _Group:
    """The things on one field. They keep their order, and shrink together."""

    def __init__(self, plan: Plan, field: FieldId, things: Sequence[Thing]) -> None:
        self._field, self._things = field, sorted(things, key=lambda thing: bool(thing.corner))
        self._members = _arranged(tuple((t.radius, t.corner, t.bulk) for t in self._things))
        self._bottom, self._size = plan.height, max(plan.pitch, _LEAST_PITCH)
        self.spot = plan.spots[field]
        self.placed = self._place()
        self.reach = _GAP + max(abs(each.centre - self.spot) + each.radius for each in self.placed)
        # A number or a broom gives way before a letter does, and that before a figure.
        self.shyness = self._size / max(thing.radius for thing in things) ** 1.2

    def shrink(self) -> None:
        self._size, self.shyness = self._size * _SHRINK, self.shyness * _SHRINK
        self.placed = self._place()

    def touches(self, other: "_Group") -> bool:
        pairs = product(self.placed, other.placed)
        return any(abs(a.centre - b.centre) < a.radius + b.radius + _GAP for a, b in pairs)

    def _place(self) -> list[Placed]:
        """At the picture's edge, the group moves in."""
        size, spot = self._size, self.spot
        for at, radius in self._members:
            margin, centre = radius * size, spot + at * size
            x = min(max(centre.real, margin), WIDTH - margin)
            spot += complex(x, min(max(centre.imag, BAND + margin), self._bottom - margin)) - centre
        return [
            Placed(thing, spot + at * size, radius * size, self._field)
            for thing, (at, radius) in zip(self._things, self._members, strict=True)
        ]


def place(plan: Plan, things: Mapping[FieldId, Sequence[Thing]]) -> list[Placed]:
    groups = [_Group(plan, field, here) for field, here in things.items()]
    near = [(a, b) for a, b in combinations(groups, 2) if abs(a.spot - b.spot) < a.reach + b.reach]
    # A group that shrinks may move a member into another's way, so all pairs are looked at again.
    while crowded := set(_giving_way(near)):
        for group in crowded:
            group.shrink()
    return [each for group in groups for each in group.placed]


def _giving_way(pairs: Sequence[tuple[_Group, _Group]]) -> Iterator[_Group]:
    for one, two in pairs:
        if one.touches(two):
            shyer = max(one, two, key=lambda group: group.shyness)
            if shyer.shyness > _SMALLEST:
                yield shyer


@lru_cache(maxsize=512)
def _arranged(shapes: tuple[tuple[float, Point, float], ...]) -> list[tuple[Point, float]]:
    """From radius, corner and bulk to centre and radius, in pitches round the origin.

    The large things come first and stand in a ring, and the small ones go beside it.
    """
    large = sum(not corner for _, corner, _ in shapes)
    members: list[tuple[Point, float]] = []
    for number, (radius, corner, _) in enumerate(shapes):
        if corner:
            way, away = corner / abs(corner), 0.24
            kept = [(at, r * bulk) for (at, r), (*_, bulk) in zip(members, shapes, strict=False)]
            while any(abs(way * away - at) < (clear + radius) * _AIR for at, clear in kept):
                away += 0.03
            members.append((way * away, radius))
        elif large > 1:
            shared = _SHARED_RADIUS.get(large, 0.3)
            ring = shared * _AIR / math.sin(math.pi / large)
            members.append((polar(ring, 90 + 360 * (number + 0.5) / large), min(shared, radius)))
        else:
            members.append((0, radius))
    return members
