"""Paces connections to the gateway. Discord resets a token that identifies 1,000 times a day."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from typing import Any

import discord

from bot.clock import DAY, HOUR, MINUTE, Clock
from bot.desk.desk import Desk

_log = logging.getLogger(__name__)
_MEMO = "discord-identifies"
_MOST_A_DAY = 500
_FREE_IDENTIFIES_AN_HOUR = 10
_KEPT_OF_DISCORDS_COUNT = 100
_SHORTEST_GAP, _LONGEST_GAP = 5, 5 * MINUTE
_FREE_CONNECTIONS, _CONNECTIONS_COUNT_FOR = 3, 10 * MINUTE
# The library gives a connection a minute, our waits included.
_LONGEST_PAUSE, _LONGEST_WAIT_ON_THE_LINE = 30, 20


class Gateway:
    def __init__(self, desk: Desk, clock: Clock) -> None:
        self._desk = desk
        self._clock = clock
        self._identifies: list[float] = []
        self._connections: deque[float] = deque(maxlen=20)

    async def stay_connected(self, client: discord.AutoShardedClient) -> None:
        """Returns when the next identify is a long way off. The client must then be closed."""
        await self._wait_for_budget(client)
        must_rest, connect = asyncio.Event(), client.http.ws_connect

        async def paced(url: str, **options: Any) -> Any:
            await self._back_off()
            return await connect(url, **options)

        async def before_identify(shard_id: int | None, *, initial: bool = False) -> None:
            if (wait := self._wait()) > _LONGEST_WAIT_ON_THE_LINE:
                must_rest.set()
                # The library would catch any error, and try again.
                await asyncio.Future()
            await self._clock.sleep(wait if initial else max(wait, _SHORTEST_GAP))
            self._identifies.append(self._clock.now())
            await self._desk.remember(_MEMO, " ".join(f"{at:.0f}" for at in self._identifies))

        client.http.ws_connect = paced  # type: ignore[method-assign]
        client.before_identify_hook = before_identify  # type: ignore[method-assign]
        connected = asyncio.create_task(client.connect())
        resting = asyncio.create_task(must_rest.wait())
        try:
            await asyncio.wait((connected, resting), return_when=asyncio.FIRST_COMPLETED)
            if connected.done():
                return connected.result()
            await client.close()
        finally:
            connected.cancel()
            resting.cancel()

    async def _wait_for_budget(self, client: discord.AutoShardedClient) -> None:
        if not self._identifies:
            with suppress(ValueError):
                self._identifies = [float(at) for at in (await self._desk.recall(_MEMO)).split()]
        # Discord's own count knows of other copies of the bot, and of a database that was lost.
        limits, wait = await client.fetch_session_start_limits(), self._wait()
        if limits.remaining <= _KEPT_OF_DISCORDS_COUNT:
            wait = max(wait, limits.reset_after / 1000)
        if wait:
            _log.warning("discord: too many logins; the next is in %.0f s", wait)
            await self._clock.sleep(wait)

    def _wait(self) -> float:
        """Seconds until the next identify."""
        now = self._clock.now()
        # Those that lie ahead are from before the clock was set back.
        past = self._identifies = [min(at, now) for at in self._identifies if at > now - DAY]
        waits = [0.0]
        if (excess := sum(at > now - HOUR for at in past) - _FREE_IDENTIFIES_AN_HOUR) >= 0:
            waits.append(past[-1] + min(_SHORTEST_GAP * 2**excess, _LONGEST_GAP) - now)
        if len(past) >= _MOST_A_DAY:
            waits.append(past[-_MOST_A_DAY] + DAY - now)
        return max(waits)

    async def _back_off(self) -> None:
        since = self._clock.monotonic() - _CONNECTIONS_COUNT_FOR
        if (excess := sum(at > since for at in self._connections) - _FREE_CONNECTIONS) >= 0:
            await self._clock.sleep(min(2**excess, _LONGEST_PAUSE))
        self._connections.append(self._clock.monotonic())
