"""Lines along the ways: bright ones to the choices, and dotted ones where pieces have been."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.gingerbread.board import FINISH, WITCH, FieldId, House
from engine.gingerbread.rules import Move, Position
from renderers import signs
from renderers.geometry import Outline, Point, curve, spaced
from renderers.gingerbread import backdrop, figures
from renderers.gingerbread.marks import Mark
from renderers.gingerbread.plan import Plan
from renderers.palette import GOLD, NIGHT, Paint
from renderers.pen import Pen
from renderers.sprites import Stamp, sprite

_LIT_WAY = "#fff3b8"
_ASIDE, _DOT_GAP = 0.23, 3


def routes_to(position: Position, chosen: Sequence[Mark]) -> list[Sequence[FieldId]]:
    """Of those that are walks."""
    house, seat, colour = position.house, position.turn, position.rolled
    if not (seat and colour and (here := position.places[seat])):
        return []
    walks = (mark for mark in chosen if mark.step.startswith("go "))
    return [house.route(here, mark.field, colour, witch=seat == WITCH) for mark in walks]


def ways_to(plan: Plan, position: Position, chosen: Sequence[Mark]) -> Iterator[Stamp]:
    house, routes = position.house, routes_to(position, chosen)
    if not routes:
        return
    for pair in dict.fromkeys(pair for route in routes for pair in pairwise(route)):
        yield from signs.ribbon(plan.way(*pair), _LIT_WAY, plan.pitch * 0.22)
    passed = dict.fromkeys(field for route in routes for field in route[1:-1] if field != FINISH)
    yield from (backdrop.field(house, plan, field, is_dim=True) for field in passed)
    yield from backdrop.arrows(house, plan, {routes[0][0], *passed})


def flights_to(plan: Plan, position: Position, chosen: Sequence[Mark]) -> Iterator[Stamp]:
    star = sprite(signs.sparkle, max(plan.pitch, 60) * 0.3, GOLD)
    for mark in (mark for mark in chosen if mark.step.startswith("fly ")):
        line = [plan.spots[position.trail[-1].target], plan.spots[mark.field]]
        yield from signs.ribbon(line, _LIT_WAY, plan.pitch * 0.1)
        yield from map(star.at, spaced(line, plan.pitch * 0.45)[1:-1])


def trails(plan: Plan, house: House, moves: Sequence[Move]) -> Iterator[Stamp]:
    """Each seat keeps to its own side of the path, so that trails and lit ways all show."""
    size = max(plan.pitch, 60)
    for move in moves:
        paint, side = figures.TRAILS[move.seat]
        if move.kind == "go":
            for pair in pairwise(_route(house, move)):
                dots = _dotted(plan.way(*pair), paint, size)
                yield from (each.at(side * plan.pitch * _ASIDE) for each in dots)
        elif move.kind == "fly":
            dust = sprite(signs.sparkle, size * 0.22, paint)
            yield from map(dust.at, spaced(track(plan, house, move), size * 0.33))
        if move.back_to:
            yield from _arrowheads(way_back(plan, move), figures.TRAILS[move.caught[0]][0], size)


def track(plan: Plan, house: House, move: Move) -> Outline:
    """The line along which a piece walks or flies."""
    if move.kind == "go":
        return [point for pair in pairwise(_route(house, move)) for point in plan.way(*pair)]
    return _through_the_air(plan.spots[move.origin], plan.spots[move.target])


def way_back(plan: Plan, move: Move) -> Outline:
    """From the catch to the start field of the child who is sent back."""
    assert move.back_to is not None
    return _through_the_air(plan.spots[move.target], plan.spots[move.back_to])


def _through_the_air(start: Point, end: Point) -> Outline:
    lift = (end - start) * (-0.25j if end.real >= start.real else 0.25j)
    return curve(start, (start + end) / 2 + lift, end)


def own_track(plan: Plan, sights: Sequence[Position]) -> list[Outline]:
    """The first seat's way, a line a turn."""
    racer = sights[0].seats[0]
    turns = [b.trail for a, b in pairwise(sights) if a.turn == racer and b.turns > a.turns]
    moved = ([m for m in trail if m.kind in ("go", "fly")] for trail in turns)
    return [
        [point for move in moves for point in track(plan, sights[0].house, move)]
        or [plan.spots[trail[0].origin]]
        for trail, moves in zip(turns, moved, strict=True)
    ]


def _route(house: House, move: Move) -> Sequence[FieldId]:
    return house.route(move.origin, move.target, move.colour, witch=move.seat == WITCH)


def _arrowheads(way: Outline, paint: Paint, size: float) -> Iterator[Stamp]:
    """They point the way, since this trail leads away from where a move has ended."""
    for here, ahead in pairwise(spaced(way, size * 0.36)):
        # Few headings, so that their sprites are soon all drawn.
        heading = round(math.degrees(cmath.phase(ahead - here)) / 15) * 15
        yield sprite(_arrowhead, size * 0.27, heading, paint).at(ahead)


def _arrowhead(pen: Pen, degrees: int, paint: Paint) -> None:
    pen.at(0, turn=degrees).inked(NIGHT, 9).shape("M50 0 -36 -46 -16 0 -36 46", paint)


def _dotted(way: Outline, paint: Paint, size: float) -> Iterator[Stamp]:
    """The usual way is one sprite, which is pasted much faster than its dots."""
    step, radius = way[-1] - way[0], round(size * 0.075)
    if len(way) == 2 and abs(step) < 1.5 * size:
        reach = complex(abs(step.real), abs(step.imag)) + 2 * radius * (1 + 1j)
        yield sprite(_dots, 100, step, paint, radius, reach=reach).at(way[0])
    else:
        dot = sprite(_dots, 100, 0j, paint, radius, reach=2 * radius * (1 + 1j))
        yield from map(dot.at, spaced(way, radius * _DOT_GAP)[1:])


def _dots(pen: Pen, step: Point, paint: Paint, radius: int) -> None:
    for spot in spaced([0j, step], radius * _DOT_GAP)[1:]:
        pen.inked(NIGHT, 2).ball(spot, radius, paint)
