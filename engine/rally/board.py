"""A sky: its cells, castles and flight cards."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

Path = str
"""Steps `U`, `R`, `D`, `L`. A card is the path that the board file spells."""
Treasure = str

TREASURES = ("lamp", "ring", "crown", "pearl")
CARPETS = ("red", "blue", "green", "yellow")
HEADINGS = {"U": (0, 1), "R": (1, 0), "D": (0, -1), "L": (-1, 0)}
_QUARTER_TURN = str.maketrans("URDL", "RDLU")


class Cell(NamedTuple):
    """Counted from the bottom left: `Cell(0, 0)` is a1."""

    column: int
    row: int

    @classmethod
    def named(cls, name: str) -> Self | None:
        match = re.fullmatch(r"([a-z]) ?([0-9]{1,2})", name)
        return cls(ord(match[1]) - ord("a"), int(match[2]) - 1) if match else None

    def toward(self, heading: str) -> "Cell":
        right, up = HEADINGS[heading]
        return Cell(self.column + right, self.row + up)

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"


def turned(card: Path) -> tuple[Path, ...]:
    """A card turned four ways, never mirrored.

    >>> turned("UR")
    ('UR', 'RD', 'DL', 'LU')
    """
    paths = [card]
    for _ in range(3):
        paths.append(paths[-1].translate(_QUARTER_TURN))
    return tuple(paths)


@lru_cache(4096)
def trace(origin: Cell, path: Path) -> tuple[Cell, ...]:
    """The cells of a flight, with both its ends."""
    cells = [origin]
    for heading in path:
        cells.append(cells[-1].toward(heading))
    return tuple(cells)


@dataclass(frozen=True)
class Sky:
    source: str = field(repr=False)
    name: str = field(compare=False)
    columns: int = field(compare=False)
    rows: int = field(compare=False)
    starts: tuple[Cell, ...] = field(compare=False)
    castles: Mapping[Treasure, Cell] = field(compare=False)
    cards: tuple[Path, ...] = field(compare=False)
    orders: tuple[tuple[Treasure, ...], ...] = field(compare=False)
    pockets: int = field(compare=False)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.column < self.columns and 0 <= cell.row < self.rows

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(Cell(c, r) for r in range(self.rows) for c in range(self.columns))

    @cached_property
    def pocket_cells(self) -> tuple[Cell, ...]:
        """A pocket is never a castle, a start circle or in the bottom row."""
        firm = {*self.starts, *self.castles.values()}
        return tuple(cell for cell in self.cells if cell.row > 0 and cell not in firm)

    @cached_property
    def card_of(self) -> Mapping[Path, Path]:
        """Each path that can be flown, with its card."""
        return {path: card for card in self.cards for path in turned(card)}

    @cached_property
    def lone_flights(self) -> Mapping[Cell, Mapping[Path, Cell]]:
        """Where each path that stays on the board ends, with no other carpet about."""
        return {
            cell: {
                path: cells[-1]
                for path in self.card_of
                if all(map(self.holds, cells := trace(cell, path)))
            }
            for cell in self.cells
        }

    def castles_out_of_reach(self, pockets: Collection[Cell] = ()) -> list[Treasure]:
        """The castles that the cards cannot reach from some cell that a carpet can get to."""
        onward: dict[Cell, set[Cell]] = {cell: set() for cell in self.cells}
        back: dict[Cell, set[Cell]] = {cell: set() for cell in self.cells}
        for cell, flights in self.lone_flights.items():
            for end in flights.values():
                while end in pockets:
                    end = end.toward("D")
                onward[cell].add(end)
                back[end].add(cell)
        visited = _reach(self.starts, onward)
        return [name for name, at in self.castles.items() if not visited <= _reach([at], back)]


def _reach(origins: Iterable[Cell], ways: Mapping[Cell, set[Cell]]) -> set[Cell]:
    reached, edge = set(origins), set(origins)
    while edge:
        edge = {ahead for cell in edge for ahead in ways[cell]} - reached
        reached |= edge
    return reached
