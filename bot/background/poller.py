"""Asks the database what is due, and works on each thing in a task of its own."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Hashable
from contextlib import suppress
from typing import Generic, TypeVar

from bot.clock import MINUTE, Clock
from bot.store.database import NotSaved

_log = logging.getLogger(__name__)
_KeyT = TypeVar("_KeyT", bound=Hashable)

LONGEST_PAUSE = 5
_MOST_AT_ONCE = 64
_MOST_LOOKED_AT = 400
_REST_AFTER_FAILURE = 5
_STUCK_AFTER = 5 * MINUTE


class Poller(ABC, Generic[_KeyT]):
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tasks: dict[_KeyT, tuple[asyncio.Task[None], float]] = {}
        self._resting: dict[_KeyT, float] = {}
        self._woken = asyncio.Event()
        self._last_poll = clock.now()

    @abstractmethod
    async def _upcoming(self, by: float, most: int) -> list[tuple[_KeyT, float]]:
        """What is due by then, earliest first, with its due time."""

    @abstractmethod
    async def _attend(self, key: _KeyT) -> None: ...

    def wake(self) -> None:
        self._woken.set()

    def is_stuck(self) -> bool:
        oldest = min([self._last_poll, *(began for _, began in self._tasks.values())])
        return self._clock.now() - oldest > _STUCK_AFTER

    async def run(self) -> None:
        while True:
            self._woken.clear()
            pause = await self._start_what_is_due()
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await self._woken.wait()

    async def settle(self) -> bool:
        """Do all that is due now. Returns whether there was anything."""
        await self._start_what_is_due()
        tasks = [task for task, _ in self._tasks.values()]
        if tasks:
            await asyncio.wait(tasks)
        return bool(tasks)

    async def abandon(self) -> None:
        tasks = [task for task, _ in self._tasks.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _start_what_is_due(self) -> float:
        """Returns how long it is until the next thing."""
        try:
            upcoming = await self._upcoming(self._clock.now() + LONGEST_PAUSE, _MOST_LOOKED_AT)
        except Exception:
            _log.exception("cannot read what is due")
            return LONGEST_PAUSE
        now = self._clock.now()
        self._resting = {key: until for key, until in self._resting.items() if until > now}
        self._last_poll = now
        for key, due in upcoming:
            if due > now:
                return due - now
            if len(self._tasks) >= _MOST_AT_ONCE:
                break
            if key not in self._tasks and key not in self._resting:
                self._tasks[key] = asyncio.create_task(self._guarded(key)), now
        return LONGEST_PAUSE

    async def _guarded(self, key: _KeyT) -> None:
        try:
            await self._attend(key)
        except Exception as error:
            trace = not isinstance(error, NotSaved)
            _log.error("%s failed on %s", type(self).__name__, key, exc_info=trace)
            self._resting[key] = self._clock.now() + _REST_AFTER_FAILURE
        finally:
            del self._tasks[key]
            self.wake()
