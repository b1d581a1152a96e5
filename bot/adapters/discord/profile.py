"""What a Discord bot can set for itself, and what only the developer portal can."""

from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import discord

from bot.adapters.adapter import Check, Profile, attempt
from bot.views.words import words

_FAILURES = (discord.DiscordException, aiohttp.ClientError, OSError)


async def introduce(
    client: discord.Client,
    profile: Profile,
    permissions: discord.Permissions,
    set_commands: Callable[[], Awaitable[object]],
) -> list[Check]:
    application, user = client.application, client.user
    assert application and user

    async def describe() -> Check:
        text = words(None)("profile-description")
        if not profile.overwrite and application.description not in ("", text):
            return True, "Description: kept the one that it has."
        await application.edit(description=text)
        return True, "Description: set."

    async def commands() -> Check:
        await set_commands()
        return True, "Commands: set."

    async def portray() -> Check:
        if not profile.overwrite and (user.avatar or application.icon):
            return True, "Picture: kept the one that it has."
        await user.edit(avatar=profile.picture)
        await application.edit(icon=profile.picture)
        return True, "Picture: set."

    async def install() -> Check:
        """Without the `bot` scope, commands arrive but no board can be posted."""
        config: Any = application.guild_integration_config
        old = config and config.oauth2_install_params
        await application.edit(
            guild_install_scopes=sorted(
                {"applications.commands", "bot", *(old.scopes if old else ())}
            ),
            guild_install_permissions=permissions | old.permissions if old else permissions,
        )
        return True, "Add App: asks for the rights that the games need."

    jobs = {"Description": describe, "Commands": commands, "Picture": portray, "Add App": install}
    steps = [await attempt(what, job, *_FAILURES) for what, job in jobs.items()]
    page = f"https://discord.com/developers/applications/{application.id}"
    if application.bot_require_code_grant:
        steps.append((False, f"Invitations will fail. Turn off the Code Grant at {page}/bot"))
    if application.interactions_endpoint_url:
        steps.append((False, f"No command will arrive. Clear the Interactions Endpoint at {page}"))
    link = discord.utils.oauth_url(application.id, permissions=permissions)
    return [*steps, (True, f"Add it to a server: {link}")]
