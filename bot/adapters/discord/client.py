"""Takes each Discord event to the desk, and the desk's answer back."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.adapters.discord import buckets, commands, outgoing, rights
from bot.adapters.discord.errors import sorted_errors
from bot.adapters.discord.rival import Rival
from bot.adapters.discord.servers import Servers
from bot.adapters.discord.sync import CommandSync
from bot.adapters.discord.threads import Threads
from bot.chats.model import Address, Named
from bot.clock import Clock
from bot.desk.desk import Desk
from bot.platform import NoFiles, Trouble, Upload, Visit
from bot.posts import Answer, Post

NAME = "discord"
_T = TypeVar("_T")
_log = logging.getLogger(__name__)
_TOKEN_LASTS = 14 * 60
_LONGEST_DEFERRING = 5
_LONGEST_ANSWERING = 60


class Client(discord.AutoShardedClient):
    def __init__(self, desk: Desk, clock: Clock, on_login: Callable[[], None]) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_ratelimit_timeout=buckets.LONGEST_LIBRARY_WAIT,
            max_messages=None,
        )
        buckets.install(self.http, clock)
        self._desk = desk
        self._on_login = on_login
        self._servers = Servers(self, desk, NAME)
        self._threads = Threads()
        self.rival = Rival(clock)
        self.command_sync = CommandSync(desk, clock)
        self._askers: TTLCache[str, Callable[[str], Awaitable[None]]] = TTLCache(1000, _TOKEN_LASTS)
        self.tree = app_commands.CommandTree(self)
        commands.add_to(self.tree, self._on_command)

    async def setup_hook(self) -> None:
        await self.command_sync.attempt(self.tree)
        self._on_login()

    async def on_shard_connect(self, shard_id: int) -> None:
        await self._servers.logged_in(shard_id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._servers.available(guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._servers.joined(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._servers.left(guild)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Unlike a view's callback, this sees every press, also after a restart."""
        if interaction.type is not discord.InteractionType.component or not interaction.message:
            return
        if not await self._claim(interaction.response.defer()):
            return
        data = str(dict(interaction.data or {}).get("custom_id", ""))
        visit = await _visit(interaction, self._threads)
        answer = await self._desk.press(visit, data, str(interaction.message.id))
        await self._answer(interaction, _answer_press(interaction, answer), _tell)

    async def _on_command(
        self,
        interaction: discord.Interaction,
        game: str,
        line: str,
        attachment: discord.Attachment | None,
        opponent: commands.Someone | None,
    ) -> None:
        if not await self._claim(interaction.response.defer(ephemeral=True)):
            return
        upload = _upload(attachment) if attachment else None
        visit = await _visit(interaction, self._threads)
        visit = replace(visit, named=_named(opponent) if opponent else None)
        answer = await self._desk.command(visit, game, line, upload)
        # A promise that fails is replaced by the reason.
        correct = _replace if answer.receipt else _tell
        await self._answer(interaction, _answer_command(interaction, answer), correct)

    async def _claim(self, acknowledging: Awaitable[object]) -> bool:
        """Whether it is ours to play. One that was acknowledged too late still is."""
        return not await _in_time(self.rival.was_first(acknowledging), _LONGEST_DEFERRING)

    async def _answer(
        self,
        interaction: discord.Interaction,
        answering: Awaitable[None],
        correct: Callable[[discord.Interaction, Post], Awaitable[None]],
    ) -> None:
        answered = asyncio.Event()

        async def tell(text: str) -> None:
            await answered.wait()
            await _in_time(correct(interaction, Post(text)), _LONGEST_ANSWERING)

        self._askers[str(interaction.channel_id)] = tell
        try:
            await _in_time(answering, _LONGEST_ANSWERING)
        finally:
            answered.set()

    async def tell_asker(self, channel: str, text: str) -> None:
        """An interaction can be answered even where the bot may not post."""
        if tell := self._askers.pop(channel, None):
            await tell(text)


async def _in_time(answering: Awaitable[_T], seconds: float) -> _T | None:
    """Answers to interactions bypass the library's HTTP client, and so its time-outs."""
    try:
        with sorted_errors():
            async with asyncio.timeout(seconds):
                return await answering
    except Trouble as trouble:
        _log.warning("discord answer dropped: %r", trouble)
        return None


async def _visit(interaction: discord.Interaction, threads: Threads) -> Visit:
    async def is_admin() -> bool:
        own = interaction.permissions
        return own.administrator or own.manage_guild or own.manage_messages

    async def open_thread(name: str) -> Address:
        return Address(NAME, str(await threads.open(interaction, name)))

    channel, missing_right = interaction.channel, await rights.missing_right(interaction)
    in_thread = isinstance(channel, discord.Thread)
    return Visit(
        address=Address(NAME, str(interaction.channel_id)),
        space=str(interaction.guild_id or interaction.user.id),
        handle=str(interaction.user.id),
        name=interaction.user.display_name,
        language=interaction.locale.value,
        is_admin=is_admin,
        missing_right=missing_right,
        parent=Address(NAME, str(getattr(channel, "parent_id", ""))) if in_thread else None,
        open_thread=open_thread if isinstance(channel, discord.TextChannel) else None,
    )


def _named(user: commands.Someone) -> Named:
    rights = user.resolved_permissions if isinstance(user, discord.Member) else None
    is_outside = isinstance(user, discord.User) or (rights is not None and not rights.view_channel)
    return Named(str(user.id), user.display_name, user.bot, is_outside)


def _upload(attachment: discord.Attachment) -> Upload:
    return Upload(attachment.size, partial(_download, attachment), attachment.filename)


async def _download(attachment: discord.Attachment) -> bytes:
    with sorted_errors():
        return await attachment.read()


async def _answer_command(interaction: discord.Interaction, answer: Answer) -> None:
    """The first reply takes the place of "thinking…"; a follow-up for that is deprecated."""
    if answer.card or answer.text:
        text = " ".join(filter(None, (answer.text, answer.link)))
        await _replace(interaction, answer.card or Post(text))
    else:
        with sorted_errors():
            await interaction.delete_original_response()


async def _answer_press(interaction: discord.Interaction, answer: Answer) -> None:
    with sorted_errors():
        if answer.card and answer.in_place:
            await _replace(interaction, answer.card)
        elif answer.card:
            await _tell(interaction, answer.card)
        if answer.text and not answer.receipt:
            await _tell(interaction, Post(" ".join(filter(None, (answer.text, answer.link)))))
        if answer.close:
            await interaction.delete_original_response()


async def _replace(interaction: discord.Interaction, post: Post) -> None:
    try:
        with sorted_errors(with_file=post.file is not None):
            await interaction.edit_original_response(**outgoing.as_edit(post))
    except NoFiles:
        await _replace(interaction, post.without_file())


async def _tell(interaction: discord.Interaction, post: Post) -> None:
    try:
        with sorted_errors(with_file=post.file is not None):
            await interaction.followup.send(**outgoing.as_new(post), ephemeral=True)
    except NoFiles:
        await _tell(interaction, post.without_file())
