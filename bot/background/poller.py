"""Asks the database what is due, and works on each thing in a task of its own."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from typing import Generic, Literal, NamedTuple, TypeVar

from bot.clock import MINUTE, Clock
from bot.store.database import NotSaved

_log = logging.getLogger(__name__)
_KeyT = TypeVar("_KeyT", bound=Hashable)

LONGEST_PAUSE = 5
LEFT_FOR_THE_AWAITED = 8
"""How much of a platform's overall budget the backlog must leave."""
Queue = Literal["awaited", "backlog", "films"]
"""Each has places of its own, so that whoever has just tapped waits behind neither other."""
_MOST_AT_ONCE: dict[Queue, int] = {"awaited": 64, "backlog": 64, "films": 16}
# The backlog is let in by a few at a time, which keeps the database and the painters within
# reach. Work that is no longer fresh waits for something else, and holds up no more.
_MOST_FRESH, _FRESH_FOR = 4, 0.5
_MOST_LOOKED_AT = 400
_REST_AFTER_FAILURE = 5
_STUCK_AFTER = 5 * MINUTE


class _Work(NamedTuple):
    task: asyncio.Task[None]
    began: float
    queue: Queue


class Poller(ABC, Generic[_KeyT]):
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tasks: dict[_KeyT, _Work] = {}
        self._resting: dict[_KeyT, float] = {}
        self._failing_since: dict[_KeyT, float] = {}
        self._woken = asyncio.Event()
        self._last_poll = clock.monotonic()
        self._poll_failure: type[Exception] | None = None

    @abstractmethod
    async def _upcoming(self, by: float, most: int) -> list[tuple[_KeyT, float, Queue]]:
        """What is due by then, earliest first, with its due time."""

    @abstractmethod
    async def _attend(self, key: _KeyT) -> None: ...

    def wake(self) -> None:
        self._woken.set()

    def is_stuck(self) -> bool:
        beginnings = (work.began for work in self._tasks.values())
        oldest = min([self._last_poll, *beginnings, *self._failing_since.values()])
        return self._clock.monotonic() - oldest > _STUCK_AFTER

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
        tasks = [work.task for work in self._tasks.values()]
        if tasks:
            await asyncio.wait(tasks)
        return bool(tasks)

    async def abandon(self) -> None:
        tasks = [work.task for work in self._tasks.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _start_what_is_due(self) -> float:
        """Returns how long it is until the next thing."""
        try:
            upcoming = await self._upcoming(self._clock.now() + LONGEST_PAUSE, _MOST_LOOKED_AT)
        except Exception as error:
            if type(error) is not self._poll_failure:
                self._tell("cannot read what is due", error)
            self._poll_failure = type(error)
            return LONGEST_PAUSE
        self._poll_failure = None
        now = self._last_poll = self._clock.monotonic()
        self._resting = {key: until for key, until in self._resting.items() if until > now}
        if self._failing_since:
            listed = {key for key, _, _ in upcoming}
            self._failing_since = {k: at for k, at in self._failing_since.items() if k in listed}
        return self._start(upcoming, now)

    def _start(self, upcoming: list[tuple[_KeyT, float, Queue]], now: float) -> float:
        works, wall = self._tasks.values(), self._clock.now()
        busy = Counter(work.queue for work in works)
        fresh = sum(work.queue == "backlog" and now - work.began < _FRESH_FOR for work in works)
        pause: float = LONGEST_PAUSE
        for key, due, queue in upcoming:
            if due > wall:
                return min(pause, due - wall)
            if key in self._tasks or key in self._resting or busy[queue] >= _MOST_AT_ONCE[queue]:
                continue
            if queue == "backlog" and fresh >= _MOST_FRESH:
                pause = _FRESH_FOR
                continue
            busy[queue] += 1
            fresh += queue == "backlog"
            self._tasks[key] = _Work(asyncio.create_task(self._guarded(key)), now, queue)
        return pause

    async def _guarded(self, key: _KeyT) -> None:
        try:
            await self._attend(key)
        except Exception as error:
            if key not in self._failing_since:
                self._tell(f"failed on {key}", error)
            self._resting[key] = self._clock.monotonic() + _REST_AFTER_FAILURE
            self._failing_since.setdefault(key, self._clock.monotonic())
        else:
            self._failing_since.pop(key, None)
        finally:
            del self._tasks[key]
            self.wake()

    def _tell(self, what: str, error: Exception) -> None:
        """Once, when a trouble begins. If it lasts, `is_stuck` says so."""
        if isinstance(error, NotSaved):
            _log.error("%s %s: %s", type(self).__name__, what, error)
        else:
            _log.error("%s %s", type(self).__name__, what, exc_info=error)
