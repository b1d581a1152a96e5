"""The seams for a way of playing, such as the race. The core knows none of them by name.

A `Mode` adds actions, private boards, and its part of some cards. What it does unasked is a
`Chore` or a `ModePost` in a chat's outbox. Each seam may be left out.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from bot.chats.model import Chat
from bot.operations.saving import save_table
from bot.posts import Button, Post
from bot.store.database import Session
from bot.store.hooks import Hooks
from bot.store.outbox import Item
from bot.store.payloads import Payload
from bot.store.results import Scope
from bot.tables.model import Table
from bot.views.stats import Section
from bot.views.words import Words
from engine.game import Board

if TYPE_CHECKING:
    from bot.desk.action import AnyAction
    from bot.desk.request import Later, Request
    from bot.desk.services import Services


class Mode(Hooks):
    name: str
    """It is stored with each of its private boards, as `Table.mode`."""
    actions: Sequence["AnyAction"] = ()
    loops: ClassVar[Mapping[str, Callable[["Services"], Awaitable[None]]]] = {}
    """What runs in the background for as long as the bot does, by its name in the log."""

    async def show(self, request: "Request", db: Session, table: Table) -> "Later":
        """The one message of a private board. See `private_board.answer`."""
        raise NotImplementedError

    async def on_move(self, request: "Request", db: Session, table: Table) -> None:
        """The person has moved on a private board."""
        save_table(db, table, request.now)

    async def on_hint(self, db: Session, table: Table) -> None: ...

    async def waiting(self, request: "Request", db: Session) -> list[tuple[str, int]]:
        """For `games`: a line and the table's id for each private board that was left."""
        return []

    async def stats(self, request: "Request", db: Session, scope: Scope) -> list[Section]:
        return []

    async def news(self, db: Session, chat: Chat, day: date, wanted: "Wanted") -> "News | None":
        """Its part of that morning's post, since a chat gets only one a day."""
        return None

    async def last_record(self, request: "Request", db: Session) -> Post | None:
        """For `export`. It is sent only in private."""
        return None

    async def kept_after_forget(self, request: "Request", db: Session) -> list[str]:
        """For the question before `forget`, which must say truly what goes."""
        return []

    async def board_of_the_day(self, request: "Request", db: Session) -> Board | None:
        return None

    def offers(self, say: Words, games: Sequence[str]) -> list[Button]:
        """For the hello, with all games, and for a last board, with its own."""
        return []

    def admin_buttons(self, say: Words, game: str) -> list[Button]:
        """For the settings."""
        return []


class Chore(Payload):
    """Falls due in a chat, and posts nothing by itself."""

    at_time_of_day = True

    async def attend(self, db: Session, chat: Chat, item: Item, now: float) -> None:
        """It must call `outbox.done` or `outbox.postpone`."""
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Wanted:
    """The form that a post must take."""

    now: float
    is_edit: bool
    files: bool
    names: bool


class News(NamedTuple):
    text: str
    draw: Callable[[], bytes] | None = None
    """With a picture of its own it leads the post."""


class ModePost(Payload):
    async def compose(self, services: "Services", chat: Chat, wanted: Wanted) -> Post | None:
        """None if there is no longer anything to say."""
        raise NotImplementedError


class Card(ModePost):
    """A message that is kept up to date. See `outbox.add_card`."""

    pause: ClassVar[float] = 10
    """Seconds between two edits, so that a crowd leaves the budget to boards."""

    async def message(self, db: Session, chat: Chat) -> str | None:
        raise NotImplementedError

    def note_message(self, db: Session, chat: Chat, message: str) -> None:
        raise NotImplementedError
