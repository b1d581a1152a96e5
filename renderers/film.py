"""A game as a looping GIF, within the size that every chat takes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

import numpy as np
from PIL import GifImagePlugin, Image

from renderers.sprites import Stamp
from renderers.stage import Stage

MOST_BYTES = 5_000_000
_MOST_FRAMES = 480
_LEAST_FRAMES_A_MOVE, _MOST_FRAMES_A_MOVE = 4, 10
_SHRINK = 2
_CLEAR = 255
_OPENING_MS, _TRAVEL_MS, _REST_MS, _ENDING_MS = 1000, 420, 260, 3500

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
    samples = [opening, ending, *(under_way(move, 1) for move in _spread(moves, 4))]
    palette = _palette([stage.show(stamps) for stamps in samples])

    def frames(budget: int) -> Iterator[_Frame]:
        yield opening, _OPENING_MS
        shown = _spread(moves, budget // _LEAST_FRAMES_A_MOVE)
        for move in shown:
            steps = min(_MOST_FRAMES_A_MOVE, budget // len(shown))
            for step in range(1, steps + 1):
                time = _REST_MS if step == steps else _TRAVEL_MS // steps
                yield under_way(move, step / steps), time
        yield ending, _ENDING_MS

    budget = min(_MOST_FRAMES, len(moves) * _MOST_FRAMES_A_MOVE)
    while len(gif := b"".join(_gif(stage, palette, frames(budget)))) > MOST_BYTES:
        budget = int(budget * 0.8 * MOST_BYTES / len(gif))
    return gif


def _spread(moves: Sequence[_MoveT], count: int) -> list[_MoveT]:
    """The last move is always among them."""
    count = min(count, len(moves))
    return [moves[(index + 1) * len(moves) // count - 1] for index in range(count)]


def _palette(samples: Sequence[Image.Image]) -> Image.Image:
    """Half for the wide, soft areas and half for small, bright things such as faces."""
    sheet = Image.fromarray(np.vstack([np.asarray(image)[::5, ::5] for image in samples]))
    common = sheet.quantize(128, Image.Quantize.MEDIANCUT).getpalette() or []
    rare = sheet.quantize(127, Image.Quantize.FASTOCTREE).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette((common + rare)[: 3 * _CLEAR])
    return palette


def _gif(stage: Stage[Any], palette: Image.Image, frames: Iterable[_Frame]) -> Iterator[bytes]:
    """Writes only what changed, frame by frame. Pillow's `save` would hold all frames at once."""
    before = None
    for stamps, time in frames:
        image = stage.show(stamps).reduce(_SHRINK)
        image = image.quantize(palette=palette, dither=Image.Dither.NONE)
        now = np.asarray(image)
        if before is None:
            yield from GifImagePlugin.getheader(image, info={"loop": 0})[0]
            before = np.full_like(now, _CLEAR)
        changed = now != before
        area = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
        patch = Image.fromarray(np.where(changed, now, np.uint8(_CLEAR))).crop(area)
        yield from GifImagePlugin.getdata(
            patch, area[:2], duration=time, transparency=_CLEAR, disposal=1
        )
        before = now
    yield b";"
