"""The Discord adapter against the loopback server, for what simcord does not have."""

import asyncio
from contextlib import asynccontextmanager, suppress

from bot.adapters.discord.platform import DiscordPlatform
from tests.support import discord_api


@asynccontextmanager
async def connected(bot, api):
    """Like the service, it starts the platform again whenever it ends."""

    async def keep_running():
        while True:
            await platform.run()

    platform = DiscordPlatform(bot.desk, bot.clock, discord_api.TOKEN, api.url)
    running = asyncio.create_task(keep_running())
    try:
        yield platform
    finally:
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running
        await platform.close()


async def events_handled():
    """Waits for the handlers that the library has started."""
    while tasks := [t for t in asyncio.all_tasks() if t.get_name().startswith("discord.py: on_")]:
        await asyncio.wait(tasks)
