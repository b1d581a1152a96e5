"""A lone child's chance against a perfect Witch, by value iteration with the brooms frozen.

A flight really takes its broom along. Leaving that out shrinks the game to one small table for
each set of keys, which is solved again whenever a broom has moved.
"""

from dataclasses import dataclass
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from engine.game import Seat
from engine.gingerbread.board import FieldId
from engine.gingerbread.chart import Chart, Grid

_CACHE_BYTES = 16 * 2**20
_ENTRY_BYTES = 1024
_KEY_SETS = 8
# What one choice may cost, in the units of `Rolls.work`.
_WORK = 800_000_000
_MOST_SWEEPS = 120
_SETTLED = 2e-4
# A later escape is worth a little less, so a child that is safe still gets on with it.
_HASTE = np.float32(0.999)


@dataclass(frozen=True, slots=True)
class Chances:
    """The chance of escape with one set of keys. Tables go by [child's field, Witch's field]."""

    child_next: Grid
    witch_next: Grid
    on_broom: Grid
    """By the Witch's field, for a child that may now fly."""

    def size(self) -> int:
        return self.child_next.nbytes + self.witch_next.nbytes + self.on_broom.nbytes + _ENTRY_BYTES


def affordable_layouts(chart: Chart) -> int:
    """For how many layouts of the brooms one choice may solve the house."""
    return _affordable_sweeps(chart) // _MOST_SWEEPS


def _affordable_sweeps(chart: Chart) -> int:
    return _WORK // (_KEY_SETS * (chart.fleeing.work + chart.witch.work))


@cached(
    LRUCache(_CACHE_BYTES, getsizeof=Chances.size),
    key=lambda chart, brooms, keys, spared: (chart.digest, brooms, keys, spared),
    lock=Lock(),
)
def solve(
    chart: Chart, brooms: tuple[FieldId, ...], keys: frozenset[FieldId], spared: Seat | None
) -> Chances:
    """`spared` names the child, if a catch would only send her back."""
    fields = len(chart.number)
    beyond = {
        chart.number[key]: solve(chart, brooms, keys | {key}, spared)
        for key in chart.house.keys
        if key not in keys
    }
    rolls = chart.seeking if beyond else chart.fleeing
    landings = np.flatnonzero(chart.inside) if beyond else np.arange(fields)
    has_broom = chart.marks(brooms)
    plain_brooms = np.array([at for at in np.flatnonzero(has_broom) if at not in beyond], dtype=int)
    pounced_on, blundered = _after_a_catch(chart, brooms, keys, spared) if spared else (0, 0)

    worth = np.ones((2 * fields + 1, fields), dtype=np.float32)
    witch_worth = np.empty((2 * fields, fields), dtype=np.float32)
    landing, waiting = worth[:fields], worth[fields:-1]
    child_next = _first_guess(chart, keys)
    for _ in range(min(_MOST_SWEEPS, max(2, _affordable_sweeps(chart)))):
        witch_worth[:fields] = witch_worth[fields:] = child_next.T
        waiting[:] = _caught_when_met(chart.witch.expect(witch_worth, np.minimum)).T
        landing[:] = waiting
        for key, chances in beyond.items():
            landing[key] = chances.witch_next[key]
        on_broom = landing.take(landings, axis=0).max(axis=0)
        landing[plain_brooms] = on_broom
        for key, chances in beyond.items():
            if has_broom[key]:
                landing[key] = chances.on_broom
        _caught_when_met(landing, blundered)
        before = child_next
        child_next = _caught_when_met(rolls.expect(worth, np.maximum) * _HASTE, pounced_on)
        if np.abs(child_next - before).max() < _SETTLED:
            break
    return Chances(child_next, waiting.copy(), on_broom)


def _after_a_catch(
    chart: Chart, brooms: tuple[FieldId, ...], keys: frozenset[FieldId], child: Seat
) -> tuple[Grid, Grid]:
    """The chance that is left, by the field of the catch: if the Witch moved, and if the child."""
    last = solve(chart, brooms, keys, None)
    starts = [chart.number[chart.house.start_again(child, witch=at)] for at in chart.number]
    met = np.arange(len(starts))
    return last.child_next[starts, met], last.witch_next[starts, met]


def _first_guess(chart: Chart, keys: frozenset[FieldId]) -> Grid:
    """Nearer is better. In a huge house this shows the way where the sweeps do not reach."""
    away = chart.child_distance[:, chart.marks(chart.goals(keys))].min(axis=1)
    guess = (1 + len(keys)) / (8 + away / 4)
    return _caught_when_met(np.repeat(guess[:, None], len(guess), axis=1).astype(np.float32))


def _caught_when_met(table: Grid, chance_left: Grid | int = 0) -> Grid:
    table.flat[:: len(table) + 1] = chance_left
    return table
