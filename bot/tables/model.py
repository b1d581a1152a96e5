"""A table is one game with its seats, shown in one chat or several."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, NamedTuple

from bot.chats.model import Chat, Person, Player
from bot.chats.quiet import Pause
from bot.refusal import Refusal
from bot.tables.state import Growth, News, OpenPage, Role, TableState, TurnClock
from engine.game import AnyGame, Board, Level, Position
from engine.record import Record

Phase = Literal["lobby", "playing", "over"]
Outcome = Literal["computer", "draw"]
"""What no person's score tells: the computer has won, or nobody has."""
_MOST_NEWS = 10


@dataclass(frozen=True, slots=True)
class Holder:
    """Who has a seat: a person in one of the table's chats, or the computer, or nobody."""

    person: Person | None = None
    chat_id: int | None = None
    child: Player | None = None
    """Who plays it on that person's phone, if not they themselves."""
    level: Level | None = None
    offered: bool = False
    since: int = 0
    """The table's version when the seat was taken."""
    growth: Growth | None = None
    """Set if the child is a little one."""

    @property
    def is_nobody(self) -> bool:
        return self.person is None and self.level is None

    @property
    def player(self) -> Player | None:
        if self.person and self.child:
            return self.child._replace(carer=self.person.name)
        return self.person.player if self.person else None


class Applicant(NamedTuple):
    """Someone who would like the computer's seat, and waits for the players to agree."""

    role: Role
    holder: Holder


class Alert(IntEnum):
    NONE = 0
    TURN = 1
    REMINDER = 2
    REQUEST = 3
    """For those who have yet to answer a request to take back, to end or to join."""
    START = 4
    """For whoever opened a lobby that is ready."""
    END = 5
    CHALLENGE = 6


@dataclass(frozen=True, slots=True)
class BoardUpdate:
    chat_id: int
    anew: bool
    alert: Alert | None
    """None keeps the alert of a board that is still waiting to go out."""
    calls: tuple[Role, ...] = ()
    """Seats that are called whatever happens next: one that is out, or one that is left alone."""


@dataclass(frozen=True, slots=True)
class Score:
    person_id: int
    player: Player
    role: Role
    won: bool


@dataclass(frozen=True, slots=True)
class Result:
    scores: list[Score]
    outcome: Outcome | None


class Standing(NamedTuple):
    """One player's record in a chat."""

    player_id: int
    games: int
    wins: dict[Role, int]


@dataclass(frozen=True, slots=True)
class Tally:
    """A chat's games of one kind."""

    computer: bool
    games: int
    players: int
    wins: int
    """Those of the players who are still known."""
    outcomes: dict[Outcome, int]


@dataclass(slots=True, kw_only=True)
class Table(TableState):
    id: int = 0
    game: AnyGame
    phase: Phase = "lobby"
    version: int = 1
    touched_at: float
    """When a player last did something here."""
    opener_id: int | None = None
    seats: dict[Role, Holder]
    applicant: Applicant | None = None
    challenged: Person | None = None
    """Whom a lobby keeps a seat for, if they are stored anyway. Their settings hold."""
    chats: list[Chat]
    """The first is the host: the chat that keeps the table if a link is cut."""
    messages: dict[int, str] = field(default_factory=dict)
    """The live board in each chat that has one, by the chat's id."""
    parted: list[int] = field(default_factory=list)
    """The chats that were unlinked after the game. They keep it, but share no rematch."""
    outages: list[Pause] = field(default_factory=list)
    """Those since it was last touched, or its turn began."""
    former_winners: dict[tuple[int, int | None], Player] = field(default_factory=dict)
    """Of a finished table: who has won in its series, by the ids in `SeriesWin`."""
    own_board: Board | None = None
    earlier_upload: Board | None = None
    """The last one that the chat has played on. It is looked up for a lobby's Options."""
    record: Record | None = None
    positions: tuple[Position, ...] = ()
    """Replayed from the record: one for the start and one for each step."""
    broken: bool = False
    updates: list[BoardUpdate] = field(default_factory=list)
    """The boards that saving will put into the outbox."""
    result: Result | None = None
    """What saving will count."""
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
    def is_private(self) -> bool:
        return bool(self.mode)

    @property
    def players(self) -> list[Person]:
        return list(dict.fromkeys(each.person for each in self.seats.values() if each.person))

    @property
    def mover(self) -> Holder:
        turn = self.position.turn if self.is_running else None
        return self.seats[turn] if turn else Holder()

    @property
    def computer_to_move(self) -> Level | None:
        if self.is_running and self.absence.covered_turn == self.position.turns:
            return "clever"
        return self.mover.level

    @property
    def is_left_to_play(self) -> bool:
        """Whether the player to move has moved ahead for this turn, or left it to the stand-in."""
        ahead = self.ahead.get(self.position.turn or "") if self.mover.person else None
        return bool(ahead and ahead.turns)

    @property
    def stands_in(self) -> bool:
        return self.is_left_to_play and not (self.hold or self.computer_to_move)

    @property
    def plays_itself(self) -> bool:
        return bool(self.computer_to_move or self.stands_in)

    @property
    def out(self) -> set[Role]:
        sight = self.position.sight()
        return {role for role in self.seats if self.game.is_out(sight, role)}

    @property
    def winners(self) -> tuple[Role, ...]:
        return tuple(self.ending.winners) or self.position.winners

    @property
    def waiting_for(self) -> Person | None:
        """The person who has to choose the next step."""
        return None if self.plays_itself else self.mover.person

    @property
    def challenge_chat(self) -> Chat | None:
        """Where a lobby's challenge was made. None once the challenger has left."""
        person = self.player(self.lobby.challenge.by) if self.lobby.challenge else None
        return self.chat(self.seats[self.roles_of(person)[0]].chat_id) if person else None

    @property
    def has_computer(self) -> bool:
        return any(holder.level for holder in self.seats.values())

    def roles_of(self, person: Person) -> list[Role]:
        """In the order in which they were taken."""
        held = [role for role, holder in self.seats.items() if holder.person == person]
        return sorted(held, key=lambda role: self.seats[role].since)

    def player(self, person_id: int | None) -> Person | None:
        return next((person for person in self.players if person.id == person_id), None)

    def chat(self, chat_id: int | None) -> Chat | None:
        return next((chat for chat in self.chats if chat.id == chat_id), None)

    def require_player(self, person: Person) -> list[Role]:
        if roles := self.roles_of(person):
            return roles
        raise Refusal("join-first" if self.phase == "lobby" else "players-only")

    def require_lobby(self) -> None:
        if self.phase != "lobby":
            raise Refusal("already-started" if self.phase == "playing" else "game-over")
        if self.broken:
            raise Refusal("game-broken")

    def require_running(self) -> None:
        if not self.is_running:
            codes = {"lobby": "not-started", "playing": "game-broken", "over": "game-over"}
            raise Refusal(codes[self.phase])

    def show(
        self, *, anew: bool = False, alert: Alert | None = None, only: Chat | None = None
    ) -> None:
        """Send the chats the newest board: as a new message, or as an edit that alerts nobody."""
        self.open_page = OpenPage()
        self.updates += [BoardUpdate(c.id, anew, alert) for c in ([only] if only else self.chats)]

    def turn_to(self, page: OpenPage, chat: Chat) -> None:
        """It stays open until the board is shown for any other reason, as it is after each move."""
        self.show(only=chat)
        self.open_page = page

    def call(self, *roles: Role) -> None:
        self.updates += [BoardUpdate(chat.id, True, None, roles) for chat in self.chats]

    def restart_turn_clock(self, now: float) -> None:
        self.turn_clock, self.absence.noticed = TurnClock(now), False

    def touch(self, person: Person, now: float) -> None:
        self.last_actor, self.touched_at = person.id, now
        self.veiled.pop(person.id, None)

    def is_veiled_in(self, chat: Chat, person_id: int) -> bool:
        return self.veiled.get(person_id, chat.space_key) != chat.space_key

    def tell(self, code: str, role: Role = "") -> None:
        self.news = [*self.news, News(self.steps, code, role)][-_MOST_NEWS:]
