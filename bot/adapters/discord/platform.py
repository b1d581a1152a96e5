"""The connection to Discord: login, budgets, posts and links."""

import asyncio
import logging
from contextlib import suppress
from typing import cast

import discord
import discord.gateway
import yarl

from bot.adapters.adapter import Adapter, Check, Profile, Unreachable
from bot.adapters.discord import outgoing, profile
from bot.adapters.discord.client import NAME, Client
from bot.adapters.discord.connection import API_ROOT, log_in
from bot.adapters.discord.errors import UNKNOWN_MEMBER, sorted_errors
from bot.adapters.discord.gateway import Gateway
from bot.adapters.discord.sync import sync
from bot.budget import Budget
from bot.chats.model import Address
from bot.clock import Clock
from bot.desk.desk import Desk
from bot.platform import BadToken, MessageLost, Platform
from bot.posts import Post

_log = logging.getLogger(__name__)
_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)
_AUTHENTICATION_FAILED = 4004
_BAD_TOKEN = (
    "Discord rejected DISCORD_TOKEN. Get a new one at "
    "https://discord.com/developers/applications (your application, Bot, Reset Token)."
)
_TOKEN_HELP = (
    "At https://discord.com/developers/applications choose New Application, "
    "then Bot, then Reset Token, and copy the token."
)
_GATEWAY_PATIENCE = 10
_MEMBER_PATIENCE = 3
# A home server has no use for the library's warnings about voice support.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class _Visitor(Client):
    """For a few requests. It gets no events, so it needs no desk."""

    def __init__(self) -> None:
        super().__init__(cast(Desk, None), Clock(), lambda: None)

    async def setup_hook(self) -> None:
        """Logging in changes nothing."""

    async def set_commands(self) -> None:
        await sync(self.tree)


def _invite_link(client: discord.Client) -> str:
    assert client.application_id is not None
    return discord.utils.oauth_url(client.application_id, permissions=_PERMISSIONS)


async def check_token(token: str, api_url: str | None) -> str:
    """The bot's name and invite link. Raises `BadToken`."""
    try:
        async with _Visitor() as client:
            await log_in(client, token, api_url)
            await _knock_at_gateway(client)
            return f"{client.user}, invited by {_invite_link(client)}"
    except discord.LoginFailure:
        raise BadToken(_BAD_TOKEN) from None


async def _knock_at_gateway(client: discord.Client) -> None:
    """It is another host, which a network may block by itself. No login is spent on this."""
    _, gateway, _ = await client.http.get_bot_gateway()
    url = yarl.URL(gateway).with_query(v=10, encoding="json")
    try:
        async with asyncio.timeout(_GATEWAY_PATIENCE):
            socket = await client.http.ws_connect(str(url))
            await socket.receive_json()
            await socket.close()
    except Exception:
        raise Unreachable(f"Discord's gateway, {url.host}") from None


async def introduce(token: str, api_url: str | None, wanted: Profile) -> list[Check]:
    async with _Visitor() as client:
        await log_in(client, token, api_url)
        return await profile.introduce(client, wanted, _PERMISSIONS, client.set_commands)


class DiscordPlatform(Platform):
    name = NAME
    has_private_chats = True
    has_only_subcommands = True

    def __init__(self, desk: Desk, clock: Clock, token: str, api_url: str | None = None) -> None:
        super().__init__()
        self._desk = desk
        self._clock = clock
        self._token = token
        self._api_url = api_url
        self.client = Client(desk, clock, self.become_ready)
        self._gateway = Gateway(desk, clock)
        self.overall = Budget(clock, (45, 1))
        self._sends = Budget(clock, (5, 5))
        self._edits = Budget(clock, (5, 5))

    async def run(self) -> None:
        if self.client.is_closed():
            self.client = Client(self._desk, self._clock, self.become_ready)
        try:
            await log_in(self.client, self._token, self._api_url)
            _log.info("Discord: invite the bot with %s", _invite_link(self.client))
            if self._api_url:
                # The library would reconnect to Discord's own gateway, past the proxy.
                _, gateway, _ = await self.client.http.get_bot_gateway()
                discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
            syncing = asyncio.create_task(self.client.command_sync.keep_trying(self.client.tree))
            try:
                await self._gateway.stay_connected(self.client)
            finally:
                syncing.cancel()
        except Exception as error:
            await self.close()
            is_refused = getattr(error, "code", None) == _AUTHENTICATION_FAILED
            if is_refused or isinstance(error, discord.LoginFailure):
                raise BadToken(_BAD_TOKEN) from None
            raise
        await self.close()

    async def close(self) -> None:
        self.ready = False
        await self.client.close()

    def is_healthy(self) -> bool:
        shards = self.client.shards.values()
        return self.ready and bool(shards) and not any(shard.is_closed() for shard in shards)

    def ailments(self) -> list[str]:
        return self.client.command_sync.ailment.lines + self.client.rival.ailment.lines

    def budget(self, address: Address, *, edits: bool) -> Budget:
        return self._edits if edits else self._sends

    async def send(self, address: Address, post: Post) -> str:
        channel = self.client.get_partial_messageable(int(address.place))
        try:
            with sorted_errors(with_file=post.file is not None):
                message = await channel.send(**outgoing.as_new(post))
                return str(message.id)
        except MessageLost:
            if post.nonce is None:
                raise
        # The first try at this post did arrive, and has been deleted since.
        return await self.send(address, Post(post.text, post.buttons, post.file, post.silent))

    async def edit(self, address: Address, message: str, post: Post) -> None:
        with sorted_errors(with_file=post.file is not None):
            await self._message(address, message).edit(**outgoing.as_edit(post))

    async def retire(self, address: Address, message: str) -> None:
        with suppress(MessageLost), sorted_errors():
            try:
                await self._message(address, message).delete()
            except discord.Forbidden:
                await self._message(address, message).edit(view=None)

    async def tell_asker(self, address: Address, text: str) -> None:
        await self.client.tell_asker(address.place, text)

    async def is_member(self, space: str, handle: str) -> bool | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_MEMBER_PATIENCE):
                await self.overall.take()
                return await self._membership(space, handle)
        return None

    async def has_left(self, address: Address, space: str, handle: str) -> bool:
        return await self._membership(space, handle) is False

    async def _membership(self, space: str, handle: str) -> bool | None:
        async def ask() -> bool | None:
            try:
                await self.client.http.get_member(space, handle)
            except Exception as error:
                return False if getattr(error, "code", None) == UNKNOWN_MEMBER else None
            return True

        # Cancelling a request could leave the library's global rate limit locked.
        return space == handle or await asyncio.shield(ask())

    async def chat_name(self, address: Address) -> str:
        channel = self.client.get_channel(int(address.place))
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return f"{channel.name}, {channel.guild.name}"
        return ""

    def is_public_thread(self, address: Address) -> bool:
        thread = self.client.get_channel(int(address.place))
        return isinstance(thread, discord.Thread) and not (thread.is_private() or thread.locked)

    async def private_chat(self, handle: str) -> Address:
        await self.overall.take()
        with sorted_errors():
            channel = await self.client.create_dm(discord.Object(int(handle)))
        return Address(NAME, str(channel.id))

    def link(self, address: Address, space: str, message: str) -> str | None:
        is_direct = self.client.is_ready() and self.client.get_guild(int(space)) is None
        server = "@me" if is_direct else space
        return f"https://discord.com/channels/{server}/{address.place}/{message}".rstrip("/")

    def _message(self, address: Address, message: str) -> discord.PartialMessage:
        channel = self.client.get_partial_messageable(int(address.place))
        return channel.get_partial_message(int(message))


_SECRETS = (r"(/(?:webhooks|interactions)/\d+/)[\w.-]+",)
ADAPTER = Adapter(DiscordPlatform, check_token, API_ROOT, _SECRETS, _TOKEN_HELP, introduce)
