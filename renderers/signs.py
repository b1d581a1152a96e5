"""What both games lay over a board: numbers, trails and the winner's finery."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from renderers.geometry import Outline, Point, box, polar, star
from renderers.palette import (
    AMBER,
    CREAM,
    GOLD,
    GREEN,
    NIGHT,
    SWEETS,
    WHITE,
    Paint,
    darker,
    lighter,
)
from renderers.pen import Pen
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH


def number(pen: Pen, sign: str) -> None:
    half = 17 + 15 * len(sign)
    pen.inked(NIGHT, 5).shape(box(-half, -30, half, 30, 18), WHITE)
    pen.sign(sign, 56, NIGHT)


def sunburst(pen: Pen) -> None:
    """Behind whatever is to move."""
    pen.inked(NIGHT, 3.6).shape(star(0, 0, 61, 47, 12), GOLD)
    pen.dot(0, 42, lighter(GOLD, 0.8))


def sparkle(pen: Pen, paint: Paint) -> None:
    pen.inked(WHITE, 8).shape(star(0, 0, 54, 27), paint)


def tick(pen: Pen) -> None:
    pen.inked(WHITE, 9).ball(0, 48, GREEN)
    pen.line("M-22 2 -6 20 23 -17", WHITE, 15)


def crown(pen: Pen) -> None:
    pen.shape("M-36 26 -44 -20 -20 2 0 -32 20 2 44 -20 36 26", GOLD)
    pen.patch("M2 -24 19 5 39 -12 34 24 14 24", "#f5ae1e")
    pen.shape(box(-39, 20, 39, 35, 6), AMBER)
    for tip, paint in zip((-44 - 22j, -34j, 44 - 22j), SWEETS[::2], strict=True):
        pen.ball(tip, 7, CREAM)
        pen.ball(tip.real / 2 + 27.5j, 5, paint)
    pen.shape(star(0, 5, 11, 7.5, 2), SWEETS[0])


def rosette(pen: Pen, paint: Paint) -> None:
    """The winners stand in it."""
    for side in pen.inked(darker(paint, 0.6), 0.9).both_sides():
        side.shape("M6 34 28 28 44 58 33 55 27 64", SWEETS[0])
    pen.inked(darker(AMBER, 0.5), 0.9).shape(star(0, 0, 54, 48, 24), GOLD)
    pen.inked(WHITE, 2).ball(0, 44, paint)
    for angle in range(0, 360, 30):
        pen.patch([0, polar(43, angle), polar(43, angle + 15)], lighter(paint, 0.25))


def confetti(height: float) -> Iterator[Stamp]:
    rng = Random(1)
    for index in range(42):
        piece = sprite(sparkle, 20 + index % 2 * 10, SWEETS[index // 2 % len(SWEETS)])
        yield piece.at(complex(rng.uniform(0, WIDTH), rng.uniform(0, height)))


def ribbon(line: Outline, paint: Paint, width: float) -> Iterator[Stamp]:
    """Cut into short, straight pieces, so that a few sprites serve every route."""
    for start, end in pairwise(line):
        count = int(abs(end - start) // 200) + 1
        step = (end - start) / count
        half = complex(round(step.real / 2), round(step.imag / 2))
        reach = complex(abs(half.real), abs(half.imag)) + round(width) * (1 + 1j)
        piece = sprite(_stroke, 100, half, paint, round(width), reach=reach)
        yield from (piece.at(start + step * (index + 0.5)) for index in range(count))


def _stroke(pen: Pen, half: Point, paint: Paint, width: int) -> None:
    pen.line([-half, half], paint, width)
