"""The bot's picture for its profile. Chats cut it to a circle, and show it very small."""

from PIL import Image

from renderers import jpeg
from renderers.geometry import polar, star
from renderers.gingerbread import outside
from renderers.palette import GOLD, lighter
from renderers.pen import Pen
from renderers.sprites import paste, sprite

SIDE = 640
_SKY = "#40308a"


def portrait() -> bytes:
    image = Image.new("RGB", (SIDE, SIDE), _SKY)
    centre = complex(SIDE, SIDE) / 2
    stamps = [
        sprite(_sky, SIDE, reach=50 + 50j),
        sprite(outside.biscuit, 560, sticker=True).at(-10j),
    ]
    paste(image, (stamp.at(centre) for stamp in stamps))
    return jpeg.encode(image)


def _sky(pen: Pen) -> None:
    pen.dot(0, 47, lighter(_SKY, 0.1))
    pen.dot(0, 37, lighter(_SKY, 0.2))
    for degrees, size in ((-140, 4.5), (-38, 5.5), (22, 3.5), (158, 4)):
        spot = polar(39, degrees)
        pen.patch(star(spot.real, spot.imag, size, size * 0.45), GOLD)
