"""A sheet of numbered things, three to a row."""

from collections.abc import Sequence

from renderers import jpeg
from renderers.geometry import box
from renderers.palette import GOLD, NIGHT, Paint, darker
from renderers.signs import number
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH, Canvas

_MARGIN = 14
_TILE = (WIDTH - 2 * _MARGIN) // 3


def legend(items: Sequence[Sequence[Stamp]], ground: Paint, tile: Paint) -> bytes:
    height = len(items) // 3 * _TILE + 2 * _MARGIN
    canvas = Canvas(height, [(0, ground), (height, darker(ground, 0.2))])
    stamps: list[Stamp] = []
    half = _TILE / 2 - 10
    for index, item in enumerate(items):
        centre = complex(index % 3 + 0.5, index // 3 + 0.5) * _TILE + _MARGIN * (1 + 1j)
        pen = canvas.pen.at(centre)
        pen.inked(NIGHT, 9).shape(box(-half, -half, half, half, 30), tile)
        pen.inked(GOLD, 4).shape(box(-half, -half, half, half, 30), tile)
        stamps += [stamp.at(centre + 8 + 12j) for stamp in item]
        stamps.append(sprite(number, 96, str(index + 1)).at(centre - (half - 34) * (1 + 1j)))
    return jpeg.encode(canvas.finish(stamps))
