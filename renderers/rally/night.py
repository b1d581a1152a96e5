"""All of a sky that never moves: stars, moon, the grid of cells and the town below."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from engine.rally.board import Cell, Sky
from renderers.geometry import Point, Rect, arc, box, oval, spaced, star
from renderers.jpeg import grade_for
from renderers.palette import GOLD, NIGHT
from renderers.pen import Pen
from renderers.stage import MOST_HEIGHT, WIDTH, Canvas, Stage

PANELS_HEIGHT = 312
DUSK = "#3b2f8f"
_MARGIN, _TOWN = 26, 30
_WIDEST_CELL = 200
_SHARE_OF_BYTES = 0.3
_BRASS = "#e2b860"
_CLOUD_BANK = (
    "M-47.5 26 Q-36 16 -27 28 Q-14 16 -2 31 Q9 24 17 35 Q28 27 35 36 Q42 31 47.5 34 "
    "Q47.5 47.5 34 47.5 L-34 47.5 Q-47.5 47.5 -47.5 34"
)


@dataclass(frozen=True, slots=True)
class Grid:
    height: int
    cell: int
    a1: Point

    def centre(self, cell: Cell) -> Point:
        return self.a1 + complex(cell.column, -cell.row) * self.cell


def build(sky: Sky) -> Stage[Grid]:
    room = MOST_HEIGHT - PANELS_HEIGHT - _MARGIN - _TOWN
    cell = min((WIDTH - 2 * _MARGIN) // sky.columns, room // sky.rows, _WIDEST_CELL) // 2 * 2
    bottom = _MARGIN + cell * sky.rows
    a1 = complex(WIDTH - cell * (sky.columns - 1), 2 * bottom - cell) / 2
    grid = Grid(bottom + _TOWN + PANELS_HEIGHT, cell, a1)
    ground = grid.height - PANELS_HEIGHT
    canvas = Canvas(grid.height, [(0, "#101a5e"), (ground * 0.6, DUSK), (ground, "#a84a8e")])
    # The moon hangs where four cells meet, so that it lies in none of them.
    moon = grid.centre(Cell(sky.columns * 2 // 3, sky.rows - 1)) + cell * (-0.5 + 0.5j)
    _town(canvas.pen, ground)
    for each in sky.cells:
        _cell(canvas.pen.at(grid.centre(each), cell / 100), each, each in sky.starts)
    _heavens(canvas.pen, ground, moon)
    corners = [grid.centre(sky.cells[0]), grid.centre(sky.cells[-1])]
    _frame(canvas.pen, Rect.around(corners, (cell / 2 + 8) * (1 + 1j)))
    still = canvas.finish()
    return Stage(grid, still, grade_for(still, _SHARE_OF_BYTES), grid.height)


def _cell(pen: Pen, cell: Cell, start: bool) -> None:
    pen.patch(box(-47.5, -47.5, 47.5, 47.5, 13), "#a9bcff40" if sum(cell) % 2 else "#a9bcff26")
    side = pen.both_sides()[(cell.column + cell.row * 2) % 3 % 2]
    side.patch(_CLOUD_BANK, "#dfe0ff24")
    for angle in range(0, 360, 30) if start else ():
        pen.line(arc(0, 0, 32, angle, angle + 14), "#a9a2ea", 2.6)


def _frame(pen: Pen, edge: Rect) -> None:
    outline = box(*edge, 26)
    pen.line([*outline, outline[0]], _BRASS, 3)
    for corner, next_corner in pairwise([*box(*edge), box(*edge)[0]]):
        for spot in spaced([corner, next_corner], 156)[1:-1]:
            pen.patch(star(spot.real, spot.imag, 13, 5, 4), _BRASS)


def _heavens(pen: Pen, ground: int, moon: Point) -> None:
    rng = Random(7)
    for radius in range(170, 44, -6):
        pen.dot(moon, radius, "#d8d4ff04")
    pen.at(moon, 0.6, -25).patch(arc(0, 0, 74, 50, 310) + arc(33, 0, 58.5, 284, 76), "#ffe9a6")
    for index in range(150):
        x, y = rng.uniform(0, WIDTH), rng.uniform(0, 1) ** 1.3 * (ground - 90)
        if index % 5:
            pen.dot(complex(x, y), rng.uniform(1.2, 2.6), "#e6e6ffb0")
        else:
            ray = rng.uniform(7, 13)
            pen.patch(star(x, y, ray, ray / 3.4, 4), "#ffeaa8d0")


def _town(pen: Pen, ground: int) -> None:
    rng = Random(2)
    for index, x in enumerate(range(10, WIDTH + 30, 44)):
        house, tall = pen.at(complex(x, ground)), rng.uniform(26, 50)
        if index % 4 == 1:
            house.patch(box(-7, -tall - 44, 7, 0), NIGHT)
            house.at(-(tall + 44) * 1j).patch("M-8 1 Q-18 -8 0 -28 Q18 -8 8 1", NIGHT)
            tall = 30
        elif index % 2 == 0:
            house.patch(oval(0, -tall, 19, 22), NIGHT)
        house.patch(box(-23, -tall, 23, 0), NIGHT)
        house.at(rng.uniform(-12, 12)).patch(box(-3, -15, 3, -5, 3), GOLD + "c0")
    pen.patch(box(0, ground, WIDTH, ground + PANELS_HEIGHT), NIGHT)
