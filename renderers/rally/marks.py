"""The letters that tie the cells where flights end to a message's buttons."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import groupby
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
    """A mark for each legal flight, in reading order. Flights to one cell share its letter."""
    if sight.turn is None:
        return []
    paths = (step.removeprefix("fly ") for step in sight.legal() if step.startswith("fly "))
    routes = {path: trace(sight.places[sight.turn], path) for path in paths}
    ends = sorted({cells[-1] for cells in routes.values()}, key=lambda c: (-c.row, c.column))
    signs = dict(zip(ends, ascii_uppercase, strict=False))
    imagined, carpets = sight.imagine(), set(sight.places.values())
    eventful = {*sight.known_pockets, *sight.sky.castles.values()}
    found = []
    for path, cells in routes.items():
        mark = Mark(signs[cells[-1]], path, cells)
        # Most flights meet nothing, and need not be played through.
        is_plain = mark.cell not in eventful and carpets.isdisjoint(cells[1:])
        found.append(mark if is_plain else _tried(imagined, mark))
    return sorted(found, key=lambda mark: mark.sign)


def paged(sight: Sight) -> list[list[Mark]]:
    """Eight letters to a page. They go by the alphabet, so that their page is no hint."""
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
