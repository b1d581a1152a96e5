"""Makes each day's races ahead of time."""

import asyncio
import hmac
import logging
from collections.abc import Callable
from datetime import UTC, date, datetime

from bot.clock import HOUR, MINUTE, Clock
from bot.games import RACES, VIEWS
from bot.store import races
from bot.store.database import Store
from bot.tables.races import Race
from bot.workers import jobs
from bot.workers.workers import Workers

_log = logging.getLogger(__name__)
# From the world's last time zone to its first, and some hours more.
_HOURS_AHEAD = (0, 14, -12, 20)


class RaceMaker:
    def __init__(
        self, store: Store, clock: Clock, workers: Workers, new_seed: Callable[[], str]
    ) -> None:
        self._store = store
        self._clock = clock
        self._workers = workers
        self._new_seed = new_seed
        self._one_at_a_time = asyncio.Lock()

    async def run(self) -> None:
        # Whatever piled up while the bot was down comes first.
        await self._clock.sleep(MINUTE)
        while True:
            await self.make_ahead()
            await self._clock.sleep(HOUR)

    async def make_ahead(self) -> None:
        for hours in _HOURS_AHEAD:
            day = datetime.fromtimestamp(self._clock.now() + hours * HOUR, UTC).date()
            for game in RACES:
                await self.make(game, day)

    async def make(self, game: str, day: date) -> None:
        """Returns once the race is stored."""
        if await self._exists(game, day):
            return
        async with self._one_at_a_time:
            if not await self._exists(game, day):
                race = await self._fresh(game, day)
                async with self._store.transaction() as db:
                    races.add(db, race)

    async def _exists(self, game: str, day: date) -> bool:
        async with self._store.transaction() as db:
            return await races.exists(db, game, day)

    async def _fresh(self, game: str, day: date) -> Race:
        async with self._store.transaction() as db:
            key = await races.secret(db, self._new_seed)
        secret = hmac.digest(key.encode(), f"{game}:{day}".encode(), "sha256").hex()
        rules = VIEWS[game].game
        try:
            board, course = await self._workers.run("filming", jobs.fresh_race, rules, secret)
        except Exception:
            _log.warning("the %s race of %s has a built-in board", game, day, exc_info=True)
            board, course = await self._workers.run("thinking", jobs.built_in_race, rules, secret)
        return Race(rules, day, board, course.seed, course.par)
