"""Keeps the desk's list of servers true, also for what changed while the bot was away."""

import asyncio
from typing import Any

import discord

from bot.chats.model import Address
from bot.desk.desk import Desk
from bot.platform import Visit


class Servers:
    def __init__(self, client: discord.AutoShardedClient, desk: Desk, platform: str) -> None:
        self._client = client
        self._desk = desk
        self._platform = platform
        self._known: set[str] = set()
        # A login tells of every server at once, and a tap must not queue behind them all.
        self._one_at_a_time = asyncio.Lock()
        _renew_at_each_login(client)

    async def logged_in(self, shard: int) -> None:
        """A login lists all of a shard's servers, the unavailable ones too."""
        async with self._one_at_a_time:
            believed = self._known = await self._desk.spaces(self._platform)
            listed = {str(guild.id): guild for guild in self._client.guilds}
            for space in believed ^ listed.keys():
                if (int(space) >> 22) % (self._client.shard_count or 1) != shard:
                    continue
                if space in listed:
                    await self._find(listed[space])
                else:
                    await self._desk.bot_removed(self._platform, space)

    async def available(self, guild: discord.Guild) -> None:
        async with self._one_at_a_time:
            await self._find(guild)

    async def joined(self, guild: discord.Guild) -> None:
        async with self._one_at_a_time:
            await self._desk.bot_present(self._platform, str(guild.id))
            await self._greet(guild)

    async def left(self, guild: discord.Guild) -> None:
        async with self._one_at_a_time:
            await self._desk.bot_removed(self._platform, str(guild.id))

    async def _find(self, guild: discord.Guild) -> None:
        """A server in which the desk has no chat has added the bot while it was away."""
        space = str(guild.id)
        await self._desk.bot_present(self._platform, space)
        if not guild.unavailable and space not in self._known:
            # A server whose chats were given up on is listed again now.
            self._known = await self._desk.spaces(self._platform)
            if space not in self._known:
                await self._greet(guild)

    async def _greet(self, guild: discord.Guild) -> None:
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            if channel.permissions_for(guild.me).send_messages:
                address = Address(self._platform, str(channel.id))
                language = guild.preferred_locale.value
                await self._desk.bot_added(Visit(address, str(guild.id), None, language=language))
                return


def _renew_at_each_login(client: discord.AutoShardedClient) -> None:
    """The library would keep a server that removed the bot between two sessions."""
    state = client._connection
    parse = state.parsers["READY"]

    def parse_afresh(ready: Any) -> None:
        for guild in list(client.guilds):
            if guild.shard_id == ready["shard"][0]:
                state._remove_guild(guild)
        parse(ready)

    state.parsers["READY"] = parse_afresh
