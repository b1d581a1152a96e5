"""The letters that tie the cells where flights end to a message's buttons."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import groupby
from math import dist
from string import ascii_uppercase

from engine.game import Seat, Step
from engine.rally.board import Cell, Path, Treasure, trace
from engine.rally.rules import Position, Shift, Sight
from renderers.latest import kept_for_the_latest

MOST_LETTERS = 8


@dataclass(frozen=True, slots=True)
class Mark:
    """A flight, and what it would do as far as the known pockets tell."""

    sign: str
    path: Path
    cells: tuple[Cell, ...]
    pushed: tuple[Seat, ...] = ()
    fall: Shift | None = None
    prize: Treasure | None = None

    @property
    def step(self) -> Step:
        return f"fly {self.path}"

    @property
    def cell(self) -> Cell:
        return self.cells[-1]


@kept_for_the_latest
def marks(sight: Sight) -> list[Mark]:
    """A mark for each legal flight, by letter. Flights to one cell share its letter."""
    if sight.turn is None:
        return []
    paths = (step.removeprefix("fly ") for step in sight.legal() if step.startswith("fly "))
    routes = {path: trace(sight.places[sight.turn], path) for path in paths}
    imagined, carpets = sight.imagine(), set(sight.places.values())
    eventful = {*sight.known_pockets, *sight.sky.castles.values()}
    found = []
    for path, cells in routes.items():
        mark = Mark("", path, cells)
        # Most flights meet nothing, and need not be played through.
        is_plain = mark.cell not in eventful and carpets.isdisjoint(cells[1:])
        found.append(mark if is_plain else _tried(imagined, mark))
    signs = dict(zip(_lettered(sight, found), ascii_uppercase, strict=False))
    return sorted((replace(m, sign=signs[m.cell]) for m in found), key=lambda mark: mark.sign)


def _lettered(sight: Sight, flights: list[Mark]) -> list[Cell]:
    """The first page has the cells nearest the treasure, so that most turns stay one tap.

    Each part is in reading order, which is no hint.
    """
    treasure = sight.wanted(sight.turn or "")
    goal = sight.sky.castles[treasure] if treasure else Cell(0, 0)
    prizes = {mark.cell for mark in flights if mark.prize}

    def reading_order(cell: Cell) -> tuple[int, int]:
        return -cell.row, cell.column

    cells = sorted({mark.cell for mark in flights}, key=reading_order)
    cells.sort(key=lambda cell: (cell not in prizes, dist(cell, goal)))
    parts = cells[:MOST_LETTERS], cells[MOST_LETTERS:]
    return [cell for part in parts for cell in sorted(part, key=reading_order)]


def paged(sight: Sight) -> list[list[Mark]]:
    pages = groupby(marks(sight), lambda mark: ascii_uppercase.index(mark.sign) // MOST_LETTERS)
    return [list(page) for _, page in pages] or [[]]


def on_show(sight: Sight, shown: Collection[Step]) -> list[Mark]:
    """Those of these steps, or else the first page."""
    return [mark for mark in marks(sight) if mark.step in shown] if shown else paged(sight)[0]


def _tried(imagined: Position, mark: Mark) -> Mark:
    flight = imagined.after(mark.step).last
    assert flight is not None
    return replace(
        mark,
        pushed=tuple(push.seat for push in flight.pushes),
        fall=next((fall for fall in flight.falls if fall.seat == flight.seat), None),
        prize=dict(flight.finds).get(flight.seat),
    )
