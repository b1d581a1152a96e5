"""Paints Gingerbread House."""

from collections.abc import Sequence

from engine.gingerbread.board import House
from engine.gingerbread.rules import Position
from renderers.gingerbread.marks import marks
from renderers.plain import sheet


def _discs(house: House, signs: list[tuple[str, str]]) -> list[tuple[float, float, str, str]]:
    at = {p: (80 + 105 * f.at[0] % 900, 80 + 105 * f.at[1] % 900) for p, f in house.fields.items()}
    fields = [(*at[place], field.colour, "") for place, field in house.fields.items()]
    return fields + [(*at.get(place, (960, 960)), "white", sign) for place, sign in signs]


class HousePainter:
    def picture(self, sight: Position) -> bytes:
        signs = [(place, seat[:2]) for seat, place in sight.places.items() if place]
        return sheet(_discs(sight.house, signs + [(m.field, m.sign) for m in marks(sight)[0]]))

    def preview(self, board: House) -> bytes:
        return sheet(_discs(board, []))

    def legend(self) -> bytes:
        return sheet([])

    def animation(self, sights: Sequence[Position]) -> bytes:
        return sheet(_discs(sights[-1].house, []), "GIF")
