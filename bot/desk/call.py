"""One command or tap, with all that its handler needs."""

import logging
import math
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from bot.budget import Budget
from bot.games import VIEWS
from bot.platform import Platform, Visit
from bot.posts import Answer, Post, Rows
from bot.store import lookups, tables
from bot.store.database import Session
from bot.tables.model import Chat, Person, Refusal, Table
from bot.views.buttons import Action
from bot.views.scene import Scene
from bot.views.words import Words, words
from bot.workers import Workers
from engine.game import Board

_log = logging.getLogger(__name__)
_WORTH_TELLING = 1.5
_LONGEST_QUEUEING = 3

Later = Callable[[], Awaitable[Answer]]
"""An answer that is slow to make, and so is made after the transaction."""
Handler = Callable[["Call"], Awaitable[Answer | Later]]


class NoTable(Exception):
    """The command needs an open table, and the chat has none."""


@dataclass(frozen=True, slots=True)
class Household:
    """What outlasts a call."""

    platforms: Mapping[str, Platform]
    workers: Workers
    new_seed: Callable[[], str]
    wrong_codes: Budget


@dataclass(slots=True)
class Call:
    db: Session
    household: Household
    visit: Visit
    chat: Chat
    visitor: Person | None
    now: float
    game: str
    action: Action
    """A command is an action too: its word, and the rest of the line as one argument."""
    pressed: Table | None = None
    is_command: bool = False
    is_admin: bool = False
    board: Board | None = None

    @property
    def say(self) -> Words:
        return words(self.chat.language or self.visit.language)

    @property
    def command(self) -> str:
        return f"/{self.game}"

    @property
    def platform(self) -> Platform:
        return self.household.platforms[self.chat.address.platform]

    @property
    def person(self) -> Person:
        if self.visitor is None:
            raise Refusal("anonymous")
        return self.visitor

    def word(self, index: int = 0) -> str:
        return self.action.args[index] if index < len(self.action.args) else ""

    def number(self, index: int = 0) -> int:
        if not self.word(index).isdecimal():
            raise Refusal("old-board")
        return int(self.word(index))

    async def table(self) -> Table:
        """The table that the button belongs to, or else the chat's open one."""
        if self.pressed:
            return self.pressed
        for table in await lookups.open_in(self.db, self.chat, self.game):
            return table
        raise NoTable

    async def running_table(self) -> Table:
        table = await self.table()
        table.require_running()
        return table

    def scene(self, table: Table) -> Scene:
        return Scene(table, self.chat, VIEWS[table.game.name], self.say)

    def save(self, table: Table) -> Answer:
        tables.save(self.db, table, self.now)
        _log.info(
            "table=%d %s phase=%s steps=%d", table.id, self.action.verb, table.phase, table.steps
        )
        return self.board_is_coming()

    def board_is_coming(self) -> Answer:
        close, wait = self.action.on_card, self.wait(edits=False)
        if wait > _WORTH_TELLING:
            text = self.say("board-wait", seconds=math.ceil(wait))
            return Answer(text, receipt=self.is_command, close=close)
        return Answer(self.say("board-coming"), receipt=True, close=close)

    def wait(self, *, edits: bool, reserve: int = 0) -> float:
        address = self.chat.address
        budget = self.platform.budget(address, edits=edits)
        return max(budget.wait(address.place, reserve=reserve), self.chat.wait_until - self.now)

    def card(self, post: Post) -> Answer:
        """A card that is opened from a card takes its place."""
        in_place, reserve = self.action.on_card, self.platform.kept_for_boards
        if reserve is not None and not self.is_command and not in_place:
            _refuse_a_long_wait(self.wait(edits=False, reserve=reserve))
        return Answer(card=post, in_place=in_place)

    def menu(self, rows: Rows) -> Answer:
        _refuse_a_long_wait(self.wait(edits=True))
        return Answer(menu=rows)


def _refuse_a_long_wait(seconds: float) -> None:
    """Opening a menu or a card stores nothing, so it can simply be tapped again."""
    if seconds > _LONGEST_QUEUEING:
        raise Refusal("menu-wait", seconds=math.ceil(seconds))
