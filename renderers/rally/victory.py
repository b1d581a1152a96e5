"""The last picture of a game that was won: the winner, large, beside the sky at half size."""

from collections.abc import Iterator, Sequence

from PIL import Image

from engine.game import Seat
from engine.rally.rules import Flight, Sight
from renderers import signs
from renderers.geometry import polar
from renderers.palette import NIGHT, SWEETS, darker, mix
from renderers.pen import Pen
from renderers.rally import carpets, castles, column, scene
from renderers.rally.night import DUSK, SIDE, Grid
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH, Stage

_POSTER = WIDTH - SIDE // 2
_HEART = complex(_POSTER / 2, 330)


def victory(stage: Stage[Grid], sight: Sight, flights: Sequence[Flight]) -> list[Stamp]:
    """Nothing lies on the sky, since the last picture reveals its pockets."""
    (winner,) = sight.winners
    sky = stage.show(scene.board(stage.plan, sight, flights)).reduce(2, (0, 0, SIDE, SIDE))
    stamps = [Stamp(Image.new("RGB", (WIDTH, SIDE), NIGHT), 0j), *_poster(sight, winner)]
    others = [seat for seat in sight.seats if seat != winner]
    top = (SIDE - sky.height - column.ROW * len(others)) // 32 * 16
    for index, seat in enumerate(others):
        spot = complex(_POSTER + sky.width / 2, top + sky.height + column.ROW * (index + 0.6))
        stamps += [stamp.at(spot) for stamp in column.row(sight, seat)]
    return [*stamps, Stamp(sky, complex(_POSTER, top))]


def _poster(sight: Sight, winner: Seat) -> Iterator[Stamp]:
    half = complex(_POSTER / 2 - 1, SIDE / 2 - 1)
    yield sprite(_rays, 100, winner, reach=half, ground=NIGHT).at(half + 1 + 1j)
    yield sprite(signs.rosette, 410, DUSK).at(_HEART)
    yield sprite(carpets.carpet, 310, winner, "glad", sticker=True).at(_HEART + 16j)
    yield sprite(signs.crown, 120, sticker=True).at(_HEART - 25 - 160j)
    order = sight.orders[winner]
    for index, name in enumerate(order):
        spot = _HEART + 140 * (index - (len(order) - 1) / 2) + 350j
        yield sprite(castles.treasure, 116, name, sticker=True).at(spot)


def _rays(pen: Pen, winner: Seat) -> None:
    paint = mix(carpets.PAINTS[winner], DUSK, 0.25)
    pen = pen.at(_HEART - complex(_POSTER, SIDE) / 2)
    for index, angle in enumerate(range(0, 360, 15)):
        ray = [0, polar(SIDE, angle), polar(SIDE, angle + 15)]
        pen.patch(ray, darker(paint, 0.2) if index % 2 else paint)
    for index, angle in enumerate(range(140, 401, 20)):
        spot = polar(262 + index % 2 * 22, angle)
        signs.sparkle(pen.at(spot, 0.3 + index % 3 * 0.08, angle), SWEETS[index % len(SWEETS)])
