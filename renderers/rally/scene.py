"""What a position lays over the night sky, from the bottom layer up."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from engine.game import Seat, Step
from engine.rally.board import Cell, Sky, Treasure
from engine.rally.rules import Flight, Sight
from renderers import signs
from renderers.geometry import Point, Rect, box, polar, star
from renderers.painter import Spot
from renderers.palette import SWEETS, WHITE, Paint, lighter
from renderers.pen import Pen
from renderers.rally import carpets, castles, trails
from renderers.rally.column import column
from renderers.rally.marks import Mark, on_show
from renderers.rally.moments import moments
from renderers.rally.night import SIDE, Grid
from renderers.rally.tags import Perch, letter_spots, needed, tags
from renderers.sprites import Stamp, sprite

# In cells, from the middle of one. The mover's carpet hangs over its edge.
_TO_A_CORNER, _FRINGE = 0.71, 0.68


def turn(
    grid: Grid, sight: Sight, flights: Sequence[Flight], shown: Collection[Step]
) -> list[Stamp]:
    side = column(sight, moments(flights, sight.turn))
    return [*side, *board(grid, sight, flights, on_show(sight, shown))]


def spots(grid: Grid, sight: Sight, shown: Collection[Step]) -> list[Spot]:
    """A letter or its cell. Other cells are no choice, and nor is a ring of them round the sky."""
    choices, sky = on_show(sight, shown), sight.sky
    ring = product(range(-1, sky.columns + 1), range(-1, sky.rows + 1))
    idle = {Cell(*each) for each in ring} - {mark.cell for mark in choices}
    cells = [*((mark.step, mark.cell) for mark in choices), *(("", cell) for cell in sorted(idle))]
    mover = [cell for seat, cell in sight.places.items() if seat == sight.turn]
    return [
        *letter_spots(grid, sight, choices),
        *(Spot("", grid.centre(cell), grid.cell * _FRINGE) for cell in mover),
        *(Spot(step, grid.centre(cell), grid.cell * _TO_A_CORNER) for step, cell in cells),
    ]


def unmarked(grid: Grid, sight: Sight, flights: Sequence[Flight] = ()) -> list[Stamp]:
    return [*column(sight), *board(grid, sight, flights)]


def board(
    grid: Grid,
    sight: Sight,
    flights: Sequence[Flight] = (),
    choices: Sequence[Mark] = (),
    under: Iterable[Stamp] = (),
) -> list[Stamp]:
    """`under` lies beneath the wanted castle and the carpets."""
    placed = perches(grid, sight, choices)
    return [
        *_ground(grid, sight),
        *trails.trails(grid, flights),
        *trails.ways(grid, choices),
        *under,
        *_goal(grid, sight),
        *_stardust(grid, sight, flights),
        *_carpets(sight, placed, glad={seat for flight in flights for seat, _ in flight.finds}),
        *tags(grid, sight, flights, choices, list(placed.values())),
    ]


def under_way(grid: Grid, before: Sight, after: Sight, share: float) -> list[Stamp]:
    """The carpets at a share of a flight and of the falls that follow it."""
    assert after.last is not None
    stages = [*after.last.stages, *([after.places] if after.last.falls else [])]
    index, part = divmod(share * (len(stages) - 1), 1)
    if int(index) == len(stages) - 1:
        return unmarked(grid, replace(after, turn=before.turn, winners=()), [after.last])
    here, there = stages[int(index)], stages[int(index) + 1]
    spots = {s: grid.centre(here[s]) * (1 - part) + grid.centre(there[s]) * part for s in here}
    known = after.known_pockets if index >= len(after.last.path) else before.known_pockets
    now = replace(before, known_pockets=known)
    placed = {seat: _perch(grid, now, seat, spot) for seat, spot in spots.items()}
    return [*column(now), *_ground(grid, now), *_goal(grid, now), *_carpets(now, placed)]


def scenery(grid: Grid, sky: Sky, pockets: frozenset[Cell]) -> list[Stamp]:
    """With every castle lit."""
    lit = (sprite(castles.castle, grid.cell, n).at(grid.centre(c)) for n, c in sky.castles.items())
    return [*_pockets(grid, pockets), *lit]


def perches(grid: Grid, sight: Sight, choices: Sequence[Mark]) -> dict[Seat, Perch]:
    """A carpet makes room for a letter in its cell."""
    lettered = {mark.cell for mark in choices}
    return {
        seat: Perch(grid.centre(cell) + grid.cell * (-0.1 + 0.12j), grid.cell * 0.7)
        if cell in lettered
        else _perch(grid, sight, seat, grid.centre(cell))
        for seat, cell in sight.places.items()
    }


def _perch(grid: Grid, sight: Sight, seat: Seat, spot: Point) -> Perch:
    if seat == sight.turn:
        return Perch(spot, grid.cell * 0.98)
    # At a castle a carpet is lower, so that the towers show.
    is_visiting = spot in map(grid.centre, sight.sky.castles.values())
    return Perch(spot + grid.cell * (0.12j if is_visiting else 0), grid.cell * 0.76)


def _pockets(grid: Grid, pockets: frozenset[Cell]) -> list[Stamp]:
    return [sprite(castles.pocket, grid.cell).at(grid.centre(cell)) for cell in sorted(pockets)]


def _ground(grid: Grid, sight: Sight) -> Iterator[Stamp]:
    """While someone is to move, the castles that they are not making for step back."""
    yield from _pockets(grid, sight.known_pockets)
    stocked, goal = needed(sight), sight.turn and sight.wanted(sight.turn)
    for name, cell in sight.sky.castles.items():
        if name != goal:
            art = castles.castle if name in stocked else castles.empty_castle
            size, opacity = (0.86, 0.55) if goal else (1, 1)
            yield sprite(art, grid.cell * size, name, opacity=opacity).at(grid.centre(cell))


def _goal(grid: Grid, sight: Sight) -> Iterator[Stamp]:
    if sight.turn is not None and (name := sight.wanted(sight.turn)):
        lit = sprite(_limelight, grid.cell, name, carpets.PAINTS[sight.turn])
        yield lit.at(grid.centre(sight.sky.castles[name]))


def _stardust(grid: Grid, sight: Sight, flights: Sequence[Flight]) -> Iterator[Stamp]:
    """Round the castle of a treasure that the newest flight found."""
    for _, name in flights[-1].finds if flights else ():
        for index, paint in enumerate(SWEETS * 2):
            spot = grid.centre(sight.sky.castles[name]) + polar(grid.cell * 0.66, 15 + 30 * index)
            if Rect(0, 0, SIDE, SIDE).grown(-grid.cell * 0.12).holds(spot):
                yield sprite(signs.sparkle, grid.cell * (0.15 + index % 2 * 0.07), paint).at(spot)


def _carpets(
    sight: Sight, placed: Mapping[Seat, Perch], glad: Collection[Seat] = ()
) -> Iterator[Stamp]:
    if sight.turn is not None:
        yield sprite(signs.sunburst, placed[sight.turn].size).at(placed[sight.turn].spot)
    for seat in sorted(placed, key=lambda seat: seat == sight.turn):
        spot, size = placed[seat]
        mood: carpets.Mood = "glad" if seat in glad else "calm"
        yield sprite(carpets.carpet, size, seat, mood, sticker=True).at(spot)


def _limelight(pen: Pen, name: Treasure, paint: Paint) -> None:
    """The wanted castle stands in the mover's light."""
    pen.inked(WHITE, 4).shape(box(-50, -50, 50, 50, 14), paint)
    pen.patch(star(0, 0, 49, 30, 16), lighter(paint, 0.75))
    castles.castle(pen, name)
