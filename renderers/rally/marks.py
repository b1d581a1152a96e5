"""The letters that tie the cells where flights end to a message's buttons."""

from dataclasses import dataclass
from string import ascii_uppercase

from engine.game import Step
from engine.rally.board import Cell, trace
from engine.rally.rules import Sight


@dataclass(frozen=True, slots=True)
class Mark:
    sign: str
    step: Step
    cell: Cell


def marks(sight: Sight) -> list[Mark]:
    """A mark for each legal flight, in reading order. Flights to one cell share its letter."""
    if sight.turn is None:
        return []
    origin = sight.places[sight.turn]
    flights = (step for step in sight.legal() if step.startswith("fly "))
    ends = {step: trace(origin, step.removeprefix("fly "))[-1] for step in flights}
    cells = sorted(set(ends.values()), key=lambda cell: (-cell.row, cell.column))
    signs = dict(zip(cells, ascii_uppercase, strict=False))
    return sorted((Mark(signs[c], step, c) for step, c in ends.items()), key=lambda m: m.sign)
