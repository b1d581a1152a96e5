"""Small drawings, oversampled once and kept, so that a turn's picture is only pasted together."""

from collections.abc import Callable, Iterable
from threading import Lock
from typing import NamedTuple, TypeVarTuple

from cachetools import LRUCache
from PIL import Image, ImageDraw, ImageFilter

from renderers.geometry import Point
from renderers.palette import NIGHT, WHITE, Paint
from renderers.pen import Pen

CACHE_BYTES = 27_000_000
_IDLE_BYTES = 8_000_000
_ENTRY_BYTES = 2_000
_STRIP = 64
_Details = TypeVarTuple("_Details")


class Stamp(NamedTuple):
    """An image with its top left corner at a point."""

    image: Image.Image
    corner: Point

    def at(self, point: Point) -> "Stamp":
        return Stamp(self.image, self.corner + point)


def weight(image: Image.Image) -> int:
    """Pillow keeps four bytes a pixel, with or without alpha."""
    return image.width * image.height * 4 + _ENTRY_BYTES


cache: LRUCache[object, Stamp] = LRUCache(CACHE_BYTES, lambda stamp: weight(stamp.image))
_lock = Lock()


def sprite(
    art: Callable[[Pen, *_Details], None],
    size: float,
    *details: *_Details,
    reach: Point = 66 + 66j,
    sticker: bool = False,
    opacity: float = 1,
    ground: Paint | None = None,
    has_edges: bool = True,
) -> Stamp:
    """`art` around the origin, with 100 of its units to `size` pixels.

    `reach` is how far the art goes from its origin. A sticker has a white rim and a shadow.
    A large drawing that only ever lies on one `ground` is pasted much faster with it.
    One without edges is not oversampled, which takes nine times the memory.
    """
    size = round(size)
    key = (art, size, details, reach, sticker, opacity, ground)
    with _lock:
        stamp = cache.get(key)
    if stamp is None:
        half = round(reach.real * size / 100) + 1, round(reach.imag * size / 100) + 1
        times = 1 if not has_edges else 4 if half[0] * half[1] < 12_000 else 3
        sheet = Image.new(
            "RGB" if ground else "RGBA", (2 * half[0] * times, 2 * half[1] * times), ground or 0
        )
        art(Pen(ImageDraw.Draw(sheet), complex(*half) * times, size * times / 100), *details)
        image = _reduced(sheet, times)
        if sticker:
            image = _with_rim(image, max(1.2, size / 45))
        if opacity < 1:
            image.putalpha(image.getchannel("A").point(lambda level: level * opacity))
        left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
        # Premultiplied alpha pastes twice as fast.
        image = image.crop((left, top, right, bottom)).convert("RGB" if ground else "RGBa")
        stamp = Stamp(image, complex(left, top) - complex(*half))
        with _lock:
            cache[key] = stamp
    return stamp


def let_go() -> None:
    """Of all but the sprites that were used last."""
    with _lock:
        while cache.currsize > _IDLE_BYTES:
            cache.popitem()


def paste(image: Image.Image, stamps: Iterable[Stamp], left: int = 0, top: int = 0) -> None:
    """`left` and `top` say where the image's own corner lies."""
    for piece, corner in stamps:
        spot = round(corner.real) - left, round(corner.imag) - top
        image.paste(piece, spot, None if piece.mode == "RGB" else piece)


def _reduced(sheet: Image.Image, times: int) -> Image.Image:
    """In strips, since Pillow first copies a sheet that has alpha."""
    if sheet.mode == "RGB" or sheet.height <= 4 * _STRIP * times:
        return sheet.reduce(times)
    image = Image.new(sheet.mode, (sheet.width // times, sheet.height // times))
    for top in range(0, image.height, _STRIP):
        rows = top * times, min(top + _STRIP, image.height) * times
        image.paste(sheet.crop((0, rows[0], sheet.width, rows[1])).reduce(times), (0, top))
    return image


def _with_rim(image: Image.Image, width: float) -> Image.Image:
    spread = image.getchannel("A").filter(ImageFilter.GaussianBlur(width))
    rim = spread.point(lambda level: min(255, max(0, level - 12) * 7))
    shade = rim.filter(ImageFilter.GaussianBlur(width)).point(lambda level: level // 2)
    result, white = Image.new("RGBA", image.size, NIGHT), Image.new("RGBA", image.size, WHITE)
    result.putalpha(shade.crop((0, -round(width), image.width, image.height - round(width))))
    white.putalpha(rim)
    result.alpha_composite(white)
    result.alpha_composite(image)
    return result
