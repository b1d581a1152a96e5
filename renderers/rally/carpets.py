"""The flying carpets: red stripes, blue dots, green zigzags and yellow checks."""

import math
from typing import Literal

from engine.game import Seat
from renderers.geometry import Outline, Point, box, oval, spaced
from renderers.palette import BLUSH, CREAM, GOLD, INK, WHITE, darker
from renderers.pen import Pen

PAINTS = {"red": "#f5434b", "blue": "#35a0ff", "green": "#33c562", "yellow": "#ffd733"}
_SKINS = {"red": "#f2bd8f", "blue": "#b97a4e", "green": "#ffd9b5", "yellow": "#d99a68"}
FACE, FACE_RADIUS = -0.08 - 0.26j, 0.14
"""From a carpet's middle, as shares of its size."""

Mood = Literal["calm", "glad", "startled"]


def carpet(pen: Pen, seat: Seat, mood: Mood = "calm") -> None:
    """The rider sits far back, so that the pattern shows."""
    paint = PAINTS[seat]
    for v in (-18, -6, 6, 18):
        pen.inked(INK, 1.2).rope(_waved([complex(-48, v), complex(48, v)]), GOLD, 3.6)
    rug = _waved([*box(-41, -23, 41, 23), 41 + 23j])
    pen.patch(rug, paint)
    for motif in _PATTERNS[seat]:
        pen.patch(_waved([*motif, motif[0]]), _THREADS[seat])
    pen.rope(rug, darker(paint, 0.12), 2.4)
    _rider(pen.at(-8 - 17j, 0.9), seat, mood)


def _waved(outline: Outline) -> list[Point]:
    """Lays a flat outline on the billowing rug."""
    return [
        complex(p.real - p.imag * 0.2, 17 + p.imag + 4.5 * math.sin(p.real / 12) - p.real * 0.06)
        for p in spaced(outline, 1.5)
    ]


def _rider(pen: Pen, seat: Seat, mood: Mood) -> None:
    paint, skin = PAINTS[seat], _SKINS[seat]
    pen = pen.inked(INK, 2.2)
    for side in pen.both_sides():
        side.rope("M8 6 21 0" if mood == "calm" else "M8 6 Q22 2 26 -14", skin, 4.5)
    pen.shape("M-9 0 9 0 11 13 Q23 16 17 22 L-17 22 Q-23 16 -11 13", WHITE)
    pen.patch("M-10 10 10 10 10.5 15 -10.5 15", paint)
    pen.ball(-10j, 14, skin)
    pen.shape("M-16 -12 C-25 -40 25 -40 16 -12 Q7 -14 0 -19 Q-7 -14 -16 -12", paint)
    pen.line("M0 -19 Q5 -27 12 -28", darker(paint, 0.4), 1.6)
    pen.inked(INK, 1.4).ball(-22j, 4, CREAM)
    for side in pen.both_sides():
        side.dot(9 - 4j, 2.6, BLUSH)
        side.dot(5.2 - 8.5j, 2.1, INK)
    if mood == "calm":
        pen.line("M-3.5 -3 Q0 0.5 3.5 -3", width=1.6)
    elif mood == "glad":
        pen.inked(INK, 1).shape("M-5 -4 5 -4 C4 3.5 -4 3.5 -5 -4", "#b8323c")
    else:
        pen.patch(oval(0, -1.5, 2.6, 3.2), INK)


def _zigzag(y: float) -> list[Point]:
    edge = [complex(x, y + (5 if index % 2 else -5)) for index, x in enumerate(range(-40, 41, 10))]
    return [*edge, *(point + 7j for point in reversed(edge))]


_THREADS = {"red": WHITE, "blue": WHITE, "green": "#0b4526", "yellow": "#6b3a12"}
_PATTERNS = {
    "red": [box(x - 4, -23, x + 4, 23) for x in (-27, -9, 9, 27)],
    "blue": [oval(x, y, 6.3) for x in (-28, -9.5, 9.5, 28) for y in (-10, 10)],
    "green": [_zigzag(-13), _zigzag(6)],
    "yellow": [
        box(x * 16.4 - 41, y * 15.3 - 23, x * 16.4 - 24.6, y * 15.3 - 7.7)
        for x in range(5)
        for y in range(3)
        if (x + y) % 2
    ],
}
