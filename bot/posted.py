"""The files that a chat has been sent lately, so that asking again points to them."""

from collections.abc import Hashable

from cachetools import TTLCache

from bot.clock import HOUR, Clock

_MOST = 10_000


class Posted:
    """In memory only: a restart costs one more post."""

    def __init__(self, clock: Clock) -> None:
        self._messages: TTLCache[tuple[int, int, Hashable], str] = TTLCache(
            _MOST, HOUR, clock.monotonic
        )

    def note(self, chat_id: int, table_id: int, what: Hashable, message: str) -> None:
        self._messages[chat_id, table_id, what] = message

    def find(self, chat_id: int, table_id: int, what: Hashable) -> str | None:
        return self._messages.get((chat_id, table_id, what))
