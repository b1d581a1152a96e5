"""A pilot who reads only the signs on the buttons. A test holds this against the real ones."""

from math import dist

from engine.game import Step
from engine.rally.rules import Sight

_CELLS_ON_A_PAGE = 8


def tempting(sight: Sight) -> list[Step]:
    """A lone carpet's flights to the treasure, or else those near it that end in no pocket."""
    seat, legal = sight.seats[0], sight.legal()
    treasure = sight.wanted(seat)
    assert treasure is not None
    castle, flights = sight.sky.castles[treasure], sight.sky.lone_flights[sight.places[seat]]
    ends = {step: flights[step.removeprefix("fly ")] for step in legal if step.startswith("fly ")}
    prizes = [
        step
        for step, end in ends.items()
        if end == castle
        or (end in sight.known_pockets and sight.imagine().after(step).places[seat] == castle)
    ]
    cells = sorted(set(ends.values()), key=lambda at: (dist(at, castle), -at.row, at.column))
    offered = [step for step, end in ends.items() if end in cells[:_CELLS_ON_A_PAGE]]
    firm = [step for step in offered if ends[step] not in sight.known_pockets]
    return prizes or firm or offered or list(legal)
