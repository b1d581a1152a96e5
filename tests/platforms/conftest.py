import threading

import pytest
from discord.gateway import DiscordWebSocket, KeepAliveHandler
from discord.http import Route

from tests.support import discord_api


@pytest.fixture
async def discord(bot, monkeypatch):
    # A login points the whole library at the stand-in.
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    async with discord_api.DiscordApi(bot.clock.now) as api:
        bot.checks.append(api.violations)
        yield api
    # The library leaves the heartbeat of a half-made connection to end at its next beat.
    for thread in threading.enumerate():
        if isinstance(thread, KeepAliveHandler):
            thread.stop()
