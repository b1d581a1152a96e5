"""What a way of playing hears of, inside the transaction in which it happens.

Its tables are made in `migrations.py`, like all. Each hook may be left out.
"""

from collections.abc import Collection
from datetime import date
from typing import TYPE_CHECKING

from bot.chats.model import Chat, Person
from bot.tables.model import Table

if TYPE_CHECKING:
    from bot.store.database import Session


class Hooks:
    space_tables: tuple[str, ...] = ()
    """Its tables with a column `space`, which follow a server or group and go with it."""
    board_tables: tuple[str, ...] = ()
    """Its tables with a column `board`, which keeps that board stored."""
    player_sweep: tuple[str, ...] = ()
    chat_sweep: tuple[str, ...] = ()
    """Statements that each erase a little of a forgotten player or chat, whose id is `?1`."""

    async def on_finish(self, db: "Session", table: Table, now: float) -> None:
        """Any table has ended, in whatever way."""

    async def on_points(
        self, db: "Session", chat: Chat, player_id: int, day: date, points: int
    ) -> None:
        """Another way of playing has scored a player's day. Ten points are very good."""

    async def on_morning(self, db: "Session", chat: Chat, after: date, now: float) -> bool:
        """That day's results are final. Returns whether it has `Mode.news` that is worth a post."""
        return False

    async def on_forget(self, db: "Session", player_ids: Collection[int], now: float) -> None:
        """Whatever shows these players must stop doing so. The sweep does the rest."""

    async def on_forget_account(self, db: "Session", person_id: int) -> None: ...

    async def on_leave(self, db: "Session", person: Person, chat: Chat) -> None:
        """The person has left the chat's server or group."""

    async def on_settings(self, db: "Session", chat: Chat, before: Chat, now: float) -> None:
        """The chat is about to be saved."""

    async def on_new_address(self, db: "Session", chat: Chat, early: Chat, now: float) -> None:
        """The chat's messages are out of reach. `early` had its new address, and is about to go."""

    async def children_at_play(
        self, db: "Session", person: Person, opened_since: float | None
    ) -> set[int]:
        """The ids of those who have played, or have only opened something since then."""
        return set()

    async def prune(self, db: "Session", ended_before: float, now: float) -> int:
        """Deletes some of its old tables, if the operator wants that. Returns how many."""
        return 0
