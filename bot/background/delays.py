"""Watches over a platform's waiting posts: for a clock that is set back, and for `/health`."""

import logging
from itertools import islice

from bot.clock import MINUTE, Clock
from bot.store import waits
from bot.store.database import Session, Store

_log = logging.getLogger(__name__)
_LONGEST_BACK_OFF = 5 * MINUTE
# Short of the five minutes that are promised, since a restart leaves us only an estimate.
_LATE_AFTER = 4 * MINUTE
_LONGEST_WAIT_FOR_BUDGET = 70
_SMALLEST_STEP = 2
_MOST_CHECKED = 100


def back_off(failures: int) -> float:
    return float(min(2**failures, _LONGEST_BACK_OFF))


class Delays:
    def __init__(self, platform: str, store: Store, clock: Clock) -> None:
        self._platform = platform
        self._store = store
        self._clock = clock
        self._lead: float | None = None
        """How far the wall clock was ahead of the monotonic one, when we last looked."""
        self._failing_since: dict[int, float] = {}
        self.are_long = False

    def note_failure(self, item: int, began: float) -> None:
        self._failing_since.setdefault(item, began)

    def forget(self, item: int) -> None:
        self._failing_since.pop(item, None)

    async def follow_clock(self) -> None:
        """A stored wait lasts as long as it was meant to, wherever the clock is set."""
        now = self._clock.now()
        lead = now - self._clock.monotonic()
        if self._lead is None:
            async with self._store.transaction() as db:
                await self._take_over(db)
        elif (step := self._lead - lead) > _SMALLEST_STEP:
            async with self._store.transaction() as db:
                self._shorten(db, step, now)
        self._lead = lead

    async def review(self, db: Session, earliest_due: float) -> None:
        limit = self._clock.monotonic() - _LATE_AFTER
        failing = (item for item, since in self._failing_since.items() if since < limit)
        late = set(islice(failing, _MOST_CHECKED))
        waiting = await waits.still_waiting(db, late) if late else set()
        for item in late - waiting:
            self.forget(item)
        self.are_long = bool(waiting) or earliest_due < self._clock.now() - _LATE_AFTER

    async def _take_over(self, db: Session) -> None:
        """From the process before, whose clock may have been ahead of ours."""
        now = self._clock.now()
        if (step := await waits.noted_time(db, self._platform) - now) > _SMALLEST_STEP:
            self._shorten(db, step, now)
        await waits.bring_forward(db, self._platform, now + _LONGEST_WAIT_FOR_BUDGET, now)
        for item, failures, due in await waits.failed(db, self._platform):
            waited = now - due + sum(map(back_off, range(failures)))
            self.note_failure(item, self._clock.monotonic() - waited)

    def _shorten(self, db: Session, step: float, now: float) -> None:
        _log.warning("%s: the clock has been set back by %.0f s", self._platform, step)
        waits.shorten(db, self._platform, step, now)
