"""The local chat as a platform. It listens on loopback only."""

import asyncio

from aiohttp import web

from bot.adapters.local.room import Room
from bot.adapters.local.site import ADDRESS, SPACE, Site
from bot.budget import Budget
from bot.chats.model import Address
from bot.clock import Clock
from bot.desk.desk import Desk
from bot.platform import MessageLost, Platform
from bot.posts import Post


class LocalPlatform(Platform):
    name = ADDRESS.platform
    is_private = True
    has_short_commands = True

    def __init__(self, desk: Desk, clock: Clock) -> None:
        super().__init__()
        self._desk = desk
        self._room = Room()
        self._runner = web.AppRunner(
            Site(desk, self._room).app,
            access_log=None,
            shutdown_timeout=0.2,
            handler_cancellation=True,
        )
        self.overall = Budget(clock)

    async def listen(self, port: int) -> str:
        """Returns the page's address. Raises `OSError` if the port is taken."""
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port).start()
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}/"

    async def run(self) -> None:
        await self._desk.bot_present(self.name, SPACE, show_all=True)
        self.become_ready()
        await asyncio.Event().wait()

    async def close(self) -> None:
        await self._runner.cleanup()

    def budget(self, address: Address, *, edits: bool) -> Budget:
        return self.overall

    async def send(self, address: Address, post: Post) -> str:
        return self._room.add(post)

    async def edit(self, address: Address, message: str, post: Post) -> None:
        if message not in self._room.messages:
            raise MessageLost
        self._room.edit(message, post)

    async def retire(self, address: Address, message: str) -> None:
        self._room.remove(message)
