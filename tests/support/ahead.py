"""A player on their private board."""

import re
from functools import partial

from bot.store import tables
from tests.support.chat import PRIZE


class Ahead:
    """`message` is the board as it stands."""

    def __init__(self, chat, person):
        self.chat, self.person = chat, person

    async def open(self):
        if start := re.search(r"\?start=(.*)", self.chat.board.data("⏩")):
            assert re.fullmatch(r"[\w-]{1,64}", start[1], re.ASCII)
            self.chat = await self.chat.bot.chat("telegram", place=self.chat.id_of(self.person))
            return self._note(await self.chat.say(self.person, f"/start {start[1]}"))
        return self._note(await self.chat.tap(self.person, "⏩"))

    async def tap(self, label):
        self.last = label
        return self._note(await self.chat.tap(self.person, label, self.message))

    def _note(self, reply):
        assert reply.card, reply.text
        self.message = reply.card
        return self

    async def move(self):
        """Takes a prize if there is one."""
        moves = self.message.moves
        prizes = [m for m in moves if re.search(PRIZE, m)]
        return await self.tap(self.chat.bot.rng.choice(prizes or moves))

    async def finish(self):
        while self.message.moves:
            await self.move()
        return self


async def move_ahead(chat, person):
    return await (await Ahead(chat, person).open()).finish()


async def table_in(chat):
    key = int(next(data for _, data in chat.board.buttons if data[:3] == "b1:").split(":")[2])
    return await chat.bot.store.run(partial(tables.load, table_id=key))
