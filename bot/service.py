"""The running bot: the desk, the timekeeper, and a courier for each platform."""

import asyncio
import gc
import logging
import secrets
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from bot.budget import Budget
from bot.clock import DAY, HOUR, MINUTE, Clock
from bot.desk.call import Household
from bot.desk.desk import Desk
from bot.desk.limits import WRONG_CODES_AN_HOUR
from bot.platform import BadToken, Platform
from bot.rounds.courier import Courier
from bot.rounds.rounds import LONGEST_PAUSE, Rounds
from bot.rounds.timekeeper import Timekeeper
from bot.store import lookups
from bot.store.database import NotSaved, Session, Store
from bot.workers import Workers

_log = logging.getLogger(__name__)
_LONGEST_RESTART_PAUSE = 5 * MINUTE
_TIME_TO_FINISH = 2
_TIME_TO_CLOSE = 1.5


class Service:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        workers: Workers,
        *,
        allowed: Collection[str] = (),
        keep_days: float | None = None,
        new_seed: Callable[[], str] = secrets.token_hex,
    ) -> None:
        self._store = store
        self._clock = clock
        self._workers = workers
        self._keep_days = keep_days
        self._platforms: dict[str, Platform] = {}
        self._couriers: dict[str, Courier] = {}
        self._timekeeper = Timekeeper(store, clock, workers)
        wrong_codes = Budget(clock, (WRONG_CODES_AN_HOUR, HOUR))
        household = Household(self._platforms, workers, new_seed, wrong_codes)
        self.desk = Desk(store, clock, household, allowed)
        store.on_commit = self._wake

    def add(self, platform: Platform) -> None:
        self._platforms[platform.name] = platform
        self._couriers[platform.name] = Courier(platform, self._store, self._clock, self._workers)
        platform.on_ready = self._couriers[platform.name].wake

    def ailments(self) -> list[str]:
        """What is stuck. Empty when all is well."""
        found = [f"{name} is down" for name, p in self._platforms.items() if not p.is_healthy()]
        found += [f"the {n} courier is stuck" for n, c in self._couriers.items() if c.is_stuck()]
        return found + ["the timekeeper is stuck"] * self._timekeeper.is_stuck()

    async def run(self, stop: asyncio.Event) -> bool:
        """Serve until told to stop. False if every platform has refused its token."""
        # What was imported lives for ever; the collector would pause the loop to look through it.
        gc.freeze()
        serving = asyncio.gather(*map(self._keep_running, self._platforms.values()))
        chores = asyncio.gather(self._keep_pruning(), *(rounds.run() for rounds in self._rounds))
        stopping = asyncio.create_task(stop.wait())
        running: list[asyncio.Future[Any]] = [serving, chores, stopping]
        await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        for each in running:
            each.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(_TIME_TO_FINISH):
                await asyncio.gather(*running, return_exceptions=True)
                await self.settle()
        for rounds in self._rounds:
            await rounds.abandon()
        with suppress(TimeoutError):
            async with asyncio.timeout(_TIME_TO_CLOSE):
                closing = (platform.close() for platform in self._platforms.values())
                await asyncio.gather(*closing, return_exceptions=True)
        return stop.is_set()

    async def settle(self) -> None:
        """Do all that is due now, and all that follows from it."""
        while any(await asyncio.gather(*(rounds.settle() for rounds in self._rounds))):
            pass

    async def prune(self) -> None:
        while self._keep_days is not None:
            async with self._store.transaction() as db:
                pruned = await lookups.prune(db, self._clock.now() - self._keep_days * DAY)
            if not pruned:
                return
            _log.info("pruned %d finished games", pruned)

    @property
    def _rounds(self) -> list[Rounds[Any]]:
        return [self._timekeeper, *self._couriers.values()]

    def _wake(self, session: Session) -> None:
        if session.owes_post:
            for courier in self._couriers.values():
                courier.wake()
        if session.due_at is not None and session.due_at <= self._clock.now() + LONGEST_PAUSE:
            self._timekeeper.wake()

    async def _keep_running(self, platform: Platform) -> None:
        """One platform being down stops no other."""
        pause = 1.0
        while True:
            began = self._clock.now()
            try:
                await platform.run()
            except BadToken as error:
                platform.ready = False
                _log.error("%s", error)
                return
            except Exception as error:
                _log.warning(
                    "%s is unreachable: %s: %s", platform.name, type(error).__name__, error
                )
            ran_well = self._clock.now() - began > _LONGEST_RESTART_PAUSE
            pause = 2 if ran_well else min(2 * pause, _LONGEST_RESTART_PAUSE)
            await self._clock.sleep(pause)

    async def _keep_pruning(self) -> None:
        while self._keep_days is not None:
            with suppress(NotSaved):
                await self.prune()
            await self._clock.sleep(HOUR)
