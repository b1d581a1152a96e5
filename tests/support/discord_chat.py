"""People in Discord: the real discord.py on simcord."""

import re
from dataclasses import replace
from unittest.mock import AsyncMock, patch

import discord
import simcord
from simcord.interactions import base_payload

from bot.adapters.discord.platform import DiscordPlatform
from bot.typed.commands import SUBCOMMANDS
from tests.support.chat import Chat
from tests.support.discord_api import alerts_of, block_markup, rows_of, unescape
from tests.support.messages import Message, Reply

_OPTIONS = {"join": "code", "zone": "place", "today": "name", "forget": "name"}


class DiscordWorld:
    def __init__(self, bot):
        self.bot = bot
        self.env = None
        self.users = {}

    async def connect(self):
        self.platform = DiscordPlatform(self.bot.desk, self.bot.clock, "unused")
        self.bot.service.add(self.platform)
        if self.env is None:
            self.bot.stack.enter_context(patch("simcord.interactions.base_payload", self._payload))
            self.env = simcord.Env(self.platform.client, shard_count=1, settle_timeout=30)
            await self.env.start()
            self.bot.stack.callback(self.env.raise_errors)
            self.bot.stack.push_async_callback(self.env.shutdown)
        else:
            await self.env.restart_bot(self.platform.client)

    def _payload(self, *given, **named):
        """The stand-in's own apps are all in English."""
        record, payload = base_payload(*given, **named)
        person = next((p for p, user in self.users.items() if user.id == record.user_id), None)
        return record, payload | {"locale": self.bot.languages.get(person, "en-US")}

    async def disconnect(self):
        pass

    def chat(self, guild=None, channel=None):
        if guild is None:
            # As if the bot had long been there: no greeting stands before what a test does.
            with patch.object(self.platform.client, "on_guild_available", AsyncMock()):
                guild = self.env.create_guild()
        return DiscordChat(self.bot, self, guild, channel or guild.create_text_channel("games"))


class DiscordChat(Chat):
    def __init__(self, bot, world, guild, channel):
        super().__init__(bot)
        self.world, self.env, self.guild, self.channel = world, world.env, guild, channel
        self._members = {}
        self._stored = {}
        self._path = f"/channels/{channel.id}/messages"

    def id_of(self, person):
        return self.member(person).id

    def member(self, person):
        if person not in self._members:
            user = self.world.users.get(person) or self.env.create_user(person.lower())
            self.world.users[person], self.ids[person] = user, user.id
            self._members[person] = self.guild.add_member(user, nick=self.names.get(person, person))
        stored = self.env.backend.get_guild(self.guild.id)
        stored.members[self.ids[person]].nick = self.names.get(person, person)
        if person in self.admins:
            stored.owner_id = self.ids[person]
        return self._members[person]

    @property
    def posts(self):
        return [r for r in self.env.http_requests if (r.method, r.path) == ("POST", self._path)]

    @property
    def history(self):
        return [self._as_sent(request.json) for request in self.posts]

    def _as_sent(self, body):
        silent = bool(body.get("flags", 0) & discord.MessageFlags.suppress_notifications.flag)
        rows = rows_of(body.get("components"))
        return Message("", unescape(body["content"]), rows, alerts_of(body), silent=silent)

    @property
    def messages(self):
        sent = {request.json["content"]: request.json for request in self.posts}
        shown = [message for message in self.channel.history() if not message.flags.ephemeral]
        return [self._message(message, sent.get(message.content)) for message in shown]

    def _message(self, real, body=None):
        for line in real.content.split("\n"):
            assert not re.search(r"(?<!\\)[_`~|\[]", line), f"live Markdown in {line!r}"
        assert not block_markup(real.content)
        rows = rows_of([row.to_dict() for row in real.components])
        message = replace(self._as_sent(body) if body else Message("", ""), rows=rows, raw=real)
        message.silent = real.flags.suppress_notifications
        message.id, message.text = str(real.id), unescape(real.content)
        self._stored[message.id] = self.env.backend.get_message(self.channel.id, real.id)
        for attachment in real.attachments:
            message.file = self.env.backend.cdn.get(attachment.url)
            message.filename, message.alt = attachment.filename, attachment.description or ""
        return message

    async def say(self, person, text, file=None, **options):
        self.bot.clock.moment += self.pause
        parts = text[1:].split(" ", 2)
        if parts[1:] and parts[1] not in SUBCOMMANDS:
            return await self._by_button(person, *parts)
        options |= {_OPTIONS.get(parts[1], parts[1]): parts[2]} if parts[2:] else {}
        options |= {"board": ("board.toml", file)} if file else {}
        where = [self.channel] if self.guild else []
        earlier = len(self.env.http_requests)
        result = await self.member(person).slash(*where, " ".join(parts[:2]), **options)
        assert result.ephemeral
        replies = [r for r in self.env.http_requests[earlier:] if r.path.startswith("/webhooks")]
        assert replies[0].path.endswith("@original"), "a follow-up as first reply is deprecated"
        return await self._reply(result)

    async def challenge(self, person, other, game="gingerbread"):
        return await self.say(person, f"/{game} new", opponent=self.member(other))

    async def _by_button(self, person, game, word, choice=None):
        """A word that Discord's menu lacks has a button on the help."""
        card = (await self.say(person, f"/{game} help")).card
        reply = await self.press(person, card, dict(card.buttons)[word])
        if word == "end" and "have to agree" in reply.text:
            return await self.tap(person, "Yes", reply.card)
        if choice:
            return await self.press(person, reply.card, f"c1:{word}:0:{choice}")
        return reply

    async def press(self, person, message, data):
        self.bot.clock.moment += self.pause
        member = self.member(person)
        stored = self._stored[message.id]
        # A phone may still show a button that the server has dropped, which `click` refuses.
        press = {"custom_id": data, "component_type": 2}
        result = await simcord.actors._component_interaction(member, stored, press)
        return await self._reply(result, message if message.raw.flags.ephemeral else None, member)

    async def _reply(self, result, pressed_card=None, member=None):
        await self.bot.settle()
        replies = [r.message for r in (result.response, *result.followups) if r and r.ephemeral]
        if pressed_card:
            shown = self.channel.history(viewer=member)
            replies = [m for m in shown if m.id == pressed_card.raw.id] + replies
        cards = [self._message(reply) for reply in replies if reply.content]
        card = next((each for each in reversed(cards) if each.rows or each.file), None)
        text = cards[-1].text if cards else ""
        return Reply("" if "on its way" in text else text, card, result.acknowledged)

    def direct_messages(self, person):
        user = self.world.users[person]
        direct = DiscordChat(self.bot, self.world, None, user.dm_channel)
        direct.member = lambda _: user
        return direct

    def delete(self, message):
        self.env.backend.delete_message(self.channel.id, int(message.id))

    def forbid_files(self):
        # simcord does not enforce Attach Files, so the next post fails as it would.
        self.env.inject_error("POST", self._path, status=403, code=50013)

    def destroy(self):
        self.env.inject_error("*", f"{self._path}*", status=404, code=10003, times=None)

    def fail_posts(self, times):
        self.env.inject_error("POST", self._path, status=503, times=times)

    def leave_unannounced(self, person):
        self.guild.remove_member(self.member(person))

    @property
    def request_count(self):
        return sum(request.path.startswith(self._path) for request in self.env.http_requests)
