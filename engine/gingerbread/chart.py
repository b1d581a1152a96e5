"""A house as arrays, so that a roll can be weighed for every field at once."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray

from engine.gingerbread.board import FieldId, House, Ways

Grid = NDArray[np.float32]
Marks = NDArray[np.bool_]

# One numpy call costs about as much as handling this many numbers.
_CALL = 4000


class Rolls:
    """The choices that each roll gives one kind of piece on each field.

    With `n` fields, choice `i` lands on field `i`, choice `n + i` waits on it, and choice `2n`
    leaves by the Finish.
    """

    def __init__(self, leads: Marks) -> None:
        """`leads[colour, origin, target]` marks the destinations; the last target is the Finish."""
        self.leads = leads
        fields = leads.shape[1]
        choice = np.append(np.arange(fields), 2 * fields)
        menus = [
            [tuple(choice[row].tolist()) or (fields + origin,) for origin, row in enumerate(rows)]
            for rows in leads
        ]
        # Neighbouring fields mostly share their destinations, so each menu is weighed once.
        distinct = sorted({menu for row in menus for menu in row}, key=lambda m: (-len(m), m))
        number = {menu: index for index, menu in enumerate(distinct)}
        self._menu_of = np.array([[number[menu] for menu in row] for row in menus])
        self._columns = [
            np.array([menu[place] for menu in distinct if len(menu) > place])
            for place in range(len(distinct[0]))
        ]
        rows = sum(map(len, distinct)) + self._menu_of.size
        self.work: int = rows * fields + 2 * _CALL * len(self._columns)

    def expect(self, worth: Grid, better: np.ufunc) -> Grid:
        """For each field, the `better` of the choices' rows in `worth`, averaged over the rolls."""
        best = worth.take(self._columns[0], axis=0)
        for column in self._columns[1:]:
            longer = best[: len(column)]
            better(longer, worth.take(column, axis=0), out=longer)
        total: Grid = best.take(self._menu_of, axis=0).sum(axis=0)
        return total / np.float32(len(self._menu_of))


class Chart:
    def __init__(self, house: House) -> None:
        self.house = house
        self.digest = sha256(house.source.encode(errors="replace")).digest()
        self.number = {place: index for index, place in enumerate(house.fields)}
        self.inside = ~self.marks(house.lane)
        child_ways, witch_ways = self._joins(house.child_ways), self._joins(house.witch_ways)
        self.child_distance, self.witch_distance = _distances(child_ways), _distances(witch_ways)
        self.witch = self._rolls(witch_ways)
        self.seeking = self._rolls(child_ways & np.append(self.inside, False))
        child_ways[self.number[house.door], -1] = True
        self.fleeing = self._rolls(child_ways)

    def marks(self, places: Iterable[FieldId]) -> Marks:
        marked = np.zeros(len(self.number), dtype=bool)
        marked[[self.number[place] for place in places]] = True
        return marked

    def goals(self, keys: Collection[FieldId]) -> list[FieldId]:
        """What a child with these keys needs next: the other keys, or else the door."""
        return [key for key in self.house.keys if key not in keys] or [self.house.door]

    def way_to(self, origin: FieldId, targets: Iterable[FieldId], *, witch: bool = False) -> int:
        """How many fields away the nearest target is."""
        row = (self.witch_distance if witch else self.child_distance)[self.number[origin]]
        return int(min(row[self.number[target]] for target in targets))

    def catching_rolls(self, witch: FieldId, targets: Iterable[FieldId]) -> int:
        """How many faces of the die take the Witch to one of `targets`."""
        leads = self.witch.leads[:, self.number[witch], [self.number[place] for place in targets]]
        return int(leads.any(axis=1).sum())

    def _joins(self, ways: Ways) -> Marks:
        joins = np.zeros((len(ways), len(ways) + 1), dtype=bool)
        for origin, ahead in ways.items():
            joins[self.number[origin], :-1] = self.marks(ahead)
        return joins

    def _rolls(self, joins: Marks) -> Rolls:
        """`House.destinations` for all origins together: one by one, a big house takes seconds."""
        leads = []
        for colour in self.house.colours:
            stops = [field.colour == colour for field in self.house.fields.values()]
            reached = joins.copy()
            for via in np.flatnonzero(np.logical_not(stops)):
                reached |= reached[:, via, None] & reached[via]
            np.fill_diagonal(reached, False)
            leads.append(reached & np.array([*stops, colour in self.house.finish_colours]))
        return Rolls(np.array(leads))


def _distances(joins: Marks) -> NDArray[np.int16]:
    """Fields that cannot be reached count as further away than any that can."""
    away = np.where(joins[:, :-1], 1, len(joins)).astype(np.int16)
    np.fill_diagonal(away, 0)
    for via in range(len(away)):
        np.minimum(away, away[:, via, None] + away[via], out=away)
    return away


@lru_cache(maxsize=8)
def chart_of(house: House) -> Chart:
    return Chart(house)
