"""Each player's carpet, treasure card and flight cards, below the sky."""

from collections.abc import Iterator, Sequence

from engine.game import Seat
from engine.rally.board import Cell, Path, Treasure, trace
from engine.rally.rules import Sight
from renderers import signs
from renderers.geometry import Point, Rect, bearing, box, star
from renderers.palette import CREAM, GOLD, NIGHT, WHITE, Paint, mix
from renderers.pen import Pen
from renderers.rally import carpets, castles
from renderers.rally.night import DUSK, PANELS_HEIGHT, Grid
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH

_HALF = 243 + 73j
_SLOT = 80


def panels(grid: Grid, sight: Sight) -> Iterator[Stamp]:
    """Two to a row, in order of play."""
    for index, seat in enumerate(sight.seats):
        row, column = divmod(index, 2)
        alone = index == len(sight.seats) - 1 and column == 0
        x = WIDTH / 2 + (0 if alone else (column - 0.5) * (2 * _HALF.real + 8))
        y = grid.height - PANELS_HEIGHT + (row + 0.5) * PANELS_HEIGHT / 2
        yield from (stamp.at(complex(x, y)) for stamp in _panel(sight, seat))


def _panel(sight: Sight, seat: Seat) -> Iterator[Stamp]:
    lit = seat == sight.turn or seat in sight.winners
    yield sprite(_plate, 100, seat, lit, reach=_HALF + 2 + 2j, ground=NIGHT)
    if lit:
        yield sprite(signs.sunburst, 106).at(-168)
    yield sprite(carpets.carpet, 122, seat, sticker=True).at(-168 + 2j)
    if seat in sight.winners:
        yield sprite(signs.crown, 50, sticker=True).at(-170 - 62j)
    for stamp in progress(sight.orders[seat], sight.collected[seat], _SLOT):
        yield stamp.at(68 - 31j)
    for index, path in enumerate(sight.sky.cards):
        face = sprite(card, 58, path) if path in sight.cards[seat] else sprite(_back, 58)
        yield face.at(68 + 64 * (index - 2) + 38j)


def progress(order: Sequence[Treasure], collected: int, slot: float) -> Iterator[Stamp]:
    """Found treasures are ticked, the wanted one shines, and the later ones wait in the dark."""
    for index, name in enumerate(order):
        spot = slot * (index - (len(order) - 1) / 2)
        if index == collected:
            yield sprite(_spotlight, slot * 0.9).at(spot)
        opacity = 0.8 if index > collected else 1
        size = slot * (0.72 if index == collected else 0.62)
        yield sprite(castles.treasure, size, name, opacity=opacity).at(spot)
        if index < collected:
            yield sprite(signs.tick, slot * 0.4).at(spot + slot * (0.22 + 0.2j))


def card(pen: Pen, path: Path) -> None:
    pen.patch(box(-50, -50, 50, 50, 14), CREAM)
    points = [complex(cell.column, -cell.row) for cell in trace(Cell(0, 0), path)]
    extent = Rect.around(points, 0)
    step = min(34, 58 / max(extent.width, extent.height))
    line = [(point - extent.centre) * step for point in points]
    pen.line(line, NIGHT, min(9, step / 2))
    for point in line[1:-1]:
        pen.dot(point, min(8.5, step / 2.5), NIGHT)
    pen.inked(NIGHT, 6).ball(line[0], min(9, step / 1.5), WHITE)
    arrowhead(pen.at(line[-1], min(0.36, step / 50)), bearing(line[-1] - line[-2]), NIGHT, NIGHT)


def arrowhead(pen: Pen, degrees: int, paint: Paint, edge: Paint) -> None:
    pen.at(0, turn=degrees).inked(edge, 9).shape("M42 0 -28 -44 -28 44", paint)


def _back(pen: Pen) -> None:
    pen.patch(box(-50, -50, 50, 50, 14), NIGHT)
    pen.patch(star(0, 0, 26, 10, 4), DUSK)


def _spotlight(pen: Pen) -> None:
    pen.inked(GOLD, 7).ball(0, 47, WHITE)


def _plate(pen: Pen, seat: Seat, lit: bool) -> None:
    paint = carpets.PAINTS[seat]
    half: Point = _HALF - 2 - 2j
    outline = box(-half.real, -half.imag, half.real, half.imag, 22)
    ground = "#5a4cc8" if lit else mix(NIGHT, "#8f8ad6", 0.2)
    pen.inked(WHITE if lit else mix(ground, paint, 0.7), 8 if lit else 3).shape(outline, ground)
