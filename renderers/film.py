"""A game as a looping GIF, within the size that every chat takes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from operator import eq
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from renderers.geometry import Rect
from renderers.sprites import Stamp
from renderers.stage import WIDTH, Area, Stage

MOST_BYTES = 5_000_000
_MOST_FRAMES = 480
_LEAST_FRAMES_A_MOVE, _MOST_FRAMES_A_MOVE = 4, 7
_SHRINK = 2
_CLEAR = 255
_COVER_MS, _OPENING_MS, _TRAVEL_MS, _REST_MS, _ENDING_MS = 600, 1000, 420, 320, 3000
# A GIF's comment block and its last byte.
_SHORTENED = b"!\xfe\x09shortened\x00;"

_MoveT = TypeVar("_MoveT")
_Frame = tuple[Iterable[Stamp], int]


def film(
    stage: Stage[Any],
    opening: Sequence[Stamp],
    moves: Sequence[_MoveT],
    under_way: Callable[[_MoveT, float], Iterable[Stamp]],
    ending: Sequence[Stamp],
) -> bytes:
    """`under_way` shows a move at a share of its way. A long game shows evenly spread moves."""
    samples = [ending, *(under_way(move, 1) for move in _spread(moves, 3))]
    palette = _palette(stage.show(stamps) for stamps in samples)

    def frames(budget: int) -> Iterator[_Frame]:
        # With autoplay off, the first frame is all that anyone sees.
        yield ending, _COVER_MS
        yield opening, _OPENING_MS
        shown = _spread(moves, budget // _LEAST_FRAMES_A_MOVE)
        for move in shown:
            steps = min(_MOST_FRAMES_A_MOVE, budget // len(shown))
            for step in range(1, steps + 1):
                time = _REST_MS if step == steps else _TRAVEL_MS // steps
                yield under_way(move, step / steps), time
        yield ending, _ENDING_MS

    budget = min(_MOST_FRAMES, len(moves) * _MOST_FRAMES_A_MOVE)
    room = MOST_BYTES - len(_SHORTENED)
    while len(gif := b"".join(_gif(stage, palette, frames(budget)))) > room:
        budget = int(budget * 0.8 * MOST_BYTES / len(gif))
    is_whole = budget // _LEAST_FRAMES_A_MOVE >= len(moves)
    return gif if is_whole else gif[:-1] + _SHORTENED


def is_shortened(gif: bytes) -> bool:
    """Whether `film` has left moves out."""
    return gif.endswith(_SHORTENED)


def _spread(moves: Sequence[_MoveT], count: int) -> list[_MoveT]:
    """The last move is always among them."""
    count = min(count, len(moves))
    return [moves[(index + 1) * len(moves) // count - 1] for index in range(count)]


def _palette(samples: Iterable[Image.Image]) -> Image.Image:
    """Half for the wide, soft areas and half for small, bright things such as faces."""
    sheet = Image.fromarray(np.vstack([*map(_every_seventh_pixel, samples)]))
    common = sheet.quantize(128, Image.Quantize.MEDIANCUT).getpalette() or []
    rare = sheet.quantize(127, Image.Quantize.FASTOCTREE).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette((common + rare)[: 3 * _CLEAR])
    return palette


def _every_seventh_pixel(image: Image.Image) -> NDArray[np.uint8]:
    size = -(-image.width // 7), -(-image.height // 7)
    return np.asarray(image.transform(size, Image.Transform.AFFINE, (7, 0, -3, 0, 7, -3)))


def _gif(stage: Stage[Any], palette: Image.Image, frames: Iterable[_Frame]) -> Iterator[bytes]:
    """Writes only what changed, frame by frame. Pillow's `save` would hold all frames at once."""
    shown: list[Stamp] = []
    screen = np.full((-(-stage.height // _SHRINK), WIDTH // _SHRINK), _CLEAR, np.uint8)
    for number, (stamps, time) in enumerate(frames):
        before, shown = shown, list(stamps)
        area = _stirred(stage, before, shown) if number else (0, 0, WIDTH, stage.height)
        image = stage.show(shown, area).reduce(_SHRINK)
        image = image.quantize(palette=palette, dither=Image.Dither.NONE)
        if not number:
            yield from GifImagePlugin.getheader(image, info={"loop": 0})[0]
        now, left, top = np.asarray(image), area[0] // _SHRINK, area[1] // _SHRINK
        window = screen[top : top + image.height, left : left + image.width]
        patch = Image.fromarray(np.where(now != window, now, np.uint8(_CLEAR)))
        yield from GifImagePlugin.getdata(
            patch, (left, top), duration=time, transparency=_CLEAR, disposal=1
        )
        window[:] = now
    yield b";"


def _stirred(stage: Stage[Any], before: Sequence[Stamp], now: Sequence[Stamp]) -> Area:
    """Round all stamps but those with which both frames begin and end."""
    old, new = (
        [(id(image), corner, image.size) for image, corner in each] for each in (before, now)
    )
    while old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    same = sum(1 for _ in takewhile(bool, map(eq, old, new)))
    corners = [at + size for _, at, s in (*old[same:], *new[same:]) for size in (0, complex(*s))]
    rect = Rect.around(corners or [0j], 2 * _SHRINK * (1 + 1j))
    left, right = (min(max(x, 0), WIDTH - _SHRINK) // _SHRINK for x in rect[::2])
    top, bottom = (min(max(y, 0), stage.height - _SHRINK) // _SHRINK for y in rect[1::2])
    left, top, right, bottom = (int(n) * _SHRINK for n in (left, top, right + 1, bottom + 1))
    return left, top, right, bottom
