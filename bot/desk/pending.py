"""What a command came with, kept while a button asks about it: a button has no room for it."""

import secrets
from dataclasses import dataclass

from cachetools import TTLCache

from bot.chats.model import Address, Named
from bot.clock import DAY, MINUTE, Clock
from bot.typed.reading import ENGLISH, Languages

_MOST_BYTES = 4 * 1024 * 1024
_BYTES_FOR_EACH = 2048


@dataclass(frozen=True, slots=True)
class Pending:
    text: str = ""
    typed_by: str | None = None
    """Set if nobody else may answer."""
    file: bytes = b""
    named: Named | None = None
    languages: Languages = ENGLISH
    """Those of whoever sent it, who need not be the one to tap."""


class PendingCommands:
    """In memory only, since it is no part of any game yet."""

    def __init__(self, clock: Clock) -> None:
        self._pending: TTLCache[tuple[str, str, str], Pending] = TTLCache(
            _MOST_BYTES,
            2 * DAY,
            clock.monotonic,
            lambda pending: _BYTES_FOR_EACH + len(pending.file),
        )
        self._answered: TTLCache[tuple[str, str, str], bool] = TTLCache(
            1000, MINUTE, clock.monotonic
        )

    def hold(self, address: Address, pending: Pending) -> str:
        token = secrets.token_hex(6)
        self._pending[address.platform, address.place, token] = pending
        return token

    def find(self, address: Address, token: str) -> Pending | None:
        return self._pending.get((address.platform, address.place, token))

    def note_answered(self, address: Address, message: str) -> None:
        self._answered[address.platform, address.place, message] = True

    def reopen(self, address: Address, message: str) -> None:
        self._answered.pop((address.platform, address.place, message), None)

    def is_answered(self, address: Address, message: str) -> bool:
        """Unlike a move's button, that of a question has no counter to tell a second tap by."""
        return (address.platform, address.place, message) in self._answered
