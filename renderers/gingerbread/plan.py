"""Where a house's fields, ways, rooms and walls lie in the picture."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.gingerbread.board import FINISH, FieldId, House
from renderers.geometry import Outline, Point, Rect, curve
from renderers.stage import MOST_HEIGHT, WIDTH

STRIP_HEIGHT = 136
MOST_WAYS = 600
"""More than these are a tangle that no picture can show, and are drawn as a plain web."""
_MARGIN = 50
_GABLE, _ROOF, _LAWN = 128, 250, 18
_FRONT_GARDEN = 110
_WIDEST_PITCH, _LEAST_PITCH = 150, 36
_MOST_STRETCH = 1.3

Points = NDArray[np.complex128]


@dataclass(frozen=True, slots=True)
class Plan:
    height: int
    pitch: float
    """How far apart neighbouring fields usually are. Everything on the board is sized by it."""
    spots: Mapping[FieldId, Point]
    """The fields and the Finish."""
    bends: Mapping[tuple[FieldId, FieldId], Point]
    """The handle of each way that has to go round another field."""
    walls: Rect
    rooms: Mapping[str, Rect]
    attic: Rect | None

    @property
    def field_size(self) -> float:
        return self.pitch * 0.62

    @property
    def piece_size(self) -> float:
        return max(64, self.pitch * 1.04)

    def way(self, origin: FieldId, target: FieldId) -> Outline:
        start, end = self.spots[origin], self.spots[target]
        bend = self.bends.get((origin, target), self.bends.get((target, origin)))
        return [start, end] if bend is None else curve(start, bend, end)


def joined(house: House) -> list[tuple[FieldId, FieldId]]:
    return [*house.paths, *house.arrows, (house.door, FINISH)]


def lay_out(house: House) -> Plan:
    places = [*house.fields, FINISH]
    given = [*(field.at for field in house.fields.values()), house.finish_at]
    points, folded = _on_grid(np.array([complex(*at) for at in given]))
    named = {} if folded else dict(house.rooms)
    garden, loft = named.pop("garden", ()), named.get("attic", ())
    rows = dict(zip(places, points.imag, strict=True))
    below = [place for place in house.fields if place not in (*garden, *loft)]
    if not below or any(rows[p] > min(rows[q] for q in below) - 0.7 for p in loft):
        below, loft = [place for place in house.fields if place not in garden] or places, ()

    roof = _GABLE if loft else _ROOF
    pitch = _pitch(points, roof)
    top = roof + pitch.imag / 2
    xs = (points.real - points.real.max() / 2) * pitch.real + WIDTH / 2
    pixels = (xs + 1j * (points.imag * pitch.imag + top)).round()
    spots = {place: complex(pixel) for place, pixel in zip(places, pixels, strict=True)}

    def around(fields: list[FieldId] | tuple[FieldId, ...]) -> Rect:
        return Rect.around([spots[place] for place in fields], pitch / 2)

    walls = around(below)
    if not garden and (indoors := [place for place in below if place not in house.lane]):
        # With no garden named, an exit lane that leaves the other fields behind is outdoors.
        walls = around(indoors)
    rooms = {name: around(fields) for name, fields in named.items()}
    rooms = {
        name: rect
        for name, rect in rooms.items()
        if not any(rect.grown(-4).holds(spots[p]) for p in below if p not in named[name])
        and (walls.grown(4).holds(rect.centre) or (loft and name == "attic"))
    }
    if rooms.keys() <= {"attic"} and (loft or not rooms):
        rooms |= _quarters(walls, pitch)
    lowest = max(pixels.imag.max() + pitch.imag / 2 + _LAWN, walls.bottom + _FRONT_GARDEN)
    height = min(round((lowest + STRIP_HEIGHT) / 2) * 2, MOST_HEIGHT)
    least = min(pitch.real, pitch.imag)
    bends = _bends(house, spots, least)
    return Plan(height, least, spots, bends, walls, rooms, rooms.get("attic") if loft else None)


def distances(points: Points, start: Point, end: Point) -> NDArray[np.float64]:
    """How far each point is from a straight stretch."""
    if start == end:
        return np.abs(points - start)
    share = np.clip(((points - start) / (end - start)).real, 0, 1)
    gaps: NDArray[np.float64] = np.abs(points - start - share * (end - start))
    return gaps


def _quarters(walls: Rect, pitch: Point) -> dict[str, Rect]:
    """Rooms for a house that names none, parted between its rows and columns."""
    x = walls.left + round(walls.width / pitch.real) // 2 * pitch.real
    y = walls.top + round(walls.height / pitch.imag) // 2 * pitch.imag
    rooms = {
        "bedroom": walls._replace(right=x, bottom=y),
        "nursery": walls._replace(left=x, bottom=y),
        "parlour": walls._replace(right=x, top=y),
        "kitchen": walls._replace(left=x, top=y),
    }
    return {name: room for name, room in rooms.items() if room.width and room.height}


def _on_grid(points: Points) -> tuple[Points, bool]:
    """Neighbours about 1 apart, from the origin on. Also whether the layout had to be folded."""
    points = _cornered(points)
    extent = max(points.real.max(), points.imag.max())
    gaps = np.abs(points[:, None] - points) + np.diag([np.inf] * len(points))
    usual = float(np.median(gaps.min(axis=1)))
    if usual * (WIDTH - 2 * _MARGIN) <= max(extent * _LEAST_PITCH, 1e-200):
        return _folded(points), True
    return _cornered(_eased(points / usual)), False


def _cornered(points: Points) -> Points:
    return points - complex(points.real.min(), points.imag.min())


def _folded(points: Points) -> Points:
    """Fields too crowded to see where they lie wind to and fro, in reading order."""
    columns = math.ceil(math.sqrt(len(points) * 1.2))
    row, column = np.divmod(np.argsort(np.lexsort((points.real, points.imag))), columns)
    folded: Points = np.where(row % 2, columns - 1 - column, column) + 1j * row
    return folded


def _eased(points: Points) -> Points:
    """Pushes apart the few fields that would overlap."""
    # A nudge, so that two fields on one point know which way to part.
    nudge = np.arange(len(points)) * (1e-6 + 1e-6j)
    for _ in range(30):
        ways = (points + nudge)[:, None] - (points + nudge)
        gaps = np.abs(ways) + np.eye(len(points))
        if gaps.min() > 0.75:
            break
        points = points + (ways / gaps * np.clip(0.85 - gaps, 0, None)).sum(axis=1) / 3
    return points


def _pitch(points: Points, roof: float) -> Point:
    across = (WIDTH - 2 * _MARGIN) / (points.real.max() + 1)
    down = (MOST_HEIGHT - roof - _LAWN - STRIP_HEIGHT) / (points.imag.max() + 1)
    least = min(across, down, _WIDEST_PITCH)
    return complex(min(across, least * _MOST_STRETCH), min(down, least * 1.15))


def _bends(
    house: House, spots: Mapping[FieldId, Point], pitch: float
) -> dict[tuple[FieldId, FieldId], Point]:
    pairs, points = joined(house), np.array(list(spots.values()))
    bends = {}
    for origin, target in pairs if len(pairs) <= MOST_WAYS else ():
        start, end = spots[origin], spots[target]
        if start != end and (distances(points, start, end) < pitch * 0.33).sum() > 2:
            aside = (end - start) / abs(end - start) * 1j * pitch
            handles = [(start + end) / 2 + aside * way for way in (1.05, -1.05)]
            bends[origin, target] = min(handles, key=lambda h: abs(h - complex(points.mean())))
    return bends
