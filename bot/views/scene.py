"""A table as one chat sees it."""

from dataclasses import dataclass
from typing import Any

from bot.chats.model import Chat, Person
from bot.chats.names import shown_name
from bot.posts import mention
from bot.tables.model import Table
from bot.tables.state import Role
from bot.views.game import GameView
from bot.views.keyboard import Maker
from bot.views.pictures import recent_sights
from bot.views.words import Words


@dataclass(frozen=True, slots=True)
class Scene:
    table: Table
    chat: Chat
    view: GameView[Any, Any]
    say: Words

    @property
    def title(self) -> str:
        return self.say(f"{self.table.game.name}-title")

    @property
    def command(self) -> str:
        return f"/{self.table.game.name}"

    @property
    def button(self) -> Maker:
        return Maker(self.table.id, on_card=self.table.is_run)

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

    def name(self, person: Person, *, alert: bool = False) -> str:
        """A person is mentioned only in a chat where they sit."""
        name = shown_name(person.name) or self.say("nameless")
        held = self.table.seats.values()
        sits_here = any(each.person == person and each.chat_id == self.chat.id for each in held)
        return mention(person.handle, name) if alert and sits_here else name

    def holder_name(self, role: Role, *, alert: bool = False) -> str:
        """Empty for a free seat."""
        holder = self.table.seats[role]
        if holder.person is None:
            return self.say("computer") if holder.level else ""
        name = self.name(holder.person, alert=alert)
        if not holder.label:
            return name
        label = shown_name(holder.label)
        return label if name == self.name(holder.person) else f"{label}, {name}"

    def who(self, role: Role, *, alert: bool = False) -> str:
        name = self.holder_name(role, alert=alert)
        return f"{self.say.role(role)} ({name})" if name else self.say.role(role)
