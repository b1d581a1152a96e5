"""The files that a chat has been sent lately, so that asking again points to them."""

from cachetools import TTLCache

from bot.clock import HOUR, Clock

_MOST = 10_000


class Posted:
    """In memory only: a restart costs one more post."""

    def __init__(self, clock: Clock) -> None:
        self._messages: TTLCache[tuple[int, str, int, str], str] = TTLCache(
            _MOST, HOUR, clock.monotonic
        )

    def note(self, chat_id: int, kind: str, table_id: int, detail: str, message: str) -> None:
        self._messages[chat_id, kind, table_id, detail] = message

    def find(self, chat_id: int, kind: str, table_id: int, detail: str) -> str | None:
        return self._messages.get((chat_id, kind, table_id, detail))
