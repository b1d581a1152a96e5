"""Spreads a house's fields over the room that a picture has for them."""

import math

import numpy as np
from numpy.typing import NDArray

from engine.gingerbread.board import FINISH, FieldId, House
from renderers.geometry import Point

Points = NDArray[np.complex128]

# In pixels. Only a house that would be cramped in the usual depth gets more.
_BREADTH, _USUAL_DEPTH, _MOST_DEPTH = 932, 636, 776
_WIDEST_PITCH, _AMPLE_PITCH, _CRAMPED_PITCH, _LEAST_PITCH = 150, 100, 80, 36
_MOST_STRETCH = 1.3
_WORTH_A_CHANGE = 1.2
_MOST_LONG_WAYS = 0.15


def joined(house: House) -> list[tuple[FieldId, FieldId]]:
    return [*house.paths, *house.arrows, (house.door, FINISH)]


def on_grid(house: House) -> tuple[Points, bool]:
    """The fields and then the Finish, neighbours about 1 apart. Also whether as the board says.

    A cramped house without rooms is turned, or wound anew if it is little more than one track.
    """
    given = [*(field.at for field in house.fields.values()), house.finish_at]
    points = _cornered(np.array([complex(*at) for at in given]))
    extent = max(points.real.max(), points.imag.max())
    gaps = np.abs(points[:, None] - points) + np.diag([np.inf] * len(points))
    usual = float(np.median(gaps.min(axis=1)))
    if usual * _BREADTH <= max(extent * _LEAST_PITCH, 1e-200):
        return _wound(house), False
    best = own = _cornered(_eased(points / usual))
    if not house.rooms:
        wound = _wound(house)
        for other in (own.conj() * 1j, *([wound] if _is_tidy(house, wound) else [])):
            if _least(best) < _CRAMPED_PITCH and _least(other) > _least(best) * _WORTH_A_CHANGE:
                best = other
    return (_wound(house), False) if _least(best) < _LEAST_PITCH else (best, best is own)


def pitch_of(points: Points) -> Point:
    """The pixels from column to column, and from row to row."""
    across, rows = _BREADTH / (points.real.max() + 1), points.imag.max() + 1
    down = max(_USUAL_DEPTH / rows, min(_MOST_DEPTH / rows, _AMPLE_PITCH))
    least = min(across, down, _WIDEST_PITCH)
    return complex(min(across, least * _MOST_STRETCH), min(down, least * 1.15))


def _least(points: Points) -> float:
    pitch = pitch_of(points)
    return min(pitch.real, pitch.imag)


def _cornered(points: Points) -> Points:
    return points - complex(points.real.min(), points.imag.min())


def _wound(house: House) -> Points:
    """To and fro in rows, in the order of a walk through the house."""
    turn_of = {place: turn for turn, place in enumerate(_walk(house))}
    turns = np.array([*map(turn_of.__getitem__, house.fields), len(turn_of)])

    def in_rows_of(columns: int) -> Points:
        row, column = np.divmod(turns, columns)
        wound: Points = np.where(row % 2, columns - 1 - column, column) + 1j * row
        return wound

    square = math.isqrt(len(turns))
    return max(map(in_rows_of, range(square, 2 * square)), key=_least)


def _walk(house: House) -> list[FieldId]:
    """Depth first, from the far end to the door, with each side track where it branches off."""
    away = house.distances(house.door, witch=True)

    def nearest_first(places: tuple[FieldId, ...]) -> list[FieldId]:
        return sorted(places, key=lambda place: away.get(place, len(away)))

    walked: dict[FieldId, None] = {}
    ahead = nearest_first(tuple(house.fields))
    while ahead:
        if (place := ahead.pop()) not in walked:
            walked[place] = None
            ahead += nearest_first(house.witch_ways[place])
    return list(walked)


def _is_tidy(house: House, points: Points) -> bool:
    spots = dict(zip((*house.fields, FINISH), points.tolist(), strict=True))
    long = [abs(spots[origin] - spots[target]) > 1.5 for origin, target in joined(house)]
    return sum(long) <= len(long) * _MOST_LONG_WAYS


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
