"""A little one's marks: a ring round each place, and a big picture in a balloon tied to it."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from renderers import emoji
from renderers.geometry import Disc, Point, Rect, bearing, polar
from renderers.painter import LITTLE_SIGNS, Spot
from renderers.palette import NIGHT, WHITE
from renderers.pen import Pen
from renderers.sprites import Stamp, sprite

_ARTS = dict(zip(LITTLE_SIGNS, (emoji.cat, emoji.fish, emoji.strawberry), strict=True))
_RADIUS = 84
_TAILS = (26, 60, 110, 170)
_ANGLES = range(-90, 270, 15)
_RIM = 9
# What it costs to cover a pixel's depth of something, against a pixel more of tail.
_VITAL, _MINOR = 40, 1.2
_CROSSING = 100 * _VITAL


class Balloon(NamedTuple):
    sign: str
    step: str
    place: Disc
    centre: Point

    @property
    def spots(self) -> list[Spot]:
        return [Spot(self.step, self.centre, _RADIUS), Spot(self.step, *self.place)]


def tie(
    places: dict[str, Disc], frame: Rect, vital: Sequence[Disc], minor: Sequence[Disc]
) -> list[Balloon]:
    """One for each step's place. They keep off all that is vital, and off the rest if they can."""
    # Twice, since a place that is hidden is worse than anything else.
    vital = [*vital, *places.values(), *places.values()]
    options = {step: list(_options(ring, frame, vital, minor)) for step, ring in places.items()}

    def in_turn(steps: Sequence[str]) -> tuple[float, dict[str, Point]]:
        total, centres = 0.0, dict[str, Point]()
        for step in steps:
            ring = places[step]
            taken = [disc for s, at in centres.items() for disc in _body(at, places[s])]
            tails = [(at, places[s].centre) for s, at in centres.items()]
            costs = (
                (c + _VITAL * _covered(at, ring, taken) + _crossings(at, ring.centre, tails), at)
                for c, at in options[step]
            )
            cost, centres[step] = min(costs, key=lambda each: each[0])
            total += cost
        return total, centres

    _, centres = min(map(in_turn, permutations(places)), key=lambda each: each[0])
    signed = zip(LITTLE_SIGNS, places.items(), strict=False)
    return [Balloon(sign, step, ring, centres[step]) for sign, (step, ring) in signed]


def rings(balloons: Sequence[Balloon]) -> Iterator[Stamp]:
    for balloon in balloons:
        radius = round(balloon.place.radius)
        reach = (radius + 2 * _RIM) * (1 + 1j)
        yield sprite(_ring, 100, radius, reach=reach).at(balloon.place.centre)


def stamps(balloons: Sequence[Balloon]) -> Iterator[Stamp]:
    for sign, _, place, centre in balloons:
        way = place.centre - centre
        tip = round(abs(way) - place.radius)
        yield sprite(_balloon, 100, bearing(way), tip, reach=(tip + _RIM) * (1 + 1j)).at(centre)
        yield sprite(_ARTS[sign], _RADIUS * 1.45).at(centre)


def _options(
    place: Disc, frame: Rect, vital: Sequence[Disc], minor: Sequence[Disc]
) -> Iterator[tuple[float, Point]]:
    """Where a balloon could be, with what that costs."""
    left, top, right, bottom = frame.grown(-_RADIUS - _RIM)
    for tail, angle in product(_TAILS, _ANGLES):
        wish = place.centre + polar(place.radius + tail + _RADIUS, angle)
        at = complex(min(max(wish.real, left), right), min(max(wish.imag, top), bottom))
        if (gap := round(abs(at - place.centre) - place.radius - _RADIUS)) >= _TAILS[0]:
            covers = _VITAL * _covered(at, place, vital) + _MINOR * _covered(at, place, minor)
            yield gap + covers, at


def _body(centre: Point, place: Disc) -> list[Disc]:
    """The balloon, and the middle of its tail."""
    way = place.centre - centre
    middle = (_RADIUS + abs(way) - place.radius) / 2
    return [Disc(centre, _RADIUS + _RIM), Disc(centre + way / abs(way) * middle, _RIM)]


def _covered(centre: Point, place: Disc, others: Sequence[Disc]) -> float:
    return sum(
        max(0, radius + other.radius - abs(at - other.centre))
        for at, radius in _body(centre, place)
        for other in others
    )


def _crossings(start: Point, end: Point, tails: Sequence[tuple[Point, Point]]) -> float:
    """Tails that cross are read as each other's."""

    def parts(a: Point, b: Point, c: Point, d: Point) -> bool:
        way = (b - a).conjugate()
        return (way * (c - a)).imag * (way * (d - a)).imag < 0

    return _CROSSING * sum(parts(start, end, *tail) and parts(*tail, start, end) for tail in tails)


def _ring(pen: Pen, radius: int) -> None:
    pen.ring(radius, NIGHT, _RIM + 9)
    pen.ring(radius, WHITE, _RIM + 1)


def _balloon(pen: Pen, degrees: int, tip: int) -> None:
    pen = pen.at(0, turn=degrees).inked(NIGHT, 5)
    tail = [polar(_RADIUS - 3, -27), tip - 4j, tip + 4j, polar(_RADIUS - 3, 27)]
    pen.ball(0, _RADIUS, WHITE)
    pen.line(tail[:2], width=9)
    pen.line(tail[2:], width=9)
    pen.patch([0, *tail], WHITE)
    pen.dot(0, _RADIUS - 2.5, WHITE)
    pen.dot(tip, 5, WHITE)
