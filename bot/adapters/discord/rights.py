"""What the bot lacks in the place of an interaction, found out before anything is promised."""

from contextlib import suppress

import discord

from bot.adapters.discord.errors import sorted_errors
from bot.platform import Trouble


async def missing_right(interaction: discord.Interaction) -> str:
    """The message that says why the bot cannot post there, if it cannot."""
    rights, channel = interaction.app_permissions, interaction.channel
    # In a direct message the rights say nothing about sending.
    if interaction.guild_id is None:
        return ""
    if interaction.client.get_guild(interaction.guild_id) is None:
        # Added without the `bot` scope, the application has commands there, but is no member.
        is_installed = interaction.is_guild_integration() or interaction.is_user_integration()
        return "lack-membership" if is_installed or rights.value else ""
    if rights.administrator:
        return ""
    in_thread = isinstance(channel, discord.Thread)
    may_send = rights.send_messages_in_threads if in_thread else rights.send_messages
    if not (rights.view_channel and may_send):
        return "cannot-post"
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel) and not rights.connect:
        return "lack-connect"
    if isinstance(channel, discord.Thread) and not rights.manage_threads:
        if channel.locked:
            return "lack-thread-locked"
        if channel.is_private() and not await _is_in(channel):
            return "lack-thread-private"
    return ""


async def _is_in(thread: discord.Thread) -> bool:
    """The library forgets a thread that was archived, so only Discord can say no."""
    with suppress(Trouble), sorted_errors():
        try:
            if thread.me is None:
                await thread.fetch_member(thread.guild.me.id)
        except (discord.Forbidden, discord.NotFound):
            return False
    return True
