"""What every game answers: whose turn, which steps are legal, the position after one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from importlib import resources
from random import Random
from typing import Any, Generic, Literal, Protocol, Self, TypeVar, get_args

from engine.reading import Data, load_toml

Seat = str
"""A seat's name, which is its role: gretel, witch, red."""
Step = str
Level = Literal["gentle", "clever", "fierce"]
LEVELS: tuple[Level, ...] = get_args(Level)
SIZES = ("quick", "large")
HEAD_START = "head-start"


class Board(Protocol):
    """Boards are equal, and hash alike, when their `source` is."""

    @property
    def name(self) -> str: ...

    @property
    def source(self) -> str:
        """The board file's contents as tidy JSON."""


class Position(Protocol):
    @property
    def turn(self) -> Seat | None:
        """The seat to act, or None at the end."""

    @property
    def winners(self) -> tuple[Seat, ...]:
        """Empty until the end. If it is empty then, the game is a draw."""

    @property
    def turns(self) -> int:
        """How many whole turns have been played."""

    @property
    def by_chance(self) -> bool:
        """Whether the next step is a roll: any of the legal steps, all equally likely."""

    @property
    def secrets_found(self) -> int:
        """How much that was hidden has come to light. A move that raises it cannot be unseen."""

    def legal(self) -> tuple[Step, ...]: ...

    def read_step(self, text: str) -> Step:
        """The step as `legal` would spell it. Raises `MalformedStep`."""

    def after(self, step: Step) -> Self:
        """Raises `IllegalStep`."""

    def abandoned(self) -> Self:
        """The game left unfinished: nobody is to act, and nobody has won."""

    def sight(self) -> Any:
        """What the seats may see: all that pictures, text and computer players get."""

    def describe(self) -> Data:
        """The game's own keys of a line of `replay --json`."""


def is_choice(position: Position) -> bool:
    """Whether a seat has something to decide: the next step is neither a roll nor forced."""
    return not position.by_chance and len(position.legal()) > 1


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is settled before the first step. `layout` is a record's `setup`."""

    seats: tuple[Seat, ...]
    options: Mapping[str, str]
    layout: Data = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Advice:
    """A step and why it is good. `reason` names a message; `facts` fill it in."""

    step: Step
    reason: str
    facts: Mapping[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Rating:
    worth: float
    """The seat's chance of winning after the step, as *fierce* sees it."""
    sense: tuple[float, ...]
    """How *clever* ranks it. Lower is better."""
    place: str
    is_prize: bool = False
    is_blunder: bool = False


BoardT = TypeVar("BoardT", bound=Board)
SightT = TypeVar("SightT")


class Game(ABC, Generic[BoardT, SightT]):
    name: str
    roles: tuple[Seat, ...]
    options: Mapping[str, tuple[str, ...]]
    """A record's options and their values, the default first."""
    moves_ahead: Literal["binding", "changeable"] | None = None
    """With any, `alone`, `after_alone` and `objection` are written. Dice make a move binding."""
    little_options: Mapping[str, str] | None = None
    """The defaults at a table with a little one. Unless it is None, `rate` is written."""
    team: tuple[Seat, ...] = ()
    """The seats in which people can play together against the computer."""
    race_tries: int = 0
    """A racer's tries. With any, `make_board`, `deal_race`, `regret` and `tempting` are written."""
    rooms: tuple[str, ...] = ()
    """Those that a board file may name in its writer's language, as the `room-…` messages do."""
    rules_version: int = 1
    """Rises when a change would replay an old record differently. See `under_rules`."""

    @abstractmethod
    def parse_board(self, data: Data, *, strict: bool) -> BoardT:
        """Raises `Invalid`. `strict` also refuses what the rules allow but nobody would enjoy.

        Boards inside records are not read strictly, so a stricter check never locks out a game.
        """

    def parse_file(self, data: Data, room_names: dict[str, str]) -> BoardT:
        """A board as someone wrote it. `room_names` has `rooms` by their names in lower case."""
        return self.parse_board(data, strict=True)

    @abstractmethod
    def board_for(self, size: str, seats: Collection[Seat]) -> BoardT:
        """The built-in board of one of `SIZES` that is fair for these seats."""

    @abstractmethod
    def lineup(self, taken: Collection[Seat]) -> tuple[Seat, ...]:
        """The taken seats, and those that the game needs besides."""

    @abstractmethod
    def choices(self, seats: Sequence[Seat]) -> Mapping[str, tuple[str, ...]]:
        """What a lobby with these seats may choose, the default first."""

    @abstractmethod
    def deal(
        self, board: BoardT, seats: Sequence[Seat], chosen: Mapping[str, str], rng: Random
    ) -> Setup:
        """Set a game up. `chosen` holds values from `choices`; any may be absent.

        Under `HEAD_START` it names, with spaces between, the seats that are to have one.
        """

    @abstractmethod
    def check_setup(self, board: BoardT, setup: Setup) -> Setup:
        """A record's set-up, tidied. Raises `Invalid`."""

    @abstractmethod
    def start(self, board: BoardT, setup: Setup) -> Position: ...

    @abstractmethod
    def choose(self, sight: SightT, level: Level, rng: Random) -> Step:
        """The computer's step for the seat to act."""

    @abstractmethod
    def advise(self, sight: SightT) -> Advice:
        """The step that *fierce* rates best, with a reason that holds in this position."""

    def finishes(self, position: Any, step: Step) -> bool:
        """Whether the step wins for the seat that takes it."""
        return position.turn in position.after(step).winners

    def alone(self, sight: SightT, seat: Seat) -> Position:
        """The seat's next step, or next turn, if the others stood still. It holds no secret."""
        raise NotImplementedError

    def after_alone(self, position: Any, step: Step) -> Position:
        """The others stand still: the same seat goes on, and only it wins. Raises `IllegalStep`."""
        raise NotImplementedError

    def footing(self, sight: SightT) -> str:
        """What must still be so of the seat to act, for a step chosen ahead to mean the same."""
        return ""

    def objection(self, sight: SightT, step: Step) -> str:
        """Why a legal step that was chosen ahead makes no sense now, as a word. Or empty."""
        return ""

    def make_board(self, seed: int, progress: Callable[[float], None]) -> str:
        """A board file that is fair for `lineup(())`, the same for the same seed. It takes seconds.

        `progress` is told about how much is done, from 0 to 1.
        """
        raise NotImplementedError

    def deal_race(self, board: BoardT, rng: Random) -> Setup:
        """The racer has the first seat, and the computer any others."""
        return self.deal(board, self.lineup(()), {}, rng)

    def regret(self, sight: SightT, step: Step) -> float:
        """How much worse a racer's step is than the advised one. 0 if it is as good."""
        return float(step != self.advise(sight).step)

    def tempting(self, sight: SightT) -> list[Step]:
        """The steps that look best to a racer who reads only the signs on the buttons."""
        raise NotImplementedError

    def rate(self, sight: SightT) -> dict[Step, Rating]:
        """The legal steps that a picture can mark."""
        return {}

    def has_head_start(self, seat: Seat, seats: Sequence[Seat], chosen: Mapping[str, str]) -> bool:
        """Whether `deal` can give this seat one."""
        return False

    def part(self, seat: Seat) -> str:
        """Seats with the same part are equally hard to play."""
        return self.name

    def is_out(self, sight: SightT, seat: Seat) -> bool:
        """Whether the seat has been knocked out, while the game may go on."""
        return False

    def is_in(self, sight: SightT, seat: Seat) -> bool:
        """Whether the seat will have another turn, if the game goes on."""
        return not self.is_out(sight, seat)

    def usual_turns(
        self, size: str, seats: Sequence[Seat], chosen: Mapping[str, str]
    ) -> int | None:
        """About how many turns a game on that built-in board has in all, if that is known."""
        return None

    def under_rules(self, version: int) -> "Game[BoardT, SightT]":
        """The game as it was played at that `rules_version`. Raises `LookupError` if unknown.

        A game that changes its rules returns the old ones here, for the tables that began on them.
        """
        if version != self.rules_version:
            raise LookupError(f"{self.name} has no rules of version {version}")
        return self

    def sides(self, seats: Sequence[Seat]) -> tuple[tuple[Seat, ...], ...]:
        """The seats that win or lose together."""
        return tuple((seat,) for seat in seats)

    def board_files(self) -> dict[str, bytes]:
        """The built-in board files by name."""
        folder = resources.files(f"engine.{self.name}") / "boards"
        files = sorted(folder.iterdir(), key=lambda file: file.name)
        return {file.name.removesuffix(".toml"): file.read_bytes() for file in files}

    def built_in(self, name: str) -> BoardT:
        board: BoardT = _built_in(self, name)
        return board

    def settle_options(self, chosen: Mapping[str, str]) -> dict[str, str]:
        return {name: chosen.get(name, values[0]) for name, values in self.options.items()}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return False
        return (type(self), self.rules_version) == (type(other), other.rules_version)

    def __hash__(self) -> int:
        return hash(self.name)


AnyGame = Game[Any, Any]


@lru_cache(maxsize=32)
def _built_in(game: AnyGame, name: str) -> Any:
    return game.parse_board(load_toml(game.board_files()[name]), strict=True)
