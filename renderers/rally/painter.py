"""Paints Rally Fally."""

from collections.abc import Sequence

from engine.rally.board import Cell, Sky
from engine.rally.rules import Sight
from renderers.plain import sheet
from renderers.rally.marks import marks


def _disc(cell: Cell, colour: str, sign: str = "") -> tuple[float, float, str, str]:
    return 60 + 80 * cell.column, 940 - 80 * cell.row, colour, sign


class SkyPainter:
    def picture(self, sight: Sight) -> bytes:
        return sheet(
            [
                *(_disc(cell, "navy") for cell in sight.sky.cells),
                *(_disc(cell, "black") for cell in sorted(sight.known_pockets)),
                *(_disc(cell, seat) for seat, cell in sight.places.items()),
                *(_disc(mark.cell, "white", mark.sign) for mark in marks(sight)),
            ]
        )

    def preview(self, board: Sky) -> bytes:
        return sheet(_disc(cell, "navy") for cell in board.cells)

    def legend(self) -> bytes:
        return sheet([])

    def animation(self, sights: Sequence[Sight]) -> bytes:
        return sheet((_disc(cell, "navy") for cell in sights[-1].sky.cells), "GIF")
