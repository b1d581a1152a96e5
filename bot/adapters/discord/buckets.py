"""Discord's limits for each route. A long wait is an error, so that it holds no task."""

from typing import Any, Self

import aiohttp
import discord
from discord.http import HTTPClient, Ratelimit

from bot.clock import Clock

LONGEST_LIBRARY_WAIT = 30


class _Bucket(Ratelimit):
    """The library's own refuses whenever its reset is far off, even with requests left.

    So it is shown only the short waits, and the long ones are kept here.
    """

    def __init__(self, clock: Clock) -> None:
        super().__init__(None)
        self._clock = clock
        self._left, self._until = 0, 0.0

    @property
    def _lasts(self) -> float:
        """For how many more seconds no more than `_left` requests may be made."""
        return self._until - self._clock.monotonic()

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.reset_after > LONGEST_LIBRARY_WAIT:
            self._keep(int(response.headers["X-Ratelimit-Remaining"]), self.reset_after)
            self.reset()

    def reset(self) -> None:
        super().reset()  # type: ignore[no-untyped-call]
        # An empty one lets all who wait go on to their refusal.
        if self._lasts > 0 and self._left:
            self.remaining = self._left - self.outgoing

    def is_inactive(self) -> bool:
        return self._lasts <= 0 and super().is_inactive()

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        if (wait := self._lasts) > 0 and not self._left:
            await self.__aexit__(None, None, None)
            raise discord.RateLimited(wait)
        return self

    async def __aexit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if isinstance(error, discord.RateLimited):
            self._keep(0, error.retry_after)
        await super().__aexit__(kind, error, traceback)

    def _keep(self, left: int, seconds: float) -> None:
        # Answers may overtake each other.
        self._left = min(self._left, left) if self._lasts > 0 else left
        self._until = self._clock.monotonic() + seconds


def install(http: HTTPClient, clock: Clock) -> None:
    def bucket(key: str) -> Ratelimit:
        if key not in http._buckets:
            http._try_clear_expired_ratelimits()
            http._buckets[key] = _Bucket(clock)
        return http._buckets[key]

    http.get_ratelimit = bucket  # type: ignore[method-assign]
