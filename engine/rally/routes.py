"""How many turns a lone carpet needs for its treasures, from any cell and with any hand."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from engine.rally.board import Cell, Path, Sky, Treasure, turned

Table = NDArray[np.float64]

_CACHE_BYTES = 16 * 2**20
_ENTRY_BYTES = 2048
_MOST_SWEEPS = 120
_SETTLED = 0.005
# Beyond this risk every cell looks hopeless, and none better than another.
_MOST_RISK = 0.5

# A hand is a number with one bit for each face-up card.
_CARDS = np.arange(5)[:, None]
_HANDS = np.arange(32)
_HOLDS = (_HANDS >> _CARDS & 1).astype(bool)
_REST = _HANDS & ~(1 << _CARDS)
_HAND_AFTER = np.where(_REST, _REST, _HANDS[-1])


@dataclass(frozen=True, slots=True)
class Hazards:
    """The pockets that a player knows of, and the chance of one in any cell that could hide it."""

    known: frozenset[Cell]
    risk: float

    @classmethod
    def on(cls, sky: Sky, known: frozenset[Cell]) -> "Hazards":
        hidden, places = sky.pockets - len(known), len(sky.pocket_cells) - len(known)
        return cls(known, min(hidden / places, _MOST_RISK) if 0 < hidden <= places else 0.0)


@dataclass(frozen=True, slots=True)
class Routes:
    """Expected turns by [cell, hand]: at rest on a cell, and on arriving there before any fall."""

    resting: Table
    arriving: Table

    def turns(self, sky: Sky, cell: Cell, hand: Collection[Path], *, at_rest: bool) -> float:
        table = self.resting if at_rest else self.arriving
        bits = sum(1 << sky.cards.index(card) for card in hand)
        return float(table[_number(sky, cell), bits])

    def size(self) -> int:
        return self.resting.nbytes + self.arriving.nbytes + _ENTRY_BYTES


@cached(
    LRUCache(_CACHE_BYTES, getsizeof=Routes.size),
    key=lambda sky, hazards, treasures: (sky.source, hazards, treasures),
    lock=Lock(),
)
def routes(sky: Sky, hazards: Hazards, treasures: tuple[Treasure, ...]) -> Routes:
    """The quickest way to collect `treasures` in order, by value iteration."""
    shape = (len(sky.cells), len(_HANDS))
    if not treasures:
        return Routes(np.zeros(shape), np.zeros(shape))
    castle = _number(sky, sky.castles[treasures[0]])
    onward = routes(sky, hazards, treasures[1:]).resting[castle]
    ends, playable = _flights(sky)
    drops = _drops(sky, hazards)

    def arrive(resting: Table) -> Table:
        collecting = resting.copy()
        collecting[castle] = onward
        return (drops @ collecting.reshape(sky.columns, sky.rows, -1)).reshape(shape)

    resting = np.full(shape, onward.min())
    for _ in range(_MOST_SWEEPS):
        by_card = arrive(resting).take(ends, axis=0).min(axis=0)
        by_card = by_card[_CARDS, :, _HAND_AFTER]
        before, resting = resting, 1 + (by_card + playable).min(axis=0).T
        if (resting - before).max() < _SETTLED:
            break
    # Rounded, so that routes of equal length tie on every processor.
    return Routes(resting.round(6), arrive(resting).round(6))


def strands(sky: Sky, pockets: frozenset[Cell]) -> bool:
    """Whether a lone carpet on some firm cell, with some hand, can never get to some castle."""
    firm = [_number(sky, cell) for cell in sky.cells if cell not in pockets]
    plans = (routes(sky, Hazards(pockets, 0.0), (treasure,)) for treasure in sky.castles)
    return any(plan.resting[firm].max() >= _MOST_SWEEPS for plan in plans)


def _number(sky: Sky, cell: Cell) -> int:
    return cell.column * sky.rows + cell.row


@lru_cache(maxsize=8)
def _flights(sky: Sky) -> tuple[NDArray[np.intp], Table]:
    """The end of each flight, by [turn of the card, card, cell], and what may be played.

    The second table goes by [card, hand, cell] and is 0 where the card may be played, else
    infinite. A card that does not fit ends where it began, and is played only when no other fits.
    """
    ends = np.empty((4, len(sky.cards), len(sky.cells)), dtype=np.intp)
    fits = np.zeros(ends.shape[1:], dtype=bool)
    for cell, flights in sky.lone_flights.items():
        for index, card in enumerate(sky.cards):
            reached = [_number(sky, flights[path]) for path in turned(card) if path in flights]
            here = _number(sky, cell)
            ends[:, index, here] = np.resize(reached or [here], 4)
            fits[index, here] = bool(reached)
    flyable = _HOLDS[:, :, None] & fits[:, None, :]
    playable = np.where(flyable.any(axis=0), flyable, _HOLDS[:, :, None])
    # The empty hand never occurs. Giving it the full one's choices keeps its entries finite.
    playable[:, 0] = playable[:, -1]
    return ends, np.where(playable, 0.0, np.inf)


@lru_cache(maxsize=64)
def _drops(sky: Sky, hazards: Hazards) -> Table:
    """By [column, row of arrival, row of rest]: the chance that a carpet ends up there."""
    pocket = np.zeros((sky.columns, sky.rows))
    for cell in sky.pocket_cells:
        pocket[cell] = 1 if cell in hazards.known else hazards.risk
    drops = np.zeros((sky.columns, sky.rows, sky.rows))
    for row in range(sky.rows):
        drops[:, row] = pocket[:, row, None] * drops[:, row - 1]
        drops[:, row, row] = 1 - pocket[:, row]
    return drops
