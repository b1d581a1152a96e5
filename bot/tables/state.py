"""What a table remembers beside its record, feature by feature.

It is stored as JSON. A new field needs a default, and a renamed one needs a migration.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.game import Level, Step
from engine.little import MOST_HELP

Role = str
"""What the engine calls a `Seat`: gretel, witch, red."""
Why = Literal["won", "drawn", "resigned", "agreed", "admin", "idle", "expired", "stalled", "broken"]


class News(NamedTuple):
    """Something that the story tells between two steps."""

    step: int
    code: str
    role: Role


@dataclass(slots=True)
class Options:
    chosen: dict[str, str] = field(default_factory=dict)
    text_board: bool = False
    board_of_the_day: bool = False
    """The table's own board is a race's, which it plays on only while `chosen` says so."""
    upload_set_aside: bool = False
    """A lobby has gone back to a built-in board, and keeps the uploaded one until it starts."""
    together: bool = False
    """The people are a team against the computer, also in a rematch."""


@dataclass(frozen=True, slots=True)
class Growth:
    """How much help a little one needs in one place. It outlasts the table."""

    usual: int = MOST_HELP
    """For a part that she has not played yet."""
    by_part: dict[str, int] = field(default_factory=dict)
    lead: dict[str, int] = field(default_factory=dict)
    """Her wins less her losses in each part, since its help last changed."""
    streak: int = 0
    """How many sound choices she has made in a row."""
    by_hand: int | None = None
    is_nameless: bool = False


@dataclass(slots=True)
class TurnClock:
    began: float = 0
    reminded_until: float = 0
    """Seconds into the turn. Reminders before that are done with, whatever the pace is now."""


@dataclass(slots=True)
class LastTap:
    """The latest step that a person chose."""

    person_id: int | None = None
    step: int = 0
    counter: int = 0


@dataclass(slots=True)
class Absence:
    noticed: bool = False
    """The player to move has been away for so long that the others may have the turn played."""
    covered_turn: int | None = None
    """The turn that the computer plays for an absent player."""
    covered_steps: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Undo:
    judge: int | None = None
    """Who has been asked to allow it."""


@dataclass(slots=True)
class Ending:
    votes: list[int] = field(default_factory=list)
    why: Why | None = None
    rematched: bool = False
    resigned: dict[Role, int] = field(default_factory=dict)
    """The seats that are empty because their player left the game, and who that was."""
    winners: list[Role] = field(default_factory=list)
    """Those who took the win when the others had resigned."""


@dataclass(slots=True)
class Applying:
    """For a seat of the computer's, in a game that has begun."""

    votes: list[int] = field(default_factory=list)
    turned_down: list[int] = field(default_factory=list)
    borrowed: dict[Role, Level] = field(default_factory=dict)
    """The seats that were let in this way. The computer takes them back when they are left."""


@dataclass(slots=True)
class Challenge:
    by: int
    handle: str
    """With the name, all that is stored of the challenged person. See `Named`."""
    name: str
    since: float
    """From when the seat's hours count."""
    call: Literal["none", "owed", "made"] = "none"


@dataclass(slots=True)
class Lobby:
    called_when_full: bool = False
    called_when_still: bool = False
    challenge: Challenge | None = None
    challenge_lapsed: bool = False


class Foreseen(NamedTuple):
    step: Step
    footing: str
    is_roll: bool


class Fall(NamedTuple):
    why: str
    step: Step


@dataclass(slots=True)
class Ahead:
    """What a seat has settled of its next turns."""

    steps: list[Foreseen] = field(default_factory=list)
    """With the rolls that their maker has seen."""
    maker: int | None = None
    turns: int = 0
    """How many go on without the player: by these steps, and else by the stand-in."""
    fall: Fall | None = None
    """The step that has fallen, until another is chosen in its place."""
    rolls_owed: list[Step] = field(default_factory=list)
    """They were shown, and then a move before them was taken back."""
    rolls_drawn: int = 0
    version: int = 0
    """Rises whenever the seat's next open choice is another."""
    tapped_at: float = 0
    steps_seen: int = 0
    lesson: str = ""
    """The one on the seat's private board."""


class Hold(NamedTuple):
    """The game waits a while for a player, and then goes on without them."""

    why: Literal["fall", "die", "win", "surprise"]
    """A `surprise` wins, though nobody can see that yet."""
    step: Step = ""


class OpenPage(NamedTuple):
    """Which of the turn's choices the board shows."""

    number: int = 0
    hinted: Step = ""


class SeriesWin(NamedTuple):
    game: int
    role: Role
    """The seat that the winner has now, after moving on at each rematch."""
    person_id: int | None
    child_id: int | None = None


@dataclass(slots=True)
class Series:
    """This game and those of which it is a rematch."""

    games: int = 0
    wins: list[SeriesWin] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class TableState:
    seed: str = ""
    counter: int = 0
    """Rises whenever the record changes, and is never reused. Move buttons carry it."""
    last_actor: int | None = None
    """Who is surely looking at the chat, and so needs no alert."""
    options: Options = field(default_factory=Options)
    news: list[News] = field(default_factory=list)
    former_seats: list[tuple[int, Role]] = field(default_factory=list)
    turn_clock: TurnClock = field(default_factory=TurnClock)
    last_tap: LastTap = field(default_factory=LastTap)
    absence: Absence = field(default_factory=Absence)
    undo: Undo = field(default_factory=Undo)
    ending: Ending = field(default_factory=Ending)
    applying: Applying = field(default_factory=Applying)
    asked_at: dict[str, float] = field(default_factory=dict)
    """Since when each open question has waited for its answer."""
    lobby: Lobby = field(default_factory=Lobby)
    ahead: dict[Role, Ahead] = field(default_factory=dict)
    hold: Hold | None = None
    open_page: OpenPage = field(default_factory=OpenPage)
    ahead_steps: list[int] = field(default_factory=list)
    """The steps that their player chose ahead, counted from 0."""
    stand_in_steps: list[int] = field(default_factory=list)
    grown: list[Role] = field(default_factory=list)
    """The little ones who have earned a step in this game."""
    series: Series = field(default_factory=Series)
    shown_to_onlookers: dict[int, float] = field(default_factory=dict)
    """When an onlooker last had the board posted again, by the chat's id."""
    inviters: list[int] = field(default_factory=list)
    veiled: dict[int, str] = field(default_factory=dict)
    """Who has done nothing since a link was made, with the only place that sees their name."""
    zone_questions: dict[int, int] = field(default_factory=dict)
    """The chats whose board asks for their time zone, and the turn until which it does."""
    mode: str = ""
    """The way of playing whose private board this is. It is in no chat, and answers each tap."""
    earlier_tries: list[list[str]] = field(default_factory=list)
    """The steps of the tries that failed, where a private board allows more than one."""
