"""Reads a sky from a board file's data, and finds every fault in it."""

from collections.abc import Iterator
from itertools import combinations
from typing import Annotated

from pydantic import Field

from engine.faults import Fault, Invalid, fault, refuse
from engine.rally.board import HEADINGS, TREASURES, Cell, Sky, turned
from engine.reading import (
    LONGEST_NAME,
    Data,
    Section,
    Text,
    Word,
    as_source,
    check_shape,
    in_latin,
    lift_strays,
    too_long,
    twice,
    unknown,
)

LONGEST_SIDE = 12
LONGEST_CARD = 24
_Four = Field(min_length=4, max_length=4)


class _Castles(Section):
    lamp: Word
    ring: Word
    crown: Word
    pearl: Word


class _SkyFile(Section):
    game: Word
    name: Text
    size: Annotated[list[int], Field(min_length=2, max_length=2)]
    starts: Annotated[list[Word], _Four]
    castles: _Castles
    cards: Annotated[list[Word], Field(min_length=5, max_length=5)]
    orders: Annotated[list[Annotated[list[Word], _Four]], _Four]
    pockets: int


class CellReader:
    """Turns names into cells, and keeps a fault for each that is not on the board."""

    def __init__(self, columns: int, rows: int) -> None:
        self._last = Cell(columns - 1, rows - 1)
        self.faults: list[Fault] = []

    def __call__(self, where: str, name: str) -> Cell:
        cell = Cell.named(in_latin(name))
        if cell and cell.column <= self._last.column and 0 <= cell.row <= self._last.row:
            return cell
        self.faults.append(fault("unknown-cell", where=where, value=name, last=self._last))
        return Cell(-1, -len(self.faults))


def treasure_faults(where: str, order: tuple[str, ...]) -> Iterator[Fault]:
    yield from (unknown(where, name, TREASURES) for name in order if name not in TREASURES)
    yield from twice(where, order)


def parse_sky(data: Data, *, strict: bool) -> Sky:
    file = check_shape(_SkyFile, lift_strays(_SkyFile, data) if strict else data)
    if not all(2 <= side <= LONGEST_SIDE for side in file.size):
        raise Invalid(fault("sky-size", limit=LONGEST_SIDE))
    if not 0 <= file.pockets <= LONGEST_SIDE**2:
        raise Invalid(fault("pockets-count", limit=file.size[0] * (file.size[1] - 1)))
    cell = CellReader(*file.size)
    starts = tuple(cell("starts", name) for name in file.starts)
    castles = {name: cell(f"castles.{name}", getattr(file.castles, name)) for name in TREASURES}
    cards = tuple(card.upper().replace(" ", "") for card in file.cards)
    tidy = {
        "game": file.game,
        "name": file.name,
        "size": file.size,
        "starts": [str(start) for start in starts],
        "castles": {name: str(at) for name, at in castles.items()},
        "cards": cards,
        "orders": file.orders,
        "pockets": file.pockets,
    }
    sky = Sky(
        source=as_source(tidy),
        name=file.name,
        columns=file.size[0],
        rows=file.size[1],
        starts=starts,
        castles=castles,
        cards=cards,
        orders=tuple(tuple(order) for order in file.orders),
        pockets=file.pockets,
    )
    unreadable = [*cell.faults, *_spelling_faults(sky)]
    refuse([*unreadable, *_listing_faults(sky, strict), *([] if unreadable else _flying(sky))])
    return sky


def _spelling_faults(sky: Sky) -> Iterator[Fault]:
    for card in sky.cards:
        if not 0 < len(card) <= LONGEST_CARD or not set(card) <= set(HEADINGS):
            yield fault("card-spelling", card=card, limit=LONGEST_CARD)


def _listing_faults(sky: Sky, strict: bool) -> Iterator[Fault]:
    if strict:
        yield from too_long("name", sky.name, LONGEST_NAME)
    yield from twice("starts", [str(cell) for cell in sky.starts])
    yield from twice("castles", [str(cell) for cell in sky.castles.values()])
    for number, order in enumerate(sky.orders, 1):
        yield from treasure_faults(f"orders[{number}]", order)
    yield from twice("orders", [" ".join(order) for order in sky.orders])
    for first, second in combinations(sky.cards, 2):
        if second in turned(first):
            yield fault("cards-alike", first=first, second=second)
    if sky.pockets > len(sky.pocket_cells):
        yield fault("pockets-count", limit=len(sky.pocket_cells))
    for name, cell in sky.castles.items():
        if strict and cell in sky.starts:
            yield fault("castle-on-start", treasure=name, cell=cell)


def _flying(sky: Sky) -> Iterator[Fault]:
    fitting = {path for flights in sky.lone_flights.values() for path in flights}
    for card in sky.cards:
        if fitting.isdisjoint(turned(card)):
            yield fault("card-too-long", card=card)
    for name in sky.castles_out_of_reach():
        yield fault("castle-unreachable", treasure=name, cell=sky.castles[name])
