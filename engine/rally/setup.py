"""Sets a race up: pockets, start circles and treasure cards, dealt or read from a record."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Annotated

from pydantic import Field

from engine.faults import Fault, Invalid, fault, refuse
from engine.game import Seat, Setup
from engine.rally.board import Cell, Sky, Treasure
from engine.rally.board_file import LONGEST_SIDE, CellReader, treasure_faults
from engine.rally.routes import Hazards, routes, strands
from engine.rally.rules import Position
from engine.reading import ByWord, Data, Section, Word, check_shape, twice, unknown

_TRIES_PER_COUNT = 4
_DEALS_PER_RIVAL = 5
# What moving a whole round earlier is worth, in turns: more than one, for the first push.
_HEAD_START = 1.4

_Deal = tuple[list[Cell], list[tuple[Treasure, ...]]]
FEWEST_TREASURES = 2


class _Layout(Section):
    pockets: Annotated[list[Word], Field(max_length=LONGEST_SIDE**2)]
    starts: ByWord[Word]
    orders: ByWord[Annotated[list[Word], Field(min_length=FEWEST_TREASURES, max_length=4)]]


def deal_layout(sky: Sky, seats: Sequence[Seat], treasures: int, rng: Random) -> Data:
    starts, orders = _even_deal(sky, len(seats), treasures, rng)
    return {
        "pockets": [str(cell) for cell in sorted(_lay_pockets(sky, rng))],
        "starts": {seat: str(cell) for seat, cell in zip(seats, starts, strict=True)},
        "orders": {seat: list(card) for seat, card in zip(seats, orders, strict=True)},
    }


def _even_deal(sky: Sky, players: int, treasures: int, rng: Random) -> _Deal:
    """Of several random deals, the one whose carpets would finish closest together.

    Moving first is worth most of a turn, so earlier seats get the longer routes. The pockets
    play no part in this, so the deal gives none of them away.
    """
    cards = [card[:treasures] for card in sky.orders]
    plans = {card: routes(sky, Hazards.on(sky, frozenset()), card) for card in cards}

    def spread(deal: _Deal) -> float:
        finish = [
            plans[card].turns(sky, start, sky.cards, at_rest=True) + _HEAD_START * place / players
            for place, (start, card) in enumerate(zip(*deal, strict=True))
        ]
        return max(finish) - min(finish)

    tries = range(_DEALS_PER_RIVAL ** (players - 1))
    deals = ((rng.sample(sky.starts, players), rng.sample(cards, players)) for _ in tries)
    return min(deals, key=spread)


def _lay_pockets(sky: Sky, rng: Random) -> frozenset[Cell]:
    """Every castle stays within reach, with fewer pockets if the board leaves no other way."""
    # Cards come back only when all are spent, which can strand a carpet that single cards would
    # not. Where an empty sky does that too, no choice of pockets is to blame.
    blameless = strands(sky, frozenset())
    count = sky.pockets
    while count:
        for _ in range(_TRIES_PER_COUNT):
            pockets = frozenset(rng.sample(sky.pocket_cells, count))
            if not sky.castles_out_of_reach(pockets) and (blameless or not strands(sky, pockets)):
                return pockets
        count = count * 4 // 5
    return frozenset()


def check_layout(sky: Sky, setup: Setup) -> Data:
    if not setup.seats:
        raise Invalid(fault("too-few", where="seats", limit=1))
    if not setup.layout:
        raise Invalid(fault("key-missing", where="setup"))
    file = check_shape(_Layout, setup.layout, within="setup")
    cell = CellReader(sky.columns, sky.rows)
    pockets = [cell("setup.pockets", name) for name in file.pockets]
    starts = {seat: cell(f"setup.starts.{seat}", name) for seat, name in file.starts.items()}
    faults = list(cell.faults)
    for where, given in (("setup.starts", starts), ("setup.orders", file.orders)):
        faults += [unknown(where, seat, setup.seats) for seat in given if seat not in setup.seats]
        faults += [
            fault("key-missing", where=f"{where}.{s}") for s in setup.seats if s not in given
        ]
    for seat, order in file.orders.items():
        faults += treasure_faults(f"setup.orders.{seat}", tuple(order))
    refuse([*faults, *_placing_faults(sky, pockets, starts)])
    return {
        "pockets": [str(pocket) for pocket in pockets],
        "starts": {seat: str(start) for seat, start in starts.items()},
        "orders": file.orders,
    }


def _placing_faults(sky: Sky, pockets: list[Cell], starts: Mapping[Seat, Cell]) -> Iterator[Fault]:
    yield from twice("setup.pockets", [str(pocket) for pocket in pockets])
    for pocket in pockets:
        if pocket in sky.castles.values():
            yield fault("pocket-on-castle", cell=pocket)
        elif pocket in sky.starts or pocket in starts.values():
            yield fault("pocket-on-start", cell=pocket)
        elif pocket.row == 0:
            yield fault("pocket-at-bottom", cell=pocket)
    holder: dict[Cell, Seat] = {}
    for seat, start in starts.items():
        if holder.setdefault(start, seat) != seat:
            yield fault("carpets-together", first=holder[start], second=seat, cell=start)


def starting_position(sky: Sky, setup: Setup) -> Position:
    cell, layout = CellReader(sky.columns, sky.rows), setup.layout
    return Position(
        sky=sky,
        seats=setup.seats,
        option=setup.options["sky"],
        orders={seat: tuple(layout["orders"][seat]) for seat in setup.seats},
        places={seat: cell("starts", layout["starts"][seat]) for seat in setup.seats},
        cards=dict.fromkeys(setup.seats, sky.cards),
        collected=dict.fromkeys(setup.seats, 0),
        turn=setup.seats[0],
        winners=(),
        turns=0,
        last=None,
        pockets=frozenset(cell("pockets", name) for name in layout["pockets"]),
        found=frozenset(),
    )
