"""A table as one chat sees it."""

from dataclasses import dataclass
from typing import Any

from bot.posts import mention
from bot.tables.model import Chat, Person, Role, Table
from bot.tables.names import shown_name
from bot.views.buttons import Maker
from bot.views.game import GameView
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
        return Maker(self.table.id)

    @property
    def card_button(self) -> Maker:
        return Maker(self.table.id, on_card=True)

    @property
    def sight(self) -> Any:
        position = self.table.position
        return (position.abandoned() if self.table.phase == "over" else position).sight()

    def name(self, person: Person, *, alert: bool = False) -> str:
        """A person is mentioned only in a chat where they sit."""
        name = shown_name(person.name) or self.say("nameless")
        seats = self.table.seats.values()
        sits_here = any(seat.person == person and seat.chat_id == self.chat.id for seat in seats)
        return mention(person.handle, name) if alert and sits_here else name

    def holder(self, role: Role, *, alert: bool = False) -> str:
        """Empty for a free seat."""
        seat = self.table.seats[role]
        if seat.person is None:
            return self.say("computer") if seat.level else ""
        name = self.name(seat.person, alert=alert)
        if not seat.label:
            return name
        label = shown_name(seat.label)
        return label if name == self.name(seat.person) else f"{label}, {name}"

    def who(self, role: Role, *, alert: bool = False) -> str:
        holder = self.holder(role, alert=alert)
        return f"{self.say.role(role)} ({holder})" if holder else self.say.role(role)

    def player(self, person_id: int | None) -> Person | None:
        return next((person for person in self.table.players if person.id == person_id), None)
