"""What the two loopback servers have in common."""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass

from aiohttp import web


@dataclass
class Fault:
    """An error to answer with. `times=None` is for ever."""

    status: int
    body: dict | bytes
    """Bytes are a page from something on the way."""
    request: str = ""
    chat: int | None = None
    times: int | None = 1
    after_effect: bool = False
    """The request takes effect, and only its answer is lost. Status 0 drops the connection."""
    delay: float = 0


def proxy_page(status, request="", **options):
    page = "<html><h1>Доступ ограничен</h1></html>".encode("cp1251")
    return Fault(status, page, request, **options)


def as_page(fault):
    return web.Response(body=fault.body, status=fault.status, content_type="text/html")


class Loopback:
    def __init__(self, now=time.time):
        self.now = now
        self.chats = defaultdict(dict)
        self.history = defaultdict(list)
        self.requests = []
        self.violations = []
        self.faults = []
        self.time_outs = 0
        self.chaos = lambda request: None
        self.keep = lambda file: file
        """What is kept of an upload."""
        self.app = web.Application(client_max_size=60_000_000)

    async def __aenter__(self):
        self._runner = web.AppRunner(self.app, shutdown_timeout=0.05, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fault_for(self, request, chat):
        for fault in self.faults:
            if fault.times != 0 and fault.request in request and fault.chat in (None, chat):
                fault.times = fault.times and fault.times - 1
                return fault
        return self.chaos(request)

    async def hang(self, fault):
        """A request that hangs for 19 seconds or more has outlasted a client's patience."""
        await asyncio.sleep(min(fault.delay, 19))
        self.time_outs += fault.delay > 19
        await asyncio.sleep(fault.delay - 19)

    def show(self, chat, message):
        self.chats[chat][message.id] = message
        self.history[chat].append(message)

    def board(self, chat):
        return next((m for m in reversed(self.chats[chat].values()) if m.is_board), None)


async def until(condition, seconds=60, every=0.002):
    async with asyncio.timeout(seconds):
        while not (result := condition()):
            await asyncio.sleep(every)
    return result
