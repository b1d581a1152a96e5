"""What every game's renderer answers."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from engine.game import Seat, Step

_BoardT = TypeVar("_BoardT", contravariant=True)
_SightT = TypeVar("_SightT", contravariant=True)

PICTURE_SUFFIX = ".jpg"
LITTLE_SIGNS = ("🐱", "🐟", "🍓")
"""What marks a little one's first, second and third choice, in the picture and on its button."""


class Spot(NamedTuple):
    """A circle round a sign, a piece or a place in a turn's picture, in its pixels.

    A tap means the smallest circle that holds it, and of equally large ones the nearest.
    """

    step: str
    """Empty for what is no choice, so that a tap on it does not go to a neighbour."""
    centre: complex
    radius: float


class RacePainter(Protocol[_SightT]):
    def race(self, runs: Sequence[Sequence[_SightT]], places: Sequence[int | None]) -> bytes:
        """A GIF of several runs of one race. Each wears its place, or a star if it has none."""


class Painter(ABC, Generic[_BoardT, _SightT]):
    """Safe to call from several threads. The same input always gives the same bytes."""

    @abstractmethod
    def picture(self, sights: Sequence[_SightT], shown: Collection[Step] = ()) -> bytes:
        """The last of these. Those before it, one for each step, show how it came about.

        It marks the steps in `shown`, or else those of the turn's first page.
        """

    @abstractmethod
    def preview(self, board: _BoardT, seats: Sequence[Seat]) -> bytes:
        """For a lobby whose game would have these seats."""

    @abstractmethod
    def legend(self, board: _BoardT) -> bytes:
        """The numbered things that the rules message explains."""

    @abstractmethod
    def animation(self, sights: Sequence[_SightT]) -> bytes:
        """A GIF of a game, from what was seen at its start and after each step."""

    def spots(self, sights: Sequence[_SightT], shown: Collection[Step] = ()) -> list[Spot]:
        """What is where in `picture`. Asked only when someone taps it in the local chat."""
        return []

    def little_picture(self, sights: Sequence[_SightT], steps: Sequence[Step]) -> bytes:
        """`picture` for one who cannot read: only these legal steps, marked by `LITTLE_SIGNS`."""
        return self.picture(sights)

    def little_spots(self, sights: Sequence[_SightT], steps: Sequence[Step]) -> list[Spot]:
        """What is where in `little_picture`."""
        return []

    def opening(self, sight: _SightT) -> bytes:
        """A start position for a race's card. Nothing there can be tapped, so no choice is marked.

        A game whose `picture` marks the first choices has to leave them out here.
        """
        return self.picture([sight])
