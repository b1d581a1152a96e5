"""One command or tap: who, in which chat, at which table, and what."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from bot.buttons import ButtonData, Tap
from bot.chats.model import Chat, Person
from bot.desk.services import Services
from bot.platform import Platform, Upload, Visit
from bot.posts import Answer
from bot.refusal import Refusal
from bot.tables.model import Table
from bot.typed.commands import GAME_NAMES
from bot.typed.reading import ENGLISH, Languages
from bot.views.words import Words, spoken, words

_ButtonT = TypeVar("_ButtonT", bound=ButtonData)

Later = Callable[[], Awaitable[Answer]]
"""An answer that is slow to make, and so is made after the transaction."""


@dataclass(frozen=True, slots=True)
class Command:
    word: str
    text: str = ""
    """The rest of the line."""
    upload: Upload | None = None
    languages: Languages = ENGLISH


@dataclass(frozen=True, slots=True)
class Request:
    services: Services
    visit: Visit
    chat: Chat
    visitor: Person | None
    now: float
    game: str
    """Empty while it is not known which one a command is about."""
    seed: Callable[[], str]
    """For a table that this request opens: the same at each run of the handler."""
    command: Command | None = None
    tap: Tap | None = None
    message: str = ""
    """The message that was tapped."""
    table: Table | None = None
    """The table that the button belongs to."""

    @property
    def own_language(self) -> str | None:
        person = self.visitor
        return person.language or person.app_language if person else spoken(self.visit.language)

    @property
    def own_words(self) -> Words:
        """The person's own language, if we speak it, and else the chat's or the table's."""
        at_table = self.table.chats[0].language if self.table and self.table.chats else None
        return words(self.own_language or self.chat.language or at_table)

    @property
    def say(self) -> Words:
        """For a card, which in some chats everyone reads."""
        is_public = self.platform.are_replies_public(self.chat.address)
        return self.chats_words if is_public else self.own_words

    @property
    def tell(self) -> Words:
        """For an answer's short word. After a tap it is private everywhere."""
        return self.own_words if self.tap or self.message else self.say

    @property
    def chats_words(self) -> Words:
        return words(self.chat.language) if self.chat.language else self.own_words

    @property
    def slash(self) -> str:
        return f"/{self.game or GAME_NAMES[0]}"

    @property
    def text(self) -> str:
        return self.command.text if self.command else ""

    @property
    def languages(self) -> Languages:
        """Those that the text and the file are read in. A button's data is English."""
        return self.command.languages if self.command else ENGLISH

    @property
    def on_card(self) -> bool:
        return self.tap is not None and self.tap.on_card

    @property
    def platform(self) -> Platform:
        return self.services.platforms[self.chat.address.platform]

    @property
    def missing_right(self) -> str:
        """Why no post may follow, where only the answer to this tap can still say so."""
        is_tap = self.tap or self.message
        is_only_way = is_tap and self.platform.are_replies_public(self.chat.address)
        return self.tell(self.chat.missing_right) if self.chat.missing_right and is_only_way else ""

    @property
    def person(self) -> Person:
        if self.visitor is None:
            raise Refusal("anonymous")
        return self.visitor

    def private_link(self, word: str) -> str | None:
        """Where everyone reads our replies: the way to give this command in private."""
        is_public = self.platform.are_replies_public(self.chat.address)
        return self.platform.private_chat_link(word) if is_public else None

    def parse(self, kind: type[_ButtonT]) -> _ButtonT:
        if self.tap is None or not isinstance(self.tap.button, kind):
            raise Refusal("old-board")
        return self.tap.button
