"""The second half of a double tap, which lands on whatever the first half has brought."""

from typing import NamedTuple

from cachetools import TLRUCache

from bot.clock import Clock
from bot.platform import Visit
from bot.posts import Answer

TIME_TO_READ = 0.7
"""Nobody takes in a new board or card, and chooses, in fewer seconds."""
_DRUMMING = 0.45
_MOST_FINGERS = 10_000


class _Finger(NamedTuple):
    data: str
    """The button that it last meant."""
    until: float


class DoubleTaps:
    """In memory only: no restart fits between the two halves."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._fingers: TLRUCache[tuple[str, str, str | None], _Finger] = TLRUCache(
            _MOST_FINGERS, lambda key, finger, now: finger.until, clock.monotonic
        )

    def is_unread(self, visit: Visit, data: str) -> bool:
        """Notes a tap as it arrives, and says whether it is too soon to be meant.

        The same button again is not: each knows for itself what a second tap means.
        """
        finger, now = self._fingers.get(_key(visit)), self._clock.monotonic()
        if finger and finger.data != data:
            self._fingers[_key(visit)] = finger._replace(until=max(finger.until, now + _DRUMMING))
            return True
        self._begin(visit, data)
        return False

    def note_answer(self, visit: Visit, data: str, answer: Answer) -> None:
        """Reading begins when there is something new, however long that took to make."""
        if answer.board_follows or answer.card or answer.close:
            self._begin(visit, data)

    def _begin(self, visit: Visit, data: str) -> None:
        self._fingers[_key(visit)] = _Finger(data, self._clock.monotonic() + TIME_TO_READ)


def _key(visit: Visit) -> tuple[str, str, str | None]:
    return visit.address.platform, visit.address.place, visit.handle
