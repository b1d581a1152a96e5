"""The running bot: the desk, the timekeeper, and a courier for each platform."""

import asyncio
import gc
import logging
import secrets
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from bot.background.courier import Courier
from bot.background.file_check import FileCheck
from bot.background.poller import LONGEST_PAUSE, Poller
from bot.background.pruner import Pruner
from bot.background.supervisor import Supervised
from bot.background.sweeper import Sweeper
from bot.background.timekeeper import Timekeeper
from bot.background.uptime import Uptime
from bot.clock import MINUTE, Clock
from bot.desk.desk import Desk
from bot.desk.modes import Mode
from bot.desk.services import Operator, Services
from bot.platform import BadToken, Platform
from bot.store.backups import DailyBackups
from bot.store.database import Session, Store
from bot.workers.workers import Workers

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
        modes: Sequence[Mode],
        *,
        allowed: Collection[str] = (),
        keep_days: float | None = None,
        backups: DailyBackups | None = None,
        contact: str = "",
        new_seed: Callable[[], str] = secrets.token_hex,
    ) -> None:
        self._store = store
        self._clock = clock
        self._pruner = Pruner(store, clock, keep_days)
        self.file_check = FileCheck(store, clock, backups)
        self._platforms: dict[str, Platform] = {}
        self._couriers: dict[str, Courier] = {}
        self.if_rejected: dict[str, str | None] = {}
        """By platform: the likely cause, to be logged if its token is rejected."""
        self.uptime = Uptime(store, clock, self._platforms)
        self._sweeper = Sweeper(store, clock, self._platforms)
        self._timekeeper = Timekeeper(store, clock, workers, self._platforms, self.uptime)
        operator = Operator(frozenset(allowed), contact, backups.days if backups else 0)
        self.services = Services(store, clock, self._platforms, workers, new_seed, modes, operator)
        self.desk = Desk(self.services)
        self._loops = [
            Supervised("the pruner", self._pruner.run, clock),
            Supervised("the file check", self.file_check.run, clock),
            Supervised("the uptime watch", self.uptime.run, clock),
            Supervised("the sweeper", self._sweeper.run, clock),
            Supervised("the timekeeper", self._timekeeper.run, clock),
        ]
        self._loops += [
            Supervised(name, partial(loop, self.services), clock)
            for mode in modes
            for name, loop in mode.loops.items()
        ]
        store.on_commit = self._wake

    def add(self, platform: Platform) -> None:
        self._platforms[platform.name] = platform
        courier = self._couriers[platform.name] = Courier(platform, self.services, self.uptime)
        platform.on_ready = courier.wake
        self._loops.append(Supervised(f"the {platform.name} courier", courier.run, self._clock))

    def ailments(self) -> list[str]:
        """What is stuck. Empty when all is well."""
        found = [f"{name} is down" for name, p in self._platforms.items() if not p.is_healthy()]
        found += [line for platform in self._platforms.values() for line in platform.ailments()]
        found += [f"the {n} courier is stuck" for n, c in self._couriers.items() if c.is_stuck()]
        found += ["the timekeeper is stuck"] * self._timekeeper.is_stuck()
        found += ["the sweeper is stuck"] * self._sweeper.is_stuck()
        found += [f"posts to {n} are stuck" for n, c in self._couriers.items() if c.is_late()]
        found += [f"{each.name} keeps failing" for each in self._loops if each.keeps_failing()]
        return found + self.file_check.ailments

    async def run(self, stop: asyncio.Event) -> bool:
        """Serve until told to stop. False if every platform has refused its token."""
        # What was imported lives for ever; the collector would pause the loop to look through it.
        gc.freeze()
        serving = asyncio.gather(*map(self._keep_running, self._platforms.values()))
        loops = asyncio.gather(*(each.run() for each in self._loops))
        stopping = asyncio.create_task(stop.wait())
        running: list[asyncio.Future[Any]] = [serving, loops, stopping]
        await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        for each in running:
            each.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(_TIME_TO_FINISH):
                await asyncio.gather(*running, return_exceptions=True)
                await self.uptime.note_stop()
                await self.settle()
        for poller in self._pollers:
            await poller.abandon()
        with suppress(TimeoutError):
            async with asyncio.timeout(_TIME_TO_CLOSE):
                closing = (platform.close() for platform in self._platforms.values())
                await asyncio.gather(*closing, return_exceptions=True)
        return stop.is_set()

    async def settle(self) -> None:
        """Do all that is due now, and all that follows from it."""
        while any(await asyncio.gather(*(poller.settle() for poller in self._pollers))):
            pass

    async def prune(self) -> None:
        await self._pruner.prune()

    @property
    def _pollers(self) -> list[Poller[Any]]:
        return [self._timekeeper, self._sweeper, *self._couriers.values()]

    def _wake(self, session: Session) -> None:
        if session.needs_sweep:
            self._sweeper.note_work()
        if session.outbox_changed:
            for courier in self._couriers.values():
                courier.hurry(session.posted_to if session.is_awaited else ())
                courier.wake()
        if session.due_at is not None and session.due_at <= self._clock.now() + LONGEST_PAUSE:
            self._timekeeper.wake()

    async def _keep_running(self, platform: Platform) -> None:
        """One platform being down stops no other."""
        pause = 1.0
        while True:
            began = self._clock.monotonic()
            try:
                await platform.run()
            except BadToken as error:
                platform.ready = False
                _log.error("%s", self.if_rejected.get(platform.name) or error)
                return
            except (ValueError, TypeError, LookupError, AttributeError):
                # Not the network's doing, and the message may quote what could not be read.
                _log.exception("%s failed, and will be started again", platform.name)
            except Exception as error:
                _log.warning(
                    "%s is unreachable: %s: %s", platform.name, type(error).__name__, error
                )
            ran_well = self._clock.monotonic() - began > _LONGEST_RESTART_PAUSE
            pause = 2 if ran_well else min(2 * pause, _LONGEST_RESTART_PAUSE)
            await self._clock.sleep(pause)
