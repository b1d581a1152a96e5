"""The clearing in the wood, and the house's roof and walls with their icing and sweets."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

import numpy as np

from engine.gingerbread.board import FINISH
from renderers.geometry import (
    Outline,
    Point,
    Rect,
    along,
    arc,
    bearing,
    box,
    curve,
    length,
    oval,
    polar,
    spaced,
)
from renderers.gingerbread.plan import Plan
from renderers.gingerbread.rooms import gaps
from renderers.gingerbread.tokens import HEART
from renderers.palette import CREAM, GOLD, INK, PINK, RED, SWEETS, WHITE, Paint, darker, lighter
from renderers.pen import Pen
from renderers.stage import WIDTH

DOUGH, CRUST = "#b56a2c", "#6f3a18"
GRASS = "#8ccb62"
_WALL = 24
_SHINGLES = ("#c9793a", "#93502a")


def clearing(pen: Pen, plan: Plan) -> None:
    for radius, paint in ((92, "#fffbd028"), (68, "#fffbd050"), (46, "#fff1a0")):
        pen.dot(70 + 64j, radius, paint)
    for spot, scale in ((150 + 92j, 0.8), (925 + 62j, 0.9)):
        _cloud(pen.at(spot, scale))
    horizon, rng = plan.walls.top + 6, Random(3)
    for paint, rise in (("#83c3ad", 30), ("#3f9673", 0)):
        for x in range(-10 + rise, WIDTH + 40, 62):
            fir(pen.at(complex(x, horizon - rise), rng.uniform(0.85, 1.3)), paint)
    pen.patch(box(0, horizon - 22, WIDTH, plan.height), GRASS)
    for y in np.arange(horizon + 40, plan.height, 110):
        wave = curve(y * 1j, 350 + (y - 50) * 1j, 650 + (y + 50) * 1j, WIDTH + y * 1j)
        pen.line(wave, lighter(GRASS, 0.1), 48)


def garden(pen: Pen, plan: Plan, ways: Sequence[Outline]) -> None:
    walls, end = plan.walls.grown(_WALL + 6), plan.height
    lawns = (
        Rect(0, walls.bottom - 14, WIDTH / 2, end),
        Rect(WIDTH / 2, walls.bottom - 14, WIDTH, end),
        Rect(0, plan.walls.top, walls.left, walls.bottom),
        Rect(walls.right, plan.walls.top, WIDTH, walls.bottom),
    )
    growing = cycle((_lollipops, _toadstool, _flowers, biscuit, _flowers))
    for lawn in lawns:
        for spot, space in gaps(plan, ways, lawn, 4):
            if space > 28 and abs(spot - plan.spots[FINISH]) > plan.pitch * 0.7 + space * 0.8:
                here = pen.at(spot, min(space, 52) / 52).inked(darker(GRASS, 0.6), 2.2)
                here.patch(oval(0, 42, 34, 7), darker(GRASS, 0.12))
                next(growing)(here.hazy(GRASS, 0.12))


def roof(pen: Pen, plan: Plan) -> None:
    ridge = _ridge(plan)
    xs, ys = [point.real for point in ridge], [point.imag for point in ridge]
    eaves = plan.walls.top
    x = _flue(plan)
    _chimney(pen.at(complex(x, max(92, np.interp(x, xs, ys) - 22))))
    shingles(pen, ridge)
    peak = min(ridge, key=lambda point: point.imag)
    room = (plan.attic.top if plan.attic else eaves) - peak.imag
    heart = pen.at(peak + room * 0.6j, min(1.5, room / 125))
    heart.inked(WHITE, 7).shape(HEART, RED)


def shingles(pen: Pen, ridge: Outline) -> None:
    xs, ys = [point.real for point in ridge], [point.imag for point in ridge]
    eaves = ys[0]
    pen.patch([*ridge, complex(xs[-1], eaves), complex(xs[0], eaves)], DOUGH)
    for row, y in enumerate(np.arange(eaves - 22, min(ys), -34)):
        for x in np.arange(xs[0] + row % 2 * 24, xs[-1], 48):
            shingle = [*arc(x, y, 24, 0, 180), complex(x - 24, y - 32), complex(x + 24, y - 32)]
            roofline = np.interp([point.real for point in shingle], xs, ys)
            if y > roofline[0] - 24 and xs[0] + 24 < x < xs[-1] - 24:
                cut = [
                    complex(p.real, max(p.imag, top))
                    for p, top in zip(shingle, roofline, strict=True)
                ]
                pen.patch(cut, _SHINGLES[row % 2])
                pen.line(cut[:-2], "#f7dcb0", 4)


def icing(pen: Pen, plan: Plan) -> None:
    snow(pen, _ridge(plan), _flue(plan))


def snow(pen: Pen, ridge: Outline, gap: float) -> None:
    """Along a roof, with gumdrops and peppermints on it, but none near x = `gap`."""
    count = round(length(ridge) / 150) * 2
    for index in range(1, count):
        before, spot, after = (along(ridge, (index + side) / count) for side in (-0.1, 0, 0.1))
        if abs(spot.real - gap) < 58:
            continue
        sweet = pen.at(spot, turn=bearing(after - before))
        paint = SWEETS[index // 2 % len(SWEETS)]
        if index % 2 == count // 2 % 2:
            sweet.inked(darker(paint, 0.35), 2.5).shape("M-19 -4 C-20 -48 20 -48 19 -4", paint)
            sweet.line("M-9 -22 Q-7 -28 -2 -29", lighter(paint, 0.65), 4)
        else:
            _swirl(sweet.at(-22j, 0.8).inked("#c4566a", 2.5), RED)
    drips = list(zip(spaced(ridge, 25), cycle((12, 23, 14, 19, 9))))
    for paint, more in (("#d9b8ae", 5), (WHITE, 0)):
        pen.line(ridge, paint, 24 + more)
        for spot, drop_length in drips:
            pen.line([spot, spot + drop_length * 1j], paint, 17 + more)


def walls(pen: Pen, plan: Plan) -> None:
    pen.patch(box(*plan.walls.grown(_WALL + 8)._replace(top=plan.walls.bottom), 12), INK + "30")
    top, bottom = plan.walls.top, plan.walls.bottom + 14
    pen.patch(box(*plan.walls.grown(_WALL)._replace(top=top, bottom=bottom), 8), DOUGH)
    for x in (plan.walls.left - 16, plan.walls.right + 16):
        pen.patch(box(x - 12, top, x + 12, bottom, 5), WHITE)
        for y in np.arange(top + 16, bottom - 18, 56):
            pen.at(complex(x, y)).patch("M-12 0 12 -14 12 12 -12 26", RED)
        _swirl(pen.at(complex(x, bottom - 8), 0.8), RED)


def beams(pen: Pen, rooms: Sequence[Rect]) -> None:
    """The gingerbread between rooms."""
    for room in rooms:
        pen.line([*box(*room), complex(room.right, room.bottom)], DOUGH, 14)
    for y in {room.bottom for room in rooms}:
        for x in range(0, WIDTH, 24):
            if any(room.bottom == y and room.left < x < room.right for room in rooms):
                pen.dot(complex(x, y), 3.5, "#f7dcb0")


def _ridge(plan: Plan) -> list[Point]:
    """From the left eave over the peak to the right one, clear of the attic."""
    walls, attic = plan.walls, plan.attic
    left, right = complex(walls.left - 34, walls.top), complex(walls.right + 34, walls.top)
    if attic is None:
        peak = complex(walls.centre.real, max(40, walls.top - walls.width * 0.42))
        sags = [(eave + peak) / 2 + 18j for eave in (left, right)]
        return curve(left, sags[0], peak) + curve(peak, sags[1], right)[1:]
    peak = complex(attic.centre.real, attic.top - 88)
    sides = []
    for eave, x in ((left, attic.left - 20), (right, attic.right + 20)):
        shoulder = complex(x, attic.top - 22)
        low = curve(eave, (eave + shoulder) / 2 + 8j, shoulder)
        sides.append(low + curve(shoulder, (shoulder + peak) / 2 - 8j, peak)[1:])
    return sides[0] + sides[1][-2::-1]


def _flue(plan: Plan) -> float:
    return plan.walls.centre.real + plan.walls.width * 0.29


def _chimney(pen: Pen) -> None:
    for puff, radius in ((6 - 62j, 13), (26 - 76j, 17), (54 - 80j, 12)):
        pen.dot(puff, radius, "#fff4f8")
    pen.inked(CRUST, 3).shape(box(-28, -34, 28, 80), PINK)
    for y in (-12, 10, 32):
        pen.line([complex(-25, y), complex(25, y)], CREAM, 4)
    pen.inked("#b08a78", 2).shape(box(-36, -46, 36, -28, 9), WHITE)


def _cloud(pen: Pen) -> None:
    pen.line("M-50 14 50 14", WHITE, 32)
    pen.dot(-18 - 2j, 27, WHITE)
    pen.dot(20 + 2j, 21, WHITE)


def fir(pen: Pen, paint: Paint) -> None:
    for side, shade in zip(pen.both_sides(), (darker(paint, 0.1), paint), strict=True):
        side.patch("M0 -130 22 -88 12 -90 34 -50 20 -53 46 -8 0 0", shade)


def _swirl(pen: Pen, paint: Paint) -> None:
    pen.ball(0, 24, WHITE)
    for angle in range(0, 360, 72):
        blade = curve(0, polar(15, angle - 35), polar(22.5, angle))
        pen.patch(blade + arc(0, 0, 22.5, angle, angle + 36), paint)


def _lollipops(pen: Pen) -> None:
    for spot, scale, paint in ((20 - 2j, 0.75, "#a874e8"), (-13 - 20j, 1, PINK)):
        pen.rope([spot, spot.real + 41j], CREAM, 4)
        _swirl(pen.at(spot, scale), paint)


def _toadstool(pen: Pen) -> None:
    pen.shape("M-9 4 9 4 13 41 -13 41", CREAM)
    pen.shape("M-34 10 C-32 -36 32 -36 34 10 Q0 18 -34 10", RED)
    for spot in (-17 + 1j, -2 - 12j, 16 + 0j):
        pen.dot(spot, 5, WHITE)


def _flowers(pen: Pen) -> None:
    for bloom, paint in ((-24 + 10j, PINK), (-10j, WHITE), (24 + 14j, "#c9a7f5")):
        pen.line([bloom, bloom.real / 3 + 41j], darker(GRASS, 0.4), 3)
        for angle in range(0, 360, 72):
            pen.dot(bloom + polar(8, angle), 6.5, paint)
        pen.dot(bloom, 5, GOLD)


def biscuit(pen: Pen) -> None:
    """A gingerbread man."""
    for paint, width in ((CRUST, 19), (DOUGH, 15)):
        for limbs in ("M-24 -4 24 -4", "M-14 34 -3 4 0 -10 3 4 14 34"):
            pen.line(limbs, paint, width)
        pen.dot(-25j, width / 2 + 9, paint)
    for spot in (-6 - 28j, 6 - 28j, -2j, 8j):
        pen.dot(spot, 2.6, WHITE)
    pen.line("M-6 -20 Q0 -14 6 -20", WHITE)
