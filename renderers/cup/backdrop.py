"""Behind the podium: the gingerbread house under the evening sky, decked for a feast."""

from itertools import cycle
from random import Random

from renderers import signs
from renderers.geometry import Point, along, bearing, box, curve, oval, polar
from renderers.gingerbread import outside
from renderers.palette import CREAM, GOLD, MINT, PINK, SWEETS, WHITE, Paint
from renderers.pen import Pen
from renderers.rally import night
from renderers.stage import WIDTH, Canvas

HEIGHT = 700
PEAK = complex(WIDTH / 2, 196)
_EAVES, _LAWN = 440, 610
_SPARKLES = (225 + 165j, 345 + 150j, 275 + 235j, 655 + 150j, 775 + 165j, 725 + 235j)
_SHADE = "#4a2448"


def evening() -> Canvas:
    canvas = Canvas(HEIGHT, [(0, "#141a5c"), (230, night.DUSK), (_EAVES + 60, "#b0508c")])
    pen = canvas.pen
    night.stars(pen)
    _glow(pen.at(PEAK - 95j))
    _wood(pen)
    _house(pen)
    for side in pen.at(PEAK.real).both_sides():
        _bunting(side, 135 - 10j, WIDTH / 2 + 10 + 40j)
    for spot, scale, paint in ((105 + 205j, 1, PINK), (895 + 205j, 1, MINT)):
        _firework(pen.at(spot, scale), paint)
    for index, spot in enumerate(_SPARKLES):
        signs.sparkle(pen.at(spot, 0.22 + index % 2 * 0.08, index * 25), SWEETS[index])
    return canvas


def _glow(pen: Pen) -> None:
    for angle in range(-6, 354, 30):
        pen.patch([0, polar(WIDTH, angle), polar(WIDTH, angle + 12)], "#ffb0e018")
    for radius in range(170, 40, -10):
        pen.dot(0, radius, "#ffb86a13")


def _wood(pen: Pen) -> None:
    rng = Random(3)
    # Or the sky would glint between the trunks.
    pen.patch(box(0, 470, WIDTH, _LAWN), "#45407f")
    for paint, foot in (("#45407f", 500), ("#24566a", 570), ("#1f6355", 630)):
        for x in range(foot % 60 - 30, WIDTH + 40, 70):
            outside.fir(pen.at(complex(x, foot), rng.uniform(1.1, 1.5)), paint)
    pen.patch(box(0, _LAWN, WIDTH, HEIGHT), "#3f7a56")


def _house(pen: Pen) -> None:
    # Dimmed, so that the winners stand out from it.
    dim = pen.hazy(_SHADE, 0.42)
    left, right = complex(95, _EAVES), complex(WIDTH - 95, _EAVES)
    sags = [(eave + PEAK) / 2 + 22j for eave in (left, right)]
    ridge = curve(left, sags[0], PEAK) + curve(PEAK, sags[1], right)[1:]
    dim.patch(box(left.real + 40, _EAVES, right.real - 40, _LAWN), outside.DOUGH)
    outside.shingles(dim, ridge)
    outside.snow(pen.hazy(_SHADE, 0.1), ridge, PEAK.real)
    pen.inked("#d9b8ae", 3).shape(oval(PEAK.real, PEAK.imag + 2, 66, 15), WHITE)


def _bunting(pen: Pen, start: Point, end: Point) -> None:
    cord = curve(start, (start + end) / 2 + 90j, end)
    for index, paint in zip(range(1, 8), cycle(SWEETS)):
        before, spot, after = (along(cord, (index + side) / 7.7) for side in (-0.2, 0, 0.2))
        flag = pen.at(spot, turn=bearing(after - before))
        flag.inked(CREAM, 2.5).shape("M-20 0 20 0 0 46", paint)
    pen.line(cord, CREAM, 4)


def _firework(pen: Pen, paint: Paint) -> None:
    for angle in range(0, 360, 30):
        pen.line([polar(20, angle), polar(46, angle)], paint, 4.5)
        pen.dot(polar(58, angle), 3.6, CREAM)
        pen.dot(polar(44, angle + 15), 3, GOLD)
    pen.dot(0, 6, CREAM)
