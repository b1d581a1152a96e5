"""A table as one chat sees it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bot.chats.model import Chat, Person, Player
from bot.chats.names import shown_name
from bot.posts import Button, mention
from bot.tables.growth import help_for
from bot.tables.model import Table
from bot.tables.state import Role
from bot.views.games.game import GameView, Page
from bot.views.keyboard import Maker
from bot.views.names import told_apart
from bot.views.pictures import recent_sights
from bot.views.words import Words
from engine.game import Step
from engine.little import Shortlist


@dataclass(frozen=True)
class Scene:
    table: Table
    chat: Chat
    view: GameView[Any, Any]
    say: Words
    way_to_calls: str | None = None
    """See `Platform.way_to_calls`."""
    offers: Sequence[Button] = ()
    """Other ways of playing, for the last board."""
    link_to_private: Callable[[str], str | None] | None = None
    """Where everyone would read a private board. See `Platform.private_chat_link`."""
    shortlist: Shortlist | None = None
    """The choices of the little one who is to move."""

    @cached_property
    def names(self) -> dict[int, str]:
        """Of all who may be named at this table, by their id as players."""
        table = self.table
        holders = [*table.seats.values(), *([table.applicant.holder] if table.applicant else [])]
        players = [
            (held.person.id, player)
            for held in holders
            if held.person and held.player
            for player in (held.person.player, held.player)
        ]
        players += [(person_id, player) for (person_id, _), player in table.former_winners.items()]
        shown = (
            Player(p.id, "") if table.is_veiled_in(self.chat, key) else p for key, p in players
        )
        return told_apart(self.say, shown)

    @property
    def title(self) -> str:
        return self.say(f"{self.table.game.name}-title")

    @property
    def command(self) -> str:
        return f"/{self.table.game.name}"

    @property
    def button(self) -> Maker:
        return Maker(self.table.id, on_card=self.table.is_private)

    @property
    def card_button(self) -> Maker:
        return Maker(self.table.id, on_card=True)

    @property
    def sight(self) -> Any:
        position = self.table.position
        return (position.abandoned() if self.table.phase == "over" else position).sight()

    @property
    def recent_sights(self) -> list[Any]:
        table = self.table
        assert table.record is not None
        seats = len(table.record.setup.seats)
        return recent_sights(table.positions, seats, ended=table.phase == "over")

    @cached_property
    def pages(self) -> list[Page]:
        """Those after the first."""
        return self.view.pages(self.say, self.sight) if self.table.waiting_for else []

    @property
    def page(self) -> Page | None:
        """The open one, unless that is the first."""
        number = self.table.open_page.number
        return self.pages[number - 1] if number and number <= len(self.pages) else None

    @property
    def shown(self) -> tuple[Step, ...]:
        """The steps to mark, if they are not those of the first page."""
        if self.shortlist:
            return self.shortlist.steps
        if (hold := self.table.hold) and hold.why == "surprise":
            return (hold.step,)
        return tuple(choice.step for choice in self.page.choices) if self.page else ()

    def name(self, person: Person, *, alert: bool = False) -> str:
        """A person is mentioned only in a chat where they sit."""
        name = self.names.get(person.player_id) or shown_name(person.name) or self.say("nameless")
        held = self.table.seats.values()
        sits_here = any(each.person == person and each.chat_id == self.chat.id for each in held)
        return self.say.fenced(mention(person.handle, name)) if alert and sits_here else name

    def holder_name(self, role: Role, *, alert: bool = False) -> str:
        """Empty for a free seat."""
        holder = self.table.seats[role]
        if holder.person is None:
            return self.say("computer") if holder.level else ""
        name = self.name(holder.person, alert=alert)
        if holder.child is None:
            return name
        label = "🐣 " * bool(help_for(self.table, role)) + self.names[holder.child.id]
        return label if name == self.name(holder.person) else self.say.commas([label, name])

    def who(self, role: Role, *, alert: bool = False) -> str:
        name = self.holder_name(role, alert=alert)
        return f"{self.say.role(role)} ({name})" if name else self.say.role(role)
