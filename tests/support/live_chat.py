"""People in Telegram, with the bot in a process of its own."""

import itertools
import time

from bot.buttons import Tap
from tests.support.loopback import until
from tests.support.messages import Reply
from tests.support.running_bot import execute
from tests.support.telegram_chat import TelegramChat


class LiveWorld:
    """It is also the bot and the clock that a `TelegramChat` asks for."""

    def __init__(self, api, database, dials, rng):
        self.api, self.database, self.dials, self.rng = api, database, dials, rng
        self.clock, self.ids, self.languages = self, {}, {}
        self._groups = itertools.count(-1001000000001, -1)

    @property
    def moment(self):
        return time.time() + self.dials.wall

    @moment.setter
    def moment(self, moment):
        self.let_pass(moment - self.moment)

    def let_pass(self, seconds):
        self.dials.monotonic += seconds
        self.dials.wall += seconds

    def chat(self, place=None):
        return LiveChat(self, self, place or next(self._groups), None)


class LiveChat(TelegramChat):
    @property
    def table_id(self):
        return Tap.read(self.board.buttons[0][1]).table_id

    async def settle(self):
        due = "SELECT 1 FROM outbox JOIN chats ON chats.id = chat_id WHERE place = ? AND due_at < ?"
        values = str(self.place), self.world.moment + 5
        await until(lambda: not execute(self.world.database, due, *values), every=0.02)

    async def _reply(self, update_id, query=None):
        history = self.api.history[self.place]
        before = len(history)
        await until(lambda: query in self.api.answers if query else len(history) > before)
        await self.settle()
        card = next((m for m in reversed(history[before:]) if not m.is_board), None)
        return Reply(self.api.answers.get(query) or (card.text if card else ""), card)
