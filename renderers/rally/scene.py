"""What a position lays over the night sky, from the bottom layer up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from engine.game import Seat
from engine.rally.board import Cell, Sky
from engine.rally.rules import Flight, Sight
from renderers import signs
from renderers.geometry import Point, Rect, bearing, box, spaced, star
from renderers.palette import CREAM, NIGHT, ORANGE, WHITE, Paint, lighter
from renderers.pen import Pen
from renderers.rally import carpets, castles
from renderers.rally.marks import marks
from renderers.rally.night import DUSK, PANELS_HEIGHT, Grid
from renderers.rally.panels import arrowhead, panels
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH

_ROSETTE = 300


def turn(grid: Grid, sight: Sight) -> list[Stamp]:
    return [*unmarked(grid, sight), *_letters(grid, sight), *_ending(grid, sight)]


def unmarked(grid: Grid, sight: Sight) -> list[Stamp]:
    spots = {seat: grid.centre(cell) for seat, cell in sight.places.items()}
    return [*_table(grid, sight, spots), *_finds(grid, sight)]


def under_way(grid: Grid, before: Sight, after: Sight, share: float) -> list[Stamp]:
    """The carpets at a share of a flight and of the falls that follow it."""
    assert after.last is not None
    stages = [*after.last.stages, *([after.places] if after.last.falls else [])]
    index, part = divmod(share * (len(stages) - 1), 1)
    if int(index) == len(stages) - 1:
        return unmarked(grid, replace(after, turn=before.turn, winners=()))
    here, there = stages[int(index)], stages[int(index) + 1]
    spots = {s: grid.centre(here[s]) * (1 - part) + grid.centre(there[s]) * part for s in here}
    known = after.known_pockets if index >= len(after.last.path) else before.known_pockets
    return list(_table(grid, replace(before, last=None, known_pockets=known), spots))


def letter(sign: str, size: float, seat: Seat) -> Stamp:
    return sprite(signs.letter, size, sign, WHITE, carpets.PAINTS[seat], NIGHT)


def scenery(grid: Grid, sky: Sky, pockets: frozenset[Cell]) -> list[Stamp]:
    return [
        *(sprite(castles.pocket, grid.cell).at(grid.centre(cell)) for cell in sorted(pockets)),
        *(
            sprite(castles.castle, grid.cell, n).at(grid.centre(at))
            for n, at in sky.castles.items()
        ),
    ]


def _table(grid: Grid, sight: Sight, spots: Mapping[Seat, Point]) -> Iterator[Stamp]:
    if sight.turn is not None and (wanted := sight.wanted(sight.turn)):
        goal = sprite(_goal, grid.cell, carpets.PAINTS[sight.turn])
        yield goal.at(grid.centre(sight.sky.castles[wanted]))
    yield from scenery(grid, sight.sky, sight.known_pockets)
    gates = {grid.centre(cell): name for name, cell in sight.sky.castles.items()}

    def placed(seat: Seat) -> tuple[float, Point]:
        """At a castle a carpet is smaller and lower, so that the towers show."""
        if spots[seat] in gates:
            return grid.cell * 0.72, spots[seat] + grid.cell * 0.14j
        return grid.cell * 0.86, spots[seat]

    if sight.turn is not None:
        size, spot = placed(sight.turn)
        yield sprite(signs.sunburst, size * 1.07).at(spot)
    if sight.last:
        yield from _trail(grid, sight.last)
    for seat in sorted(spots, key=lambda seat: seat == sight.turn):
        size, spot = placed(seat)
        yield sprite(carpets.carpet, size, seat, sticker=True).at(spot)
        if spots[seat] in gates:
            # The carpet hides the castle's treasure, so that is shown again above it.
            chip = sprite(castles.treasure, grid.cell * 0.32, gates[spots[seat]], sticker=True)
            yield chip.at(spots[seat] - grid.cell * (0.32 + 0.3j))
    if sight.last:
        yield from _bumps(grid, sight.last)
    yield from panels(grid, sight)


def _trail(grid: Grid, flight: Flight) -> Iterator[Stamp]:
    """A flight is a broad ribbon, a push a thin one, and a fall a row of arrowheads.

    They often share cells, so each keeps to a lane of its own.
    """
    for push in flight.pushes:
        cells = [stage[push.seat] for stage in flight.stages]
        yield from (s.at(grid.cell * (-0.2 + 0.2j)) for s in _ribbon(grid, cells, push.seat, 0.06))
    if flight.path:
        yield from _ribbon(grid, flight.cells, flight.seat, 0.11)
    for fall in flight.falls:
        line = [grid.centre(fall.origin), grid.centre(fall.target) - grid.cell * 0.25j]
        head = sprite(arrowhead, grid.cell * 0.27, 90, carpets.PAINTS[fall.seat], WHITE)
        yield from (head.at(spot + grid.cell * 0.28) for spot in spaced(line, grid.cell * 0.25))


def _ribbon(grid: Grid, cells: Sequence[Cell], seat: Seat, width: float) -> Iterator[Stamp]:
    paint, line = carpets.PAINTS[seat], [grid.centre(cell) for cell, _ in groupby(cells)]
    yield from signs.ribbon(line, WHITE, grid.cell * (width + 0.04))
    yield from signs.ribbon(line, paint, grid.cell * width)
    yield sprite(_take_off, grid.cell * (0.14 + width), paint).at(line[0])
    for start, end in pairwise(line):
        head = sprite(arrowhead, grid.cell * (0.21 + width), bearing(end - start), paint, WHITE)
        yield head.at(start + (end - start) * 0.42)


def _bumps(grid: Grid, flight: Flight) -> Iterator[Stamp]:
    """A bang where each pushed carpet was first hit."""
    for push in flight.pushes:
        cells = (stage[push.seat] for stage in flight.stages)
        ahead = next(cell for cell in cells if cell != push.origin)
        spot = (grid.centre(push.origin) + grid.centre(ahead)) / 2
        # Below or to the left, away from the corner where a letter may lie.
        aside = grid.cell * (0.36j if ahead.row == push.origin.row else -0.34)
        yield sprite(_bang, grid.cell * 0.36).at(spot + aside)


def _finds(grid: Grid, sight: Sight) -> Iterator[Stamp]:
    for seat, name in sight.last.finds if sight.last else ():
        spot = grid.centre(sight.places[seat]) - grid.cell * (0.3 + 0.28j)
        yield sprite(signs.sunburst, grid.cell * 0.44).at(spot)
        yield sprite(castles.treasure, grid.cell * 0.36, name).at(spot)


def _letters(grid: Grid, sight: Sight) -> Iterator[Stamp]:
    """In the middle of an empty cell, and in the corner of any other."""
    if sight.turn is None:
        return
    taken = {*sight.places.values(), *sight.sky.castles.values(), *sight.known_pockets}
    taken.update(sight.last.cells if sight.last else ())
    size = max(50, min(grid.cell * 0.6, 76))
    for cell, sign in {mark.cell: mark.sign for mark in marks(sight)}.items():
        if cell in taken:
            corner = (grid.cell - size * 0.76) / 2 * (1 - 1j)
            yield letter(sign, size * 0.88, sight.turn).at(grid.centre(cell) + corner)
        else:
            yield letter(sign, size, sight.turn).at(grid.centre(cell))


def _ending(grid: Grid, sight: Sight) -> Iterator[Stamp]:
    for seat in sight.winners:
        height = grid.height - PANELS_HEIGHT
        centre = _clearest(grid, sight, Rect(0, 0, WIDTH, height).grown(-_ROSETTE * 0.6))
        yield from signs.confetti(height)
        yield sprite(signs.rosette, _ROSETTE, DUSK).at(centre)
        yield sprite(carpets.carpet, _ROSETTE * 0.68, seat, sticker=True).at(centre + 4j)
        yield sprite(signs.crown, _ROSETTE * 0.3, sticker=True).at(centre - _ROSETTE * 0.41j)


def _clearest(grid: Grid, sight: Sight, area: Rect) -> Point:
    """The spot farthest from every pocket and carpet, since the last picture reveals them all."""
    shown = [grid.centre(cell) for cell in (*sight.known_pockets, *sight.places.values())]
    across, down = spaced([area.left, area.right], 50), spaced([area.top, area.bottom], 50)
    spots = sorted((x + y * 1j for x in across for y in down), key=lambda s: abs(s - area.centre))
    return max(spots, key=lambda spot: min(_ROSETTE * 0.75, *(abs(spot - s) for s in shown)))


def _goal(pen: Pen, paint: Paint) -> None:
    """The wanted castle stands in the mover's light."""
    pen.inked(WHITE, 4).shape(box(-50, -50, 50, 50, 14), paint)
    pen.patch(star(0, 0, 49, 30, 16), lighter(paint, 0.75))


def _take_off(pen: Pen, paint: Paint) -> None:
    pen.inked(WHITE, 12).ball(0, 48, paint)


def _bang(pen: Pen) -> None:
    pen.inked(NIGHT, 5).shape(star(0, 0, 56, 30, 8), ORANGE)
    pen.patch(star(0, 0, 34, 17, 8), CREAM)
