"""The fault run's odd events, each of which once stopped every chat."""

import asyncio
import socket
import time
from contextlib import suppress

import aiohttp

from bot.clock import HOUR, MINUTE
from tests.support.loopback import proxy_page, until
from tests.support.nursery import state_of
from tests.support.running_bot import execute

PROXY_STATUSES = (200, 400, 401, 403, 404, 408)
_STRANGER = {"id": 5, "is_bot": False, "first_name": "Annunziata"}


class Mishaps:
    def __init__(self, soak, nursery):
        self.soak, self.rng, self.figures = soak, soak.rng, soak.figures
        self.nursery, self.dials = nursery, nursery.dials
        soak.telegram.now = soak.discord.now = lambda: time.time() + self.dials.monotonic
        self.rebuffs = []
        soak.discord.rebuff = lambda: self.rebuffs.pop() if self.rebuffs else None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.health_port = free.getsockname()[1]

    async def happen(self):
        """Some of them, in the middle of a life."""
        telegram, discord = self.soak.telegram, self.soak.discord
        if self._now_and_then("updates that cannot be read"):
            telegram.send_odd_sticker(-1, _STRANGER)
        if self._now_and_then("polls answered by a proxy"):
            telegram.faults.append(proxy_page(self.rng.choice(PROXY_STATUSES), "getUpdates"))
        if self._now_and_then("clocks set back an hour, or right again"):
            self.dials.wall += HOUR if self.dials.wall < 0 else -HOUR
        if not self.dials.chore_raises and self._now_and_then("chores that raise"):
            self.dials.chore_raises = True
        is_connected = discord.socket is not None and not discord.socket.closed
        if is_connected and self._now_and_then("storms at the gateway"):
            self.rebuffs += self.rng.choices(("invalid session", 4000, 4009), k=3)
            await discord.socket.close(code=4000)
        if self.rng.random() < 0.5:
            self.figures["idle workers killed"] += self.nursery.kill_idle_worker()

    async def kill_and_see_workers_end(self, bot, nursery):
        workers, busy = nursery.workers(), nursery.busy_workers()
        await bot.kill()
        with suppress(TimeoutError):
            await until(lambda: all(state_of(pid) == "Z" for pid in workers), seconds=5)
        left = [pid for pid in workers if state_of(pid) != "Z"]
        assert not left, f"workers {left} have outlived the bot"
        self.figures["workers that ended with the bot"] += len(workers)
        self.figures["kills while a worker was busy"] += bool(busy)

    def between_lives(self, life, database):
        self.rebuffs.clear()
        for api in (self.soak.telegram, self.soak.discord):
            api.faults[:] = [fault for fault in api.faults if fault.times]
        # The bot would rightly stay away from Discord after so many starts.
        if life % 5 == 0:
            execute(database, "DELETE FROM secrets WHERE name = 'memo:discord-identifies'")

    async def blockade(self, name):
        """No board gets through for five minutes, which pass at once. `/health` must say so."""
        api = getattr(self.soak, name)
        request = "sendPhoto" if name == "telegram" else "POST /channels"
        chats = [chat for each, chat in self.soak.places if each is api]
        pages = [proxy_page(403, request, chat=chat, times=1000) for chat in chats]
        api.faults += pages
        await until(lambda: any(page.times < 1000 for page in pages), seconds=180)
        self._let_pass(5 * MINUTE)
        await self.health_comes_to(503, f"posts to {name} are stuck")
        for page in pages:
            page.times = 0
        self.dials.wall -= 5 * MINUTE
        self.figures["blockades that /health told of"] += 1

    async def hasten(self):
        """Time passes four times as fast, so that the last games wait less for their budgets."""
        while True:
            await asyncio.sleep(0.1)
            self._let_pass(0.3)

    async def health_comes_to(self, status, text):
        url, told = f"http://127.0.0.1:{self.health_port}/health", None
        for _ in range(600):
            async with aiohttp.request("GET", url) as response:
                told = response.status, await response.text()
            if told[0] == status and text in told[1]:
                return
            await asyncio.sleep(0.1)
        raise AssertionError(f"/health says {told}, and not {text!r}")

    def check_log(self, log):
        assert _STRANGER["first_name"] not in log
        assert "rejected" not in log

    def _let_pass(self, seconds):
        self.dials.monotonic += seconds
        self.dials.wall += seconds

    def _now_and_then(self, what):
        happens = self.rng.random() < 0.15
        self.figures[what] += happens
        return happens
