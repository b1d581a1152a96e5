"""The whole bot in this process, on a real SQLite file and a clock that the test holds."""

import asyncio
import itertools
import sqlite3
from contextlib import AsyncExitStack, closing
from datetime import UTC, datetime
from random import Random

from bot.cli.modes import MODES
from bot.clock import Clock
from bot.games import GAMES
from bot.service import Service
from bot.store import file
from bot.store.database import Store
from bot.store.migrations import MIGRATIONS
from bot.workers.workers import Workers
from tests.support.discord_chat import DiscordWorld
from tests.support.plain_chat import PlainWorld
from tests.support.telegram_chat import TelegramWorld

_WORLDS = {"plain": PlainWorld, "telegram": TelegramWorld, "discord": DiscordWorld}


def execute(path, sql, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql, values).fetchall()


def everything_in(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


class HeldClock(Clock):
    """Moving `moment` forward lets time pass. Moving it back sets the wall clock alone."""

    def __init__(self):
        self._moment = self._passed = 0
        self.set("2027-01-11 09:00")

    @property
    def moment(self):
        return self._moment

    @moment.setter
    def moment(self, moment):
        self._passed += max(0, moment - self._moment) if self._moment else 0
        self._moment = moment

    def monotonic(self):
        return self._passed

    def read(self):
        """Someone reads what they are about to tap, while the wall clock stands still."""
        self._passed += 1

    def set(self, utc):
        self.moment = datetime.fromisoformat(utc).replace(tzinfo=UTC).timestamp()

    def now(self):
        return self.moment

    async def sleep(self, seconds):
        self.moment += seconds
        await asyncio.sleep(0)


class RunningBot:
    def __init__(self, path, seed=1, **options):
        self.path = path
        self.options = options
        self.clock = HeldClock()
        self.rng = Random(seed)
        self.stack = AsyncExitStack()
        self.worlds = {}
        self.ids, self.languages = {}, {}
        self.checks = []
        """Lists of complaints from the stand-ins, which must stay empty."""
        self._seeds = (f"{seed}.{number}" for number in itertools.count())

    async def __aenter__(self):
        await self._start()
        return self

    async def __aexit__(self, *_):
        try:
            await self._stop()
        finally:
            await self.stack.aclose()
        assert not any(self.checks), self.checks

    async def _start(self):
        file.migrate(self.path, MIGRATIONS)
        self.store, self.workers = (
            await Store.open(self.path, GAMES, MODES),
            Workers(processes=False),
        )
        self.service = Service(
            self.store,
            self.clock,
            self.workers,
            MODES,
            new_seed=self._seeds.__next__,
            **self.options,
        )
        self.desk = self.service.desk
        for world in self.worlds.values():
            await world.connect()

    async def _stop(self):
        await self.service.uptime.note_stop()
        for world in self.worlds.values():
            await world.disconnect()
        await self.store.close()
        self.workers.close()

    async def restart(self, hours_later=0, meanwhile=lambda: None):
        await self._stop()
        self.clock.moment += hours_later * 3600
        meanwhile()
        # Only the first start leaves this out, so that a test's tables are 1, 2, 3.
        file.make_ready(self.path, MIGRATIONS, self.clock.now())
        await self._start()
        await self.settle()

    async def idle(self, hours):
        """Time passes in one leap while the bot is up, and then it is restarted."""
        self.clock.moment += hours * 3600
        await self.restart()

    async def chat(self, platform="plain", **where):
        if platform not in self.worlds:
            self.worlds[platform] = _WORLDS[platform](self)
            await self.worlds[platform].connect()
        return self.worlds[platform].chat(**where)

    async def settle(self):
        await self.service.settle()

    async def wait(self, hours=0, seconds=0):
        """Let time pass, a quarter of an hour at a time."""
        end = self.clock.moment + hours * 3600 + seconds
        while self.clock.moment < end:
            self.clock.moment = min(end, self.clock.moment + 900)
            await self.settle()
