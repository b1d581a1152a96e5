"""What every game's renderer answers."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

_BoardT = TypeVar("_BoardT", contravariant=True)
_SightT = TypeVar("_SightT", contravariant=True)

PICTURE_SUFFIX = ".jpg"


class Spot(NamedTuple):
    """A circle round a sign, a piece or a place in a turn's picture, in its pixels.

    A tap means the smallest circle that holds it, and of equally large ones the nearest.
    """

    step: str
    """Empty for what is no choice, so that a tap on it does not go to a neighbour."""
    centre: complex
    radius: float


class RacePainter(Protocol[_SightT]):
    def race(self, runs: Sequence[Sequence[_SightT]]) -> bytes:
        """A GIF of several runs of one race on one board, each tagged with its number from 1."""


class Painter(Protocol[_BoardT, _SightT]):
    """Safe to call from several threads. The same input always gives the same bytes."""

    def picture(self, sight: _SightT) -> bytes:
        """A turn's picture."""

    def preview(self, board: _BoardT) -> bytes:
        """A board before any game, for a lobby."""

    def legend(self) -> bytes:
        """The numbered things that the rules message explains."""

    def animation(self, sights: Sequence[_SightT]) -> bytes:
        """A GIF of a game, from what was seen at its start and after each step."""
