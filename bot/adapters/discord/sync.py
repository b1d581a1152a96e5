"""Gives Discord the list of commands."""

from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.adapters.ailment import Ailment
from bot.adapters.discord import commands, mentions
from bot.clock import HOUR, MINUTE, Clock
from bot.desk.desk import Desk
from bot.views.words import edition

_MEMO = "discord-menu"
_ENTRY_POINT_LEFT_OUT = 50240
_ENTRY_POINT = 4
_FAILURES = (discord.DiscordException, aiohttp.ClientError, OSError)


class CommandSync:
    """Buttons and the commands of an earlier start work without it, so a refusal stops nothing."""

    def __init__(self, desk: Desk, clock: Clock) -> None:
        self._desk = desk
        self._clock = clock
        self.ailment = Ailment(clock)

    async def attempt(self, tree: app_commands.CommandTree[Any]) -> None:
        try:
            await self._sync_if_changed(tree)
        except _FAILURES as error:
            self.ailment.note(
                f"discord: the commands could not be set ({_cause(error)}). "
                "Those that were set before still work, and the bot keeps trying",
            )
            with suppress(*_FAILURES):
                mentions.remember(await tree.fetch_commands())
        else:
            self.ailment.clear()

    async def _sync_if_changed(self, tree: app_commands.CommandTree[Any]) -> None:
        """Syncing reads every language."""
        ours = tree.get_commands()
        digest = edition(tree.client.application_id, [each.to_dict(tree) for each in ours])
        if await self._desk.recall(_MEMO) == digest:
            mentions.remember(present := await tree.fetch_commands())
            if {each.name for each in ours} <= {each.name for each in present}:
                return
        await sync(tree)
        await self._desk.remember(_MEMO, digest)

    async def keep_trying(self, tree: app_commands.CommandTree[Any]) -> None:
        pause = MINUTE
        while self.ailment.lines:
            await self._clock.sleep(pause)
            await self.attempt(tree)
            pause = min(2 * pause, HOUR)


def _cause(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


async def sync(tree: app_commands.CommandTree[Any]) -> None:
    await tree.set_translator(commands.Translator())
    mentions.remember(await _put(tree))


async def _put(tree: app_commands.CommandTree[Any]) -> list[app_commands.AppCommand]:
    """With Activities on, an application has an Entry Point command that the list must keep."""
    try:
        return await tree.sync()
    except discord.HTTPException as error:
        if error.code != _ENTRY_POINT_LEFT_OUT:
            raise
    # The library has no such kind of command, so the list goes through its HTTP client.
    http, application, translator = tree.client.http, tree.client.application_id, tree.translator
    assert application is not None
    assert translator is not None
    ours = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    present: list[Any] = await http.get_global_commands(application)
    kept = [each for each in present if each["type"] == _ENTRY_POINT]
    await http.bulk_upsert_global_commands(application, [*ours, *kept])
    return await tree.fetch_commands()
