"""Keeps what runs in the background running."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.clock import MINUTE, Clock

_log = logging.getLogger(__name__)
_LONGEST_PAUSE = 5 * MINUTE
_WELL_AFTER = 5 * MINUTE
_FAILURES_WORTH_TELLING = 3


class Supervised:
    def __init__(self, name: str, work: Callable[[], Awaitable[None]], clock: Clock) -> None:
        self.name = name
        self._work = work
        self._clock = clock
        self._failures = 0
        self._began = clock.monotonic()

    def keeps_failing(self) -> bool:
        return self._failures >= _FAILURES_WORTH_TELLING and not self._has_run_well()

    async def run(self) -> None:
        """Until the work returns, or is cancelled."""
        while True:
            try:
                return await self._work()
            except (Exception, asyncio.CancelledError):
                # Waiting for something that another has cancelled is a failure too.
                if (task := asyncio.current_task()) and task.cancelling():
                    raise
                _log.exception("%s failed, and will be started again", self.name)
            self._failures = 1 if self._has_run_well() else self._failures + 1
            pause = min(2 ** (self._failures - 1), _LONGEST_PAUSE)
            self._began = self._clock.monotonic() + pause
            await self._clock.sleep(pause)

    def _has_run_well(self) -> bool:
        return self._clock.monotonic() - self._began > _WELL_AFTER
