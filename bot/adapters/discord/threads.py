"""Opens a thread for a table."""

import asyncio
from contextlib import suppress
from typing import Final

import discord
from cachetools import TTLCache

from bot.adapters.discord.errors import sorted_errors
from bot.platform import CannotPost, Trouble
from bot.posts import clip

_LONGEST_NAME = 100
_A_WEEK: Final = 10080
_DOUBLE_TAP = 10


class Threads:
    def __init__(self) -> None:
        self._opening: TTLCache[tuple[int, int, str], asyncio.Task[int]] = TTLCache(
            1000, _DOUBLE_TAP
        )

    async def open(self, interaction: discord.Interaction, name: str) -> int:
        """Its id. Two requests that arrive together get the same thread. Raises `Trouble`."""
        channel, rights = interaction.channel, interaction.app_permissions
        assert isinstance(channel, discord.TextChannel)
        if not (rights.administrator or rights.create_public_threads):
            raise CannotPost("lack-create-threads")
        if not (rights.administrator or rights.send_messages_in_threads):
            raise CannotPost("lack-send-in-threads")
        key = channel.id, interaction.user.id, name
        if (opening := self._opening.get(key)) is None:
            opening = asyncio.create_task(_create(channel, name, interaction.user))
            self._opening[key] = opening
        try:
            return await opening
        except Trouble:
            self._opening.pop(key, None)
            raise


async def _create(channel: discord.TextChannel, name: str, opener: discord.abc.Snowflake) -> int:
    kind = discord.ChannelType["news_thread" if channel.is_news() else "public_thread"]
    try:
        with sorted_errors():
            thread = await channel.create_thread(
                name=clip(name, _LONGEST_NAME), type=kind, auto_archive_duration=_A_WEEK
            )
    except CannotPost:
        raise CannotPost("lack-create-threads") from None
    # So that it appears in their list of channels. The link to it works anyway.
    with suppress(Trouble), sorted_errors():
        await thread.add_user(opener)
    return thread.id
