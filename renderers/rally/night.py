"""All of a sky that never moves: stars, moon, the grid of cells and the town below."""

from dataclasses import dataclass
from random import Random

from PIL import Image

from engine.rally.board import Cell, Sky
from renderers.geometry import Point, arc, box, oval, star
from renderers.palette import GOLD, NIGHT
from renderers.pen import Pen
from renderers.stage import MOST_HEIGHT, WIDTH, Canvas

PANELS_HEIGHT = 312
DUSK = "#3b2f8f"
_MARGIN, _TOWN = 26, 30
_WIDEST_CELL = 200


@dataclass(frozen=True, slots=True)
class Grid:
    height: int
    cell: int
    a1: Point

    def centre(self, cell: Cell) -> Point:
        return self.a1 + complex(cell.column, -cell.row) * self.cell


def build(sky: Sky) -> tuple[Grid, Image.Image]:
    room = MOST_HEIGHT - PANELS_HEIGHT - _MARGIN - _TOWN
    cell = min((WIDTH - 2 * _MARGIN) // sky.columns, room // sky.rows, _WIDEST_CELL) // 2 * 2
    bottom = _MARGIN + cell * sky.rows
    a1 = complex(WIDTH - cell * (sky.columns - 1), 2 * bottom - cell) / 2
    grid = Grid(bottom + _TOWN + PANELS_HEIGHT, cell, a1)
    ground = grid.height - PANELS_HEIGHT
    canvas = Canvas(grid.height, [(0, "#141450"), (ground * 0.6, DUSK), (ground, "#93478f")])
    _heavens(canvas.pen, ground)
    _town(canvas.pen, ground)
    for each in sky.cells:
        pen = canvas.pen.at(grid.centre(each), cell / 100)
        pen.patch(box(-48, -48, 48, 48, 13), "#b9c4ff3c" if sum(each) % 2 else "#b9c4ff24")
        if each in sky.starts:
            for angle in range(0, 360, 30):
                pen.line(arc(0, 0, 32, angle, angle + 14), "#8f8ad6", 2.6)
    return grid, canvas.finish()


def _heavens(pen: Pen, ground: int) -> None:
    rng = Random(7)
    moon = pen.at(complex(WIDTH * 0.66, ground * 0.17))
    for radius in range(190, 70, -8):
        moon.dot(0, radius, "#b9c4ff05")
    moon.at(0, turn=-25).patch(arc(0, 0, 74, 50, 310) + arc(33, 0, 58.5, 284, 76), "#c9c0b8")
    for x, y, scale in ((0.2, 0.33, 1.5), (0.84, 0.52, 1.3), (0.14, 0.68, 1.1), (0.55, 0.8, 1.6)):
        _cloud(pen.at(complex(WIDTH * x, ground * y), scale))
    for index in range(150):
        x, y = rng.uniform(0, WIDTH), rng.uniform(0, 1) ** 1.3 * ground
        if index % 5:
            pen.dot(complex(x, y), rng.uniform(1.2, 2.6), "#e6e6ffb0")
        else:
            ray = rng.uniform(7, 13)
            pen.patch(star(x, y, ray, ray / 3.4, 4), "#ffeaa8d0")


def _cloud(pen: Pen) -> None:
    outline = "M-70 22 C-98 22 -94 -10 -66 -6 C-66 -36 -30 -38 -22 -22 C-12 -56 42 -48 40 -14"
    pen.patch(outline + " C56 -24 74 -14 72 0 C98 -2 98 22 74 22", "#d9c8ff1c")


def _town(pen: Pen, ground: int) -> None:
    rng = Random(2)
    for index, x in enumerate(range(10, WIDTH + 30, 44)):
        house, tall = pen.at(complex(x, ground)), rng.uniform(14, 44)
        if index % 4 == 1:
            house.patch(box(-7, -tall - 44, 7, 0), NIGHT)
            house.at(-(tall + 44) * 1j).patch("M-8 1 Q-18 -8 0 -28 Q18 -8 8 1", NIGHT)
            tall = 12
        elif index % 2 == 0:
            house.patch(oval(0, -tall, 19, 22), NIGHT)
        house.patch(box(-23, -tall, 23, 0), NIGHT)
        house.at(rng.uniform(-12, 12)).patch(box(-3, -12, 3, -2, 3), GOLD + "c0")
    pen.patch(box(0, ground, WIDTH, ground + PANELS_HEIGHT), NIGHT)
