"""People, chats and tables. A table is one game with its seats, shown in one chat or several."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from engine.game import AnyGame, Board, Level, Position
from engine.record import Record

Role = str
Phase = Literal["lobby", "playing", "over"]
Ending = Literal["won", "agreed", "admin", "idle", "expired", "stalled", "broken"]
_MOST_NEWS = 6


class Refusal(Exception):
    """An action that is not allowed. `code` names the message that says why."""

    def __init__(self, code: str, **facts: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts


@dataclass(frozen=True, slots=True)
class Address:
    platform: str
    place: str
    topic: str = ""


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    handle: str = field(compare=False)
    name: str = field(compare=False)
    muted: bool = field(compare=False)


@dataclass(slots=True)
class Chat:
    id: int
    address: Address
    space: str
    language: str | None
    zone: str | None
    pace: str
    quiet: str
    greeted: bool
    asked_zone: bool
    gone: bool
    wait_until: float
    no_files_until: float


@dataclass(frozen=True, slots=True)
class Seat:
    """Held by a person in one of the table's chats, or by the computer, or by nobody."""

    person: Person | None = None
    chat_id: int | None = None
    label: str = ""
    level: Level | None = None
    offered: bool = False
    since: int = 0
    """The table's version when the seat was taken."""

    @property
    def is_free(self) -> bool:
        return self.person is None and self.level is None


@dataclass(frozen=True, slots=True)
class Showing:
    chat: Chat
    message: str | None = None


class Alert(IntEnum):
    NONE = 0
    TURN = 1
    REMINDER = 2
    REQUEST = 3
    """For those who have yet to answer a request to take back or to end."""


@dataclass(frozen=True, slots=True)
class BoardOwed:
    chat_id: int
    anew: bool
    alert: Alert | None
    """None keeps the alert of a board that is still waiting to go out."""


@dataclass(frozen=True, slots=True)
class Score:
    chat_id: int
    person_id: int
    label: str
    role: Role
    won: bool


@dataclass(slots=True)
class Standing:
    """One name's record in a chat."""

    name: str
    games: int = 0
    wins: dict[Role, int] = field(default_factory=dict)


@dataclass(slots=True)
class Notes:
    """What is no step of the game. Stored as JSON: never rename a field, and give it a default."""

    seed: str = ""
    counter: int = 0
    """Rises whenever the record changes, and is never reused. Move buttons carry it."""
    chosen: dict[str, str] = field(default_factory=dict)
    text_board: bool = False
    news: list[tuple[int, str, Role]] = field(default_factory=list)
    """How many steps had been played, what happened, and to which seat."""
    turn_began: float = 0
    reminders_past: int = 0
    absent: bool = False
    covered_turn: int | None = None
    """The turn that the computer plays for an absent player."""
    last_actor: int | None = None
    """Who is surely looking at the chat, and so needs no alert."""
    tapper: int | None = None
    tapped_step: int = 0
    """The latest step that a person chose; `tapper` is that person."""
    undo_judge: int | None = None
    end_votes: list[int] = field(default_factory=list)
    former_seats: list[tuple[int, Role]] = field(default_factory=list)
    ending: Ending | None = None
    rematched: bool = False


@dataclass(slots=True)
class Table:
    id: int
    game: AnyGame
    phase: Phase
    version: int
    touched_at: float
    """When a player last did something here."""
    notes: Notes
    seats: dict[Role, Seat]
    showings: list[Showing]
    """The first is the host: the chat that keeps the table if a link is cut."""
    own_board: Board | None = None
    record: Record | None = None
    positions: tuple[Position, ...] = ()
    """Replayed from the record: one for the start and one for each step."""
    broken: bool = False
    owed: list[BoardOwed] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    stored: object = None
    """The store's own note of what it loaded."""

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def steps(self) -> int:
        return len(self.record.moves) if self.record else 0

    @property
    def is_running(self) -> bool:
        return self.phase == "playing" and not self.broken

    @property
    def players(self) -> list[Person]:
        return list(dict.fromkeys(seat.person for seat in self.seats.values() if seat.person))

    @property
    def seat_to_move(self) -> Seat:
        turn = self.position.turn if self.is_running else None
        return self.seats[turn] if turn else Seat()

    @property
    def computer_to_move(self) -> Level | None:
        if self.is_running and self.notes.covered_turn == self.position.turns:
            return "clever"
        return self.seat_to_move.level

    @property
    def has_computer(self) -> bool:
        return any(seat.level for seat in self.seats.values())

    def roles_of(self, person: Person) -> list[Role]:
        """In the order in which they were taken."""
        held = [role for role, seat in self.seats.items() if seat.person == person]
        return sorted(held, key=lambda role: self.seats[role].since)

    def showing_in(self, chat_id: int | None) -> Showing | None:
        return next((each for each in self.showings if each.chat.id == chat_id), None)

    def require_player(self, person: Person) -> list[Role]:
        if roles := self.roles_of(person):
            return roles
        raise Refusal("join-first" if self.phase == "lobby" else "players-only")

    def require_lobby(self) -> None:
        if self.phase != "lobby":
            raise Refusal("already-started" if self.phase == "playing" else "game-over")

    def require_running(self) -> None:
        if not self.is_running:
            codes = {"lobby": "not-started", "playing": "game-broken", "over": "game-over"}
            raise Refusal(codes[self.phase])

    def show(
        self, *, anew: bool = False, alert: Alert | None = None, only: Chat | None = None
    ) -> None:
        """Owe the chats the newest board: as a new message, or as an edit that alerts nobody."""
        chats = [only] if only else [each.chat for each in self.showings]
        self.owed += [BoardOwed(chat.id, anew, alert) for chat in chats]

    def touch(self, person: Person, now: float) -> None:
        self.notes.last_actor, self.touched_at = person.id, now

    def tell(self, code: str, role: Role = "") -> None:
        self.notes.news = [*self.notes.news, (self.steps, code, role)][-_MOST_NEWS:]
