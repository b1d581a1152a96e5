"""Gives Discord the list of commands."""

from typing import Any

import discord
from discord import app_commands

_ENTRY_POINT_LEFT_OUT = 50240
_ENTRY_POINT = 4


async def sync(tree: app_commands.CommandTree[Any]) -> list[app_commands.AppCommand]:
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
