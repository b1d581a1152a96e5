"""How much of a game one picture shows."""

from collections.abc import Sequence
from typing import Any

from engine.game import Position, is_choice
from engine.record import Record

# More trails than these are a tangle, and Watch shows them better.
_MOST_ROUNDS = 3


def recent_sights(positions: Sequence[Position], seats: int, *, ended: bool = False) -> list[Any]:
    """From the mover's last choice on, or the last round of a game that is over.

    It depends on the steps alone, so a record draws the very picture that the chat saw.
    """
    last = positions[-1].abandoned() if ended else positions[-1]
    earliest = last.turns - seats * (_MOST_ROUNDS if last.turn else 1)
    first = len(positions) - 1
    while first and positions[first - 1].turns >= earliest:
        first -= 1
        if positions[first].turn == last.turn and is_choice(positions[first]):
            break
    return [position.sight() for position in (*positions[first:-1], last)]


def record_sights(record: Record) -> list[Any]:
    ended = record.ended_early is not None
    return recent_sights(list(record.positions()), len(record.setup.seats), ended=ended)
