"""A platform with no library and no limits, for tests of what all platforms share."""

import itertools
from collections import defaultdict
from dataclasses import replace

from bot.budget import Budget
from bot.chats.model import Address
from bot.platform import MessageLost, Platform, Upload, Visit
from bot.posts import plain, spans
from tests.support.chat import Chat
from tests.support.messages import Message, Reply


class PlainWorld:
    def __init__(self, bot):
        self.bot = bot
        self.chats = defaultdict(dict)
        self.history = defaultdict(list)
        self.ids = itertools.count(1)

    async def connect(self):
        self.bot.service.add(platform := PlainPlatform(self))
        platform.become_ready()

    async def disconnect(self):
        pass

    def chat(self):
        return PlainChat(self.bot, self, str(next(self.ids)))

    def message(self, post, key=None):
        file = post.file
        return Message(
            key or str(next(self.ids)),
            plain(post.text),
            rows(post.buttons),
            [int(span.mention) for span in spans(post.text) if span.mention],
            *((file.content, file.name, file.alt) if file else ()),
            silent=post.silent,
            at=self.bot.clock.now(),
            raw=post,
        )


def rows(buttons):
    return [[(button.label, button.data or button.url) for button in row] for row in buttons]


class PlainPlatform(Platform):
    name = "plain"

    def __init__(self, world):
        super().__init__()
        self.world = world
        self.overall = Budget(world.bot.clock)

    async def run(self):
        raise AssertionError("tests call the desk themselves")

    async def close(self):
        pass

    def budget(self, address, *, edits):
        return self.overall

    async def send(self, address, post):
        message = self.world.message(post)
        self.world.chats[address.place][message.id] = message
        self.world.history[address.place].append(message)
        return message.id

    async def edit(self, address, message, post):
        if message not in self.world.chats[address.place]:
            raise MessageLost
        old, new = self.world.chats[address.place][message], self.world.message(post, message)
        self.world.chats[address.place][message] = replace(
            new, alerts=old.alerts, silent=old.silent
        )

    async def retire(self, address, message):
        self.world.chats[address.place].pop(message, None)


class PlainChat(Chat):
    def __init__(self, bot, world, place):
        super().__init__(bot)
        self.world = world
        self.place = place
        self.history = world.history[place]

    @property
    def messages(self):
        return list(self.world.chats[self.place].values())

    def visit(self, person):
        async def is_admin():
            return person in self.admins

        name, language = self.names.get(person, person), self.languages.get(person, "en")
        address = Address("plain", self.place)
        return Visit(address, self.place, str(self.id_of(person)), name, language, is_admin)

    async def say(self, person, text, file=None):
        async def read():
            return file

        self.bot.clock.moment += self.pause
        game, _, line = text[1:].partition(" ")
        upload = Upload(len(file), read) if file else None
        return await self._reply(
            await self.bot.desk.command(self.visit(person), game, line, upload)
        )

    async def press(self, person, message, data):
        self.bot.clock.moment += self.pause
        answer = await self.bot.desk.press(self.visit(person), data, message.id)
        return await self._reply(answer)

    async def _reply(self, answer):
        await self.bot.settle()
        card = answer.card and self.world.message(answer.card)
        word = "" if answer.receipt else answer.text
        return Reply(word or (card.text if card else ""), card)
