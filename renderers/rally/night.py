"""All of a sky that never moves: stars, the grid of cells and the town below."""

from dataclasses import dataclass
from random import Random

from engine.rally.board import Cell, Sky
from renderers.geometry import Point, arc, box, oval, star
from renderers.jpeg import grade_for
from renderers.palette import GOLD, NIGHT, mix
from renderers.pen import Pen
from renderers.stage import WIDTH, Canvas, Stage

SIDE = 768
"""The picture's height, and the width of the square that holds the grid."""
DUSK = "#3b2f8f"
_ROOFS = "#37215f"
_MARGIN = 16
_WIDEST_CELL = 200
_SHARE_OF_BYTES = 0.215
_CLOUD_BANK = (
    "M-47.5 26 Q-36 16 -27 28 Q-14 16 -2 31 Q9 24 17 35 Q28 27 35 36 Q42 31 47.5 34 "
    "Q47.5 47.5 34 47.5 L-34 47.5 Q-47.5 47.5 -47.5 34"
)


@dataclass(frozen=True, slots=True)
class Grid:
    cell: int
    a1: Point

    def centre(self, cell: Cell) -> Point:
        return self.a1 + complex(cell.column, -cell.row) * self.cell


def lay_out(sky: Sky, width: int = SIDE) -> Grid:
    cell = min((SIDE - 2 * _MARGIN) // max(sky.columns, sky.rows), _WIDEST_CELL) // 2 * 2
    return Grid(cell, complex(width - cell * (sky.columns - 1), SIDE + cell * (sky.rows - 1)) / 2)


def build(sky: Sky, width: int = SIDE) -> Stage[Grid]:
    """The sky fills `width`, and leaves the rest of the picture dark."""
    grid = lay_out(sky, width)
    canvas = Canvas(SIDE, [(0, "#0f1650"), (SIDE * 0.6, "#2c2473"), (SIDE, "#74357a")])
    _town(canvas.pen.at(SIDE * 1j))
    for each in sky.cells:
        _cell(canvas.pen.at(grid.centre(each), grid.cell / 100), each, each in sky.starts)
    stars(canvas.pen)
    canvas.pen.patch(box(width, 0, WIDTH, SIDE), NIGHT)
    still = canvas.finish()
    return Stage(grid, still, grade_for(still, _SHARE_OF_BYTES), SIDE)


def moon(pen: Pen) -> None:
    for radius in range(96, 40, -8):
        pen.dot(0, radius, mix(NIGHT, DUSK, (104 - radius) / 64))
    pen.at(0, 0.6, -25).patch(arc(0, 0, 74, 50, 310) + arc(33, 0, 58.5, 284, 76), "#ffe9a6")
    for x, y, ray in ((52, -44, 11), (-66, 42, 8), (60, 50, 7)):
        pen.patch(star(x, y, ray, ray / 3.4, 4), "#ffe9a6")


def _cell(pen: Pen, cell: Cell, start: bool) -> None:
    pen.patch(box(-47.5, -47.5, 47.5, 47.5, 13), "#a9bcff2c" if sum(cell) % 2 else "#a9bcff1c")
    side = pen.both_sides()[(cell.column + cell.row * 2) % 3 % 2]
    side.patch(_CLOUD_BANK, "#dfe0ff14")
    for angle in range(0, 360, 30) if start else ():
        pen.line(arc(0, 0, 32, angle, angle + 14), "#6a66b4", 2.6)


def stars(pen: Pen) -> None:
    rng = Random(7)
    for index in range(70):
        x, y = rng.uniform(0, WIDTH), rng.uniform(0, 1) ** 1.3 * (SIDE - 90)
        if index % 4:
            pen.dot(complex(x, y), rng.uniform(1.2, 2.2), "#e6e6ff70")
        else:
            ray = rng.uniform(6, 10)
            pen.patch(star(x, y, ray, ray / 3.4, 4), "#ffeaa880")


def _town(pen: Pen) -> None:
    rng = Random(2)
    for index, x in enumerate(range(10, WIDTH + 30, 44)):
        house, tall = pen.at(x), rng.uniform(30, 54)
        if index % 4 == 1:
            house.patch(box(-7, -tall - 44, 7, 0), _ROOFS)
            house.at(-(tall + 44) * 1j).patch("M-8 1 Q-18 -8 0 -28 Q18 -8 8 1", _ROOFS)
            tall = 34
        elif index % 2 == 0:
            house.patch(oval(0, -tall, 19, 22), _ROOFS)
        house.patch(box(-23, -tall, 23, 0), _ROOFS)
        house.at(rng.uniform(-12, 12)).patch(box(-3, -29, 3, -19, 3), GOLD + "70")
