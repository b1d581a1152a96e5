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
_STRIP_PIXELS = 500_000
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
    One without edges is not oversampled, which takes nine times as long.
    """
    size = round(size)
    key = (art, size, details, reach, sticker, opacity, ground)
    with _lock:
        stamp = cache.get(key)
    if stamp is None:
        half = round(reach.real * size / 100) + 1, round(reach.imag * size / 100) + 1
        times = 1 if not has_edges else 4 if half[0] * half[1] < 12_000 else 3
        image = Image.new("RGB" if ground else "RGBA", (2 * half[0], 2 * half[1]))
        # In strips, since the largest would take 17 MB while it is oversampled.
        rows = max(1, _STRIP_PIXELS // (image.width * times**2))
        for top in range(0, image.height, rows):
            extent = image.width * times, min(rows, image.height - top) * times
            strip = Image.new(image.mode, extent, ground or 0)
            origin = complex(half[0], half[1] - top) * times
            art(Pen(ImageDraw.Draw(strip), origin, size * times / 100), *details)
            image.paste(strip.reduce(times), (0, top))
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
    # The checks in `Image.paste` take longer than pasting a small sprite does.
    put = image.im.paste
    for piece, corner in stamps:
        x, y = round(corner.real) - left, round(corner.imag) - top
        pixels, (width, height) = piece.im, piece.size
        if piece.mode == "RGB":
            put(pixels, (x, y, x + width, y + height))
        else:
            put(pixels, (x, y, x + width, y + height), pixels)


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
