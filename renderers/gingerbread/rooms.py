"""Papers and furnishes the rooms, in the space that fields and ways leave free."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from renderers.geometry import Outline, Rect, box, oval
from renderers.gingerbread import furniture as f
from renderers.gingerbread.plan import Plan, distances
from renderers.palette import Paint, darker, lighter, mix
from renderers.pen import Pen

Piece = Callable[[Pen], None]
_LEAST_SPACE = 21


class Decor(NamedTuple):
    paper: Paint
    floor: Paint
    pattern: Callable[[Pen, Rect, Paint], None]
    standing: Sequence[Piece]
    hanging: Sequence[Piece]


def _stripes(pen: Pen, wall: Rect, paint: Paint) -> None:
    for x in np.arange(wall.left + 12, wall.right - 16, 36):
        pen.patch(box(x, wall.top, x + 16, wall.bottom), paint)


def _dots(pen: Pen, wall: Rect, paint: Paint) -> None:
    for row, y in enumerate(np.arange(wall.top + 18, wall.bottom - 6, 28)):
        for x in np.arange(wall.left + 14 + row % 2 * 20, wall.right - 6, 40):
            pen.dot(complex(x, y), 6, paint)


def _tiles(pen: Pen, wall: Rect, paint: Paint) -> None:
    for row, y in enumerate(np.arange(wall.top, wall.bottom, 32)):
        for x in np.arange(wall.left + row % 2 * 32, wall.right, 64):
            pen.patch(box(x, y, min(x + 32, wall.right), min(y + 32, wall.bottom)), paint)


def _bricks(pen: Pen, wall: Rect, paint: Paint) -> None:
    for row, y in enumerate(np.arange(wall.top + 8, wall.bottom - 20, 28)):
        for x in np.arange(wall.left + 6 + row % 2 * 28, wall.right - 48, 56):
            pen.patch(box(x, y, x + 48, y + 21, 6), paint)


_DECORS = {
    "attic": Decor("#e9c592", "#d3a468", _stripes, (f.chest, f.cat, f.pumpkin), (f.spider,)),
    "bedroom": Decor("#f9c3d4", "#e3b08c", _dots, (f.bed, f.lamp, f.teddy), (f.window, f.painting)),
    "nursery": Decor(
        "#fbe694", "#b9dba5", _dots, (f.rocking_horse, f.teddy, f.blocks), (f.window, f.painting)
    ),
    "library": Decor(
        "#a9d6b6", "#d2a377", _stripes, (f.bookcase, f.armchair, f.lamp), (f.painting, f.window)
    ),
    "bathroom": Decor("#a9def2", "#8fc0dd", _tiles, (f.bathtub, f.duck, f.plant), (f.window,)),
    "kitchen": Decor(
        "#fcd99a", "#e5a585", _tiles, (f.oven, f.cauldron, f.cake), (f.jars, f.window)
    ),
    "parlour": Decor(
        "#d5c0f0", "#dcae8c", _stripes, (f.armchair, f.cake, f.cat), (f.painting, f.window)
    ),
    "hall": Decor(
        "#f7c6a8", "#d9a082", _stripes, (f.tall_clock, f.plant, f.cat), (f.painting, f.window)
    ),
    "pantry": Decor("#cde6a2", "#d9b47e", _tiles, (f.cake, f.barrel, f.pumpkin), (f.jars,)),
    "cellar": Decor(
        "#b4b3cf", "#9d98b5", _bricks, (f.barrel, f.cauldron, f.pumpkin), (f.spider, f.jars)
    ),
}
_NEUTRAL = Decor(
    "#f6d9ae", "#e0b483", _stripes, (f.armchair, f.cat, f.cake, f.plant), (f.window, f.painting)
)


def paper(pen: Pen, name: str, room: Rect) -> None:
    decor, skirting = _DECORS.get(name, _NEUTRAL), _skirting(room)
    pen.patch(box(*room), decor.paper)
    decor.pattern(pen, room._replace(bottom=skirting), lighter(decor.paper, 0.3))
    pen.patch(box(*room._replace(top=skirting)), decor.floor)
    for y in np.arange(skirting + 24, room.bottom - 8, 24):
        pen.patch(box(room.left, y, room.right, y + 1.5), darker(decor.floor, 0.08))
    pen.patch(box(room.left, skirting - 7, room.right, skirting), lighter(decor.paper, 0.55))
    pen.patch(box(*room._replace(bottom=room.top + 16)), "#3d221820")


def furnish(pen: Pen, plan: Plan, ways: Sequence[Outline], name: str, room: Rect) -> None:
    """The finest piece gets the widest gap. Pieces are paled, so that none looks like a token."""
    decor = _DECORS.get(name, _NEUTRAL)
    standing, hanging = list(decor.standing), list(decor.hanging)
    for spot, space in gaps(plan, ways, room.grown(-4), len(standing) + len(hanging) + 2):
        stands = spot.imag + space > _skirting(room) + 4
        if pieces := standing if stands else hanging:
            here = pen.at(spot, min(space, plan.pitch * 0.6) / 49).hazy(decor.paper, 0.22)
            if stands:
                here.patch(oval(0, 41, 44, 7), darker(decor.floor, 0.2))
            pieces.pop(0)(here.inked(mix(pen.ink, decor.paper, 0.25), 2.4))


def gaps(plan: Plan, ways: Sequence[Outline], area: Rect, most: int) -> list[tuple[complex, float]]:
    """The centres and radii of the widest free circles."""
    xs, ys = np.arange(area.left, area.right, 7), np.arange(area.top, area.bottom, 7)
    spots = (xs + 1j * ys[:, None]).ravel()
    if not spots.size:
        return []
    x, y = spots.real, spots.imag
    space = np.minimum.reduce([x - area.left, area.right - x, y - area.top, area.bottom - y])
    near = area.grown(plan.pitch)
    for spot in filter(near.holds, plan.spots.values()):
        space = np.minimum(space, np.abs(spots - spot) - plan.field_size / 2)
    for way in ways:
        if any(map(near.holds, way)):
            for start, end in pairwise(way):
                space = np.minimum(space, distances(spots, start, end) - plan.pitch * 0.1)
    found: list[tuple[complex, float]] = []
    while len(found) < most and space[best := space.argmax()] >= _LEAST_SPACE:
        found.append((complex(spots[best]), float(space[best])))
        space = np.minimum(space, np.abs(spots - spots[best]) - min(space[best], plan.pitch * 0.66))
    return found


def _skirting(room: Rect) -> float:
    return room.bottom - room.height * 0.42
