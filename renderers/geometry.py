"""Outlines as lists of points. A point is a complex number: x to the right, y down."""

import cmath
import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

Point = complex
Outline = Sequence[Point]

_POINTS_OF = {"M": 1, "L": 1, "Q": 2, "C": 3}
_CURVE_STEPS = 10


class Disc(NamedTuple):
    centre: Point
    radius: float

    def touches(self, other: "Disc") -> bool:
        return abs(self.centre - other.centre) < self.radius + other.radius


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Outline, margin: Point) -> "Rect":
        xs, ys = [point.real for point in points], [point.imag for point in points]
        across, down = margin.real, margin.imag
        return cls(min(xs) - across, min(ys) - down, max(xs) + across, max(ys) + down)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    @property
    def half(self) -> Point:
        """From the centre to the bottom right corner."""
        return complex(self.width, self.height) / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left < point.real < self.right and self.top < point.imag < self.bottom


def polar(radius: float, degrees: float) -> Point:
    """Degrees run clockwise from the right."""
    return cmath.rect(radius, math.radians(degrees))


def bearing(way: Point) -> int:
    return round(math.degrees(cmath.phase(way)))


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    steps = max(2, round(abs(end - start) / (15 if radius < 20 else 7.5)))
    angles = (start + (end - start) * step / steps for step in range(steps + 1))
    return [complex(x, y) + polar(radius, angle) for angle in angles]


def oval(x: float, y: float, across: float, down: float | None = None) -> list[Point]:
    squash = 1 if down is None else down / across
    return [complex(x + p.real, y + p.imag * squash) for p in arc(0, 0, across, 0, 360)]


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> list[Point]:
    left, top, right, bottom = left + corner, top + corner, right - corner, bottom - corner
    corners = ((right, bottom), (left, bottom), (left, top), (right, top))
    if not corner:
        return [complex(x, y) for x, y in corners]
    return [p for n, (x, y) in enumerate(corners) for p in arc(x, y, corner, 90 * n, 90 * n + 90)]


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> list[Point]:
    radii = enumerate((outer, inner) * tips)
    return [complex(x, y) + polar(radius, 180 * n / tips - 90) for n, radius in radii]


def curve(*handles: Point) -> list[Point]:
    """A Bézier curve of any degree."""
    points = []
    for step in range(_CURVE_STEPS + 1):
        level = list(handles)
        while len(level) > 1:
            level = [a + (b - a) * step / _CURVE_STEPS for a, b in pairwise(level)]
        points.append(level[0])
    return points


@lru_cache(maxsize=1024)
def traced(path: str) -> Outline:
    """One SVG path of absolute `M`, `L`, `Q` and `C` commands.

    >>> traced("M0 0 4 0 L4 3")
    [0j, (4+0j), (4+3j)]
    """
    points: list[Point] = []
    for command, text in re.findall(r"([MLQC])([^MLQC]*)", path):
        numbers = [float(word) for word in text.split()]
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        count = _POINTS_OF[command]
        for index in range(0, len(given), count):
            handles = given[index : index + count]
            points += handles if count == 1 else curve(points[-1], *handles)[1:]
    return points


def length(line: Outline) -> float:
    return sum(abs(b - a) for a, b in pairwise(line))


def along(line: Outline, share: float) -> Point:
    """The point at a share of the way."""
    left = length(line) * share
    for a, b in pairwise(line):
        if left < abs(b - a):
            return a + (b - a) * left / abs(b - a)
        left -= abs(b - a)
    return line[-1]


def spaced(line: Outline, gap: float) -> list[Point]:
    """Evenly spread points about `gap` apart, with both ends."""
    count = max(1, round(length(line) / gap))
    return [along(line, step / count) for step in range(count + 1)]
