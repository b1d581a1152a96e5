"""Lines in the sky: where carpets have been, and the ways to the mover's choices."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from engine.game import Seat
from engine.rally.board import Cell
from engine.rally.rules import Flight, Shift
from renderers.geometry import Point, bearing, spaced, star
from renderers.palette import CREAM, NIGHT, ORANGE, WHITE, Paint, mix
from renderers.pen import Pen
from renderers.rally.carpets import PAINTS
from renderers.rally.marks import Mark
from renderers.rally.night import DUSK, Grid
from renderers.sprites import Stamp, sprite

# Trails often share cells, so each carpet keeps to a lane, and leaves the middle to the ways.
_LANES = dict(zip(PAINTS, (-0.13 + 0.22j, 0.22 + 0.13j, 0.13 - 0.13j, -0.22 - 0.2j), strict=True))
_FADED = {seat: mix(paint, DUSK, 0.3) for seat, paint in PAINTS.items()}
_WAY = "#cfd0f5"


def trails(grid: Grid, flights: Sequence[Flight]) -> Iterator[Stamp]:
    """A flight is a ribbon, a push a row of dots, and a fall a row of arrowheads."""
    for flight in flights:
        is_newest = flight is flights[-1]
        for push in flight.pushes:
            line = _lane(grid, push.seat, [stage[push.seat] for stage in flight.stages])
            dot = sprite(_dot, grid.cell * 0.11, PAINTS[push.seat])
            yield from (dot.at(spot) for spot in spaced(line, grid.cell * 0.17))
        if flight.path:
            yield from _ribbon(grid, flight, is_newest)
        for fall in flight.falls:
            lane = _LANES[fall.seat].real * grid.cell
            yield from (head.at(lane) for head in _drop(grid, fall, PAINTS[fall.seat]))


def ways(grid: Grid, marks: Sequence[Mark]) -> Iterator[Stamp]:
    """A thread to each letter, and a broad arrow to the treasure."""
    routes = [mark.cells for mark in marks]
    last_steps = {route[-2:] for route in routes}
    for step in dict.fromkeys(step for route in routes for step in pairwise(route)):
        yield _step(grid, *step, 3.6, 17 if step in last_steps else 0, _WAY)
    yield from lit_ways(grid, [mark for mark in marks if mark.prize], WHITE)


def lit_ways(grid: Grid, marks: Sequence[Mark], paint: Paint) -> Iterator[Stamp]:
    for mark in marks:
        yield from (_step(grid, *step, 11, 30, paint) for step in pairwise(mark.cells))
        if mark.fall:
            yield from _drop(grid, mark.fall, WHITE)


def arrowhead(pen: Pen, degrees: int, paint: Paint, edge: Paint) -> None:
    pen.at(0, turn=degrees).inked(edge, 9).shape("M42 0 -28 -44 -28 44", paint)


def bang(pen: Pen) -> None:
    pen.inked(NIGHT, 5).shape(star(0, 0, 52, 28, 8), ORANGE)
    pen.patch(star(0, 0, 32, 16, 8), CREAM)


def _lane(grid: Grid, seat: Seat, cells: Sequence[Cell]) -> list[Point]:
    return [grid.centre(cell) + _LANES[seat] * grid.cell for cell, _ in groupby(cells)]


def _ribbon(grid: Grid, flight: Flight, is_newest: bool) -> Iterator[Stamp]:
    cells, lane = flight.cells, _LANES[flight.seat] * grid.cell
    width, paint = (12, PAINTS[flight.seat]) if is_newest else (7, _FADED[flight.seat])
    yield sprite(_dot, grid.cell * (12 + width) / 100, paint).at(grid.centre(cells[0]) + lane)
    yield from (_step(grid, *step, width, 18 + width, paint).at(lane) for step in pairwise(cells))


def _step(grid: Grid, start: Cell, end: Cell, width: float, head: float, paint: Paint) -> Stamp:
    """From the middle of a cell to the next one's. Sizes are in hundredths of a cell."""
    way = complex(end.column - start.column, start.row - end.row)
    arrow = sprite(_arrow, grid.cell, way, width, head, paint)
    return arrow.at(grid.centre(start) + way * grid.cell / 2)


def _arrow(pen: Pen, way: Point, width: float, head: float, paint: Paint) -> None:
    pen.line([-50 * way, 50 * way], paint, width)
    if head:
        arrowhead(pen.at(0, head / 100), bearing(way), paint, paint)


def _drop(grid: Grid, fall: Shift, paint: Paint) -> Iterator[Stamp]:
    line = [grid.centre(fall.origin), grid.centre(fall.target) - grid.cell * 0.4j]
    head = sprite(arrowhead, grid.cell * 0.24, 90, paint, NIGHT if paint == WHITE else WHITE)
    return (head.at(spot) for spot in spaced(line, grid.cell * 0.22))


def _dot(pen: Pen, paint: Paint) -> None:
    pen.dot(0, 50, paint)
