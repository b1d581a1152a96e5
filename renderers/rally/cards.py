"""The cards that lie before a player: flight cards and the treasure card."""

from collections.abc import Sequence

from engine.rally.board import Cell, Path, Treasure, trace
from renderers import signs
from renderers.geometry import Rect, bearing, box, star
from renderers.palette import CREAM, GOLD, NIGHT, WHITE, Paint
from renderers.pen import Pen
from renderers.rally import castles
from renderers.rally.night import DUSK

_CARD = box(-28, -50, 28, 50, 9)
_HEAD = "M46 0 -40 -66 -40 66"
_TINTS = (CREAM, "#b9ecff", "#ffcfe4", "#d5f5b8")


def hand(pen: Pen, deck: Sequence[Path], face_up: Sequence[Path]) -> None:
    """All five cards in a row, 300 units wide."""
    for index, path in enumerate(deck):
        place = pen.at(60 * (index - 2))
        if path in face_up:
            card(place, path)
        else:
            back(place)


def card(pen: Pen, path: Path) -> None:
    """Each length has its tint. A straight card has an arrowhead for each cell, as buttons do."""
    pen.patch(_CARD, _TINTS[min(len(path), len(_TINTS)) - 1])
    points = [complex(cell.column, -cell.row) for cell in trace(Cell(0, 0), path)]
    if len(set(path)) == 1:
        step = min(29, 88 / len(path))
        for index in range(len(path)):
            pen.at(step * 1j * (index - (len(path) - 1) / 2), step / 100, -90).patch(_HEAD, NIGHT)
        return
    extent = Rect.around(points, 0)
    step = min(30, 32 / max(extent.width, 1), 66 / max(extent.height, 1))
    line = [(point - extent.centre) * step for point in points]
    pen.line(line, NIGHT, min(7, step / 2.4))
    for point in line[:-1]:
        pen.dot(point, min(7, step / 2.6), NIGHT)
    pen.at(line[-1], min(0.22, step / 75), bearing(line[-1] - line[-2])).patch(_HEAD, NIGHT)


def progress(pen: Pen, order: Sequence[Treasure], collected: int, ground: Paint) -> None:
    """Found treasures are ticked, the wanted one shines, and the later ones wait in the dark."""
    for index, name in enumerate(order):
        slot = pen.at(100 * (index - (len(order) - 1) / 2))
        if index < collected:
            castles.treasure(slot.at(0, 0.74), name)
            signs.tick(slot.at(20 + 22j, 0.46))
        elif index == collected:
            wanted(slot.at(0, 0.94), name)
        else:
            castles.treasure(slot.at(0, 0.74).hazy(ground, 0.5), name)


def wanted(pen: Pen, name: Treasure) -> None:
    pen.inked(GOLD, 7).ball(0, 47, WHITE)
    castles.treasure(pen.at(0, 0.8), name)


def back(pen: Pen) -> None:
    pen.patch(_CARD, NIGHT)
    pen.patch(star(0, 0, 18, 7, 4), DUSK)
