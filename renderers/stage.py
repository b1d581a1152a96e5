"""The still part of a board's picture, drawn once and kept."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from threading import Lock
from typing import Any, Generic, TypeVar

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
_IDLE_BYTES = 13_000_000
_PLAN_BYTES = 200_000
_TIMES = 2
_STRIP = 100
_LONGEST_WAIT = 1

# Pillow then reuses a turn's canvas, instead of asking the system for 4 MB each time.
if "PILLOW_BLOCKS_MAX" not in os.environ:
    Image.core.set_blocks_max(2)  # type: ignore[attr-defined]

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
_lock, _building = Lock(), Lock()


def stage_for(board: _BoardT, build: Callable[[_BoardT], Stage[_PlanT]]) -> Stage[_PlanT]:
    # A digest, so that the cache keeps no board alive whose size it has not counted.
    key = build, sha256(board.source.encode(errors="surrogatepass")).digest()
    with _lock:
        stage = cache.get(key)
    if stage is None:
        with _easel():
            with _lock:
                stage = cache.get(key)
            stage = stage or build(board)
            free_spare_blocks()
            with _lock:
                cache[key] = stage
    return stage


@contextmanager
def _easel() -> Iterator[None]:
    """One canvas at a time, since each takes 20 MB; but one that hangs holds up no other."""
    is_ours = _building.acquire(timeout=_LONGEST_WAIT)
    try:
        yield
    finally:
        if is_ours:
            _building.release()


def let_go() -> None:
    """Of all but the boards that were drawn last."""
    with _lock:
        while cache.currsize > _IDLE_BYTES:
            cache.popitem()


def free_spare_blocks() -> None:
    Image.core.clear_cache()  # type: ignore[attr-defined]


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
        # In strips, since a second sheet would take 16 MB.
        for top in range(0, self._sheet.height, _STRIP):
            strip = self._sheet.crop((0, top, self._sheet.width, top + _STRIP))
            self._sheet.paste(strip.point(levels), (0, top))

    def finish(self, stamps: Iterable[Stamp] = ()) -> Image.Image:
        image = self._sheet.reduce(_TIMES)
        del self._sheet, self.pen
        paste(image, stamps)
        # Half a pixel of softness takes the last steps out of edges, and a tenth off the JPEG.
        return image.filter(ImageFilter.Kernel((3, 3), (1, 7, 1, 7, 49, 7, 1, 7, 1)))
