"""What lies on top of the carpets: letters, treasures and bangs. None covers another, or a face."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.game import Seat
from engine.rally.board import Treasure
from engine.rally.rules import Flight, Sight
from renderers import signs
from renderers.geometry import Disc, Point, polar
from renderers.painter import Spot
from renderers.palette import GREEN, NIGHT, WHITE, darker
from renderers.pen import Pen
from renderers.rally import carpets, castles, trails
from renderers.rally.marks import Mark
from renderers.rally.night import SIDE, Grid
from renderers.sprites import Stamp, sprite

_LEAST_LETTER = 48
_CORNER = 0.29 - 0.28j
_ON_THE_RUG = (-0.28 + 0.29j, 0.27 + 0.28j, 0.2 + 0.16j)
_ROUND_A_BUMP = (0, *(polar(0.3, angle) for angle in (90, 180, 0, 270, 135, 45)))


class Perch(NamedTuple):
    """Where a carpet is drawn, and how large."""

    spot: Point
    size: float

    @property
    def face(self) -> Disc:
        return Disc(self.spot + carpets.FACE * self.size, carpets.FACE_RADIUS * self.size)


class _Tag(NamedTuple):
    stamp: Stamp
    radius: float
    spots: Sequence[Point]
    """Where it may lie, the best first."""


def tags(
    grid: Grid,
    sight: Sight,
    flights: Sequence[Flight],
    marks: Sequence[Mark],
    perches: Sequence[Perch],
) -> list[Stamp]:
    """Letters have places of their own. The rest takes what room is left, or is left out."""
    stamps, taken = [], [perch.face for perch in perches]
    for stamp, disc in _letters(grid, sight, marks):
        stamps.append(stamp.at(disc.centre))
        taken.append(disc)
    for stamp, radius, spots in (*_treasures(grid, sight, flights), *_bumps(grid, flights)):
        discs = (_inside(spot, radius) for spot in spots)
        if free := next((disc for disc in discs if not any(map(disc.touches, taken))), None):
            stamps.append(stamp.at(free.centre))
            taken.append(free)
    return stamps


def letter_spots(grid: Grid, sight: Sight, marks: Sequence[Mark]) -> list[Spot]:
    cells = dict.fromkeys(mark.cell for mark in marks)
    discs = dict(zip(cells, (disc for _, disc in _letters(grid, sight, marks)), strict=True))
    return [Spot(mark.step, *discs[mark.cell]) for mark in marks]


def letter(sign: str, size: float, seat: Seat) -> Stamp:
    return sprite(_letter, size, sign, seat)


def needed(sight: Sight) -> set[Treasure]:
    return {name for seat in sight.seats for name in sight.orders[seat][sight.collected[seat] :]}


def _letters(grid: Grid, sight: Sight, marks: Sequence[Mark]) -> Iterator[tuple[Stamp, Disc]]:
    """In the middle of an empty cell, and in the corner of any other."""
    if sight.turn is None:
        return
    taken = {*sight.places.values(), *sight.sky.castles.values(), *sight.known_pockets}
    prizes = {mark.cell for mark in marks if mark.prize}
    for cell, sign in {mark.cell: mark.sign for mark in marks}.items():
        spot, size = grid.centre(cell), max(_LEAST_LETTER, grid.cell * 0.56)
        if cell in taken:
            spot, size = spot + grid.cell * _CORNER, grid.cell * (0.62 if cell in prizes else 0.52)
        face = sprite(_prize, size, sign) if cell in prizes else letter(sign, size, sight.turn)
        yield face, _inside(spot, size * 0.54)


def _treasures(grid: Grid, sight: Sight, flights: Sequence[Flight]) -> Iterator[_Tag]:
    """A treasure that a carpet hides is shown again beside it. A new one rides on its carpet."""
    found = {seat: name for flight in flights for seat, name in flight.finds}
    gates = {sight.sky.castles[name]: name for name in needed(sight)}
    for seat, cell in sight.places.items():
        spots = [grid.centre(cell) + grid.cell * aside for aside in _ON_THE_RUG]
        if cell in gates and gates[cell] != found.get(seat):
            yield _Tag(sprite(castles.gate, grid.cell * 0.37, gates[cell]), grid.cell * 0.2, spots)
        if seat in found:
            yield _Tag(sprite(_find, grid.cell * 0.35, found[seat]), grid.cell * 0.23, spots)


def _bumps(grid: Grid, flights: Sequence[Flight]) -> Iterator[_Tag]:
    """A bang near where each pushed carpet was hit, the newest first."""
    for flight in reversed(flights):
        for push in flight.pushes:
            cells = (stage[push.seat] for stage in flight.stages)
            ahead = next(cell for cell in cells if cell != push.origin)
            hit = (grid.centre(push.origin) + grid.centre(ahead)) / 2
            spots = [hit + grid.cell * aside for aside in _ROUND_A_BUMP]
            yield _Tag(sprite(trails.bang, grid.cell * 0.35), grid.cell * 0.2, spots)


def _inside(spot: Point, radius: float) -> Disc:
    x, y = (min(max(each, radius), SIDE - radius) for each in (spot.real, spot.imag))
    return Disc(complex(x, y), radius)


def _letter(pen: Pen, sign: str, seat: Seat) -> None:
    pen.dot(0, 52, carpets.PAINTS[seat])
    pen.dot(0, 44, WHITE)
    pen.sign(sign, 80, NIGHT)


def _prize(pen: Pen, sign: str) -> None:
    """Green, as its button is."""
    pen.dot(0, 52, NIGHT)
    pen.inked(WHITE, 7).ball(0, 45, darker(GREEN, 0.15))
    pen.sign(sign, 78, WHITE)


def _find(pen: Pen, name: Treasure) -> None:
    signs.sunburst(pen)
    castles.treasure(pen.at(0, 0.88), name)
