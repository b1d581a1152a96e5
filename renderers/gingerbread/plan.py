"""Where a house's fields, ways, rooms and walls lie in the picture."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.gingerbread.board import FINISH, FieldId, House
from renderers.geometry import Outline, Point, Rect, curve
from renderers.gingerbread.grid import Points, joined, on_grid, pitch_of
from renderers.stage import MOST_HEIGHT, WIDTH

BAND = 192
"""The height of the roof, across which the die and the players are shown."""
MOST_WAYS = 600
"""More than these are a tangle that no picture can show, and are drawn as a plain web."""
_EAVES, _LAWN = 12, 20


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
        return self.pitch * 0.56

    @property
    def piece_size(self) -> float:
        return max(64, self.pitch * 1.04)

    def way(self, origin: FieldId, target: FieldId) -> Outline:
        start, end = self.spots[origin], self.spots[target]
        bend = self.bends.get((origin, target), self.bends.get((target, origin)))
        return [start, end] if bend is None else curve(start, bend, end)


def lay_out(house: House) -> Plan:
    places = [*house.fields, FINISH]
    points, is_as_given = on_grid(house)
    named = dict(house.rooms) if is_as_given else {}
    garden, loft = named.pop("garden", ()), named.get("attic", ())
    rows = dict(zip(places, points.imag, strict=True))
    below = [place for place in house.fields if place not in (*garden, *loft)]
    if not below or any(rows[p] > min(rows[q] for q in below) - 0.7 for p in loft):
        below, loft = [place for place in house.fields if place not in garden] or places, ()

    pitch = pitch_of(points)
    top = BAND + _EAVES + pitch.imag / 2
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
    height = min(round((pixels.imag.max() + pitch.imag / 2 + _LAWN) / 2) * 2, MOST_HEIGHT)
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
