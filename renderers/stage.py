"""The still part of a board's picture, drawn once and kept."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from threading import Lock
from typing import Any, Generic, Self, TypeVar

import numpy as np
from cachetools import LRUCache
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from engine.game import Board
from renderers import jpeg
from renderers.palette import Paint
from renderers.pen import Pen
from renderers.sprites import Stamp, paste, weight

WIDTH = 1000
MOST_HEIGHT = 1000
CACHE_BYTES = 33_000_000
_PLAN_BYTES = 200_000
_TIMES = 2

# Pillow then reuses a turn's canvas, instead of asking the system for 4 MB each time.
Image.core.set_blocks_max(3)  # type: ignore[attr-defined]

Area = tuple[int, int, int, int]
"""Left, top, right and bottom."""
_BoardT = TypeVar("_BoardT", bound=Board)
_PlanT = TypeVar("_PlanT")


@dataclass(frozen=True, slots=True)
class Stage(Generic[_PlanT]):
    plan: _PlanT
    """Where things lie in the picture."""
    backdrop: Image.Image
    grade: int
    height: int

    def shortened(self, by: int) -> Self:
        return replace(self, height=self.height - by)

    def show(self, stamps: Iterable[Stamp], area: Area | None = None) -> Image.Image:
        area = area or (0, 0, WIDTH, self.height)
        image = self.backdrop.crop(area)
        paste(image, stamps, *area[:2])
        return image

    def picture(self, stamps: Iterable[Stamp], headroom: int = 0) -> bytes:
        """`headroom` is added above the backdrop, for the stamps to fill."""
        return jpeg.encode(self.show(stamps, (0, -headroom, WIDTH, self.height)), self.grade)


cache: LRUCache[object, Stage[Any]] = LRUCache(
    CACHE_BYTES, lambda stage: weight(stage.backdrop) + _PLAN_BYTES
)
_lock = Lock()


def stage_for(board: _BoardT, build: Callable[[_BoardT], Stage[_PlanT]]) -> Stage[_PlanT]:
    # A digest, so that the cache keeps no board alive whose size it has not counted.
    key = build, sha256(board.source.encode(errors="surrogatepass")).digest()
    with _lock:
        stage = cache.get(key)
    if stage is None:
        stage = build(board)
        with _lock:
            cache[key] = stage
    return stage


class Canvas:
    """An oversampled sheet, shaded from top to bottom, whose pen counts in final pixels."""

    def __init__(self, height: int, shades: Sequence[tuple[float, Paint]]) -> None:
        rows = np.arange(height * _TIMES) / _TIMES
        levels = zip(*(ImageColor.getrgb(paint) for _, paint in shades), strict=True)
        column = np.stack([np.interp(rows, [y for y, _ in shades], each) for each in levels], -1)
        strip = Image.fromarray(column.round().astype(np.uint8)[:, None])
        self._sheet = strip.resize((WIDTH * _TIMES, len(rows)), Image.Resampling.NEAREST)
        self.pen = Pen(ImageDraw.Draw(self._sheet, "RGBA"), 0j, _TIMES)

    def tint(self, light: Paint) -> None:
        """All that is drawn so far, as it looks in a light of this colour."""
        levels = [n * share // 255 for share in ImageColor.getrgb(light) for n in range(256)]
        self._sheet.paste(self._sheet.point(levels))

    def finish(self, stamps: Iterable[Stamp] = ()) -> Image.Image:
        image = self._sheet.reduce(_TIMES)
        paste(image, stamps)
        # Half a pixel of softness takes the last steps out of edges, and a tenth off the JPEG.
        return image.filter(ImageFilter.Kernel((3, 3), (1, 7, 1, 7, 49, 7, 1, 7, 1)))
