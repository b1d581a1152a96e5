"""Gingerbread House as a `Game`: its seats, options and set-up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from types import MappingProxyType

from engine.faults import Invalid, fault
from engine.game import HEAD_START, Advice, Game, Level, Rating, Seat, Setup, Step
from engine.gingerbread import ahead, computer, glance
from engine.gingerbread.board import GRETEL, HANSEL, ROOMS, WITCH, House
from engine.gingerbread.board_file import parse_house
from engine.gingerbread.rules import Position
from engine.reading import Data

_BOARDS = {"quick": "cottage", "large": "manor"}
_OPTIONS = {"keys": ("own", "shared"), "ending": ("first", "all"), "caught": ("out", "back")}
# Medians with clever in all seats, by the number of seats.
_USUAL_TURNS = {"quick": {2: 13, 3: 22}, "large": {2: 18, 3: 28}}
_USUAL_TURNS_WITH_A_HEAD_START = {"quick": 17, "large": 23}


class GingerbreadHouse(Game[House, Position]):
    name = "gingerbread"
    roles = (GRETEL, HANSEL, WITCH)
    rooms = ROOMS
    options = _OPTIONS
    moves_ahead = "binding"
    little_options = MappingProxyType({"caught": "back"})
    team = (GRETEL, HANSEL)
    race_tries = 3

    def parse_board(self, data: Data, *, strict: bool) -> House:
        return parse_house(data, strict=strict)

    def parse_file(self, data: Data, room_names: dict[str, str]) -> House:
        return parse_house(data, strict=True, room_names=room_names)

    def board_for(self, size: str, seats: Collection[Seat]) -> House:
        # Two children escape far more often than one, so they get a harder house.
        both = GRETEL in seats and HANSEL in seats
        return self.built_in(_BOARDS[size] + ("-two" if both else ""))

    def lineup(self, taken: Collection[Seat]) -> tuple[Seat, ...]:
        children = [child for child in (GRETEL, HANSEL) if child in taken]
        return (*(children or [GRETEL]), WITCH)

    def choices(self, seats: Sequence[Seat]) -> Mapping[str, tuple[str, ...]]:
        # A lone child has no keys to share and nobody to watch. `deal` still takes any option.
        return {**self.options, "first": (GRETEL, HANSEL)} if len(seats) == 3 else {}

    def deal(
        self, board: House, seats: Sequence[Seat], chosen: Mapping[str, str], rng: Random
    ) -> Setup:
        children = sorted(self.lineup(seats)[:-1], key=lambda child: child != chosen.get("first"))
        if self._gives_head_start(seats, chosen):
            chosen = {**chosen, **self.little_options}
        return Setup((*children, WITCH), self.settle_options(chosen))

    def check_setup(self, board: House, setup: Setup) -> Setup:
        if len(setup.seats) < 2 or setup.seats[-1] != WITCH:
            raise Invalid(fault("seats-gingerbread"))
        return Setup(setup.seats, setup.options)

    def start(self, board: House, setup: Setup) -> Position:
        return Position.at_start(board, setup)

    def sides(self, seats: Sequence[Seat]) -> tuple[tuple[Seat, ...], ...]:
        return (tuple(seat for seat in seats if seat != WITCH), (WITCH,))

    def choose(self, sight: Position, level: Level, rng: Random) -> Step:
        return computer.choose(sight, level, rng)

    def advise(self, sight: Position) -> Advice:
        return computer.advise(sight)

    def finishes(self, position: Position, step: Step) -> bool:
        return ahead.finishes(position, step)

    def alone(self, sight: Position, seat: Seat) -> Position:
        return ahead.alone(sight, seat)

    def after_alone(self, position: Position, step: Step) -> Position:
        return ahead.after_alone(position, step)

    def footing(self, sight: Position) -> str:
        return ahead.footing(sight)

    def objection(self, sight: Position, step: Step) -> str:
        return ahead.objection(sight, step)

    def make_board(self, seed: int, progress: Callable[[float], None]) -> str:
        # Imported here, so that only a process that makes boards carries it.
        from engine.gingerbread import maker

        return maker.make_house(seed, progress)

    def regret(self, sight: Position, step: Step) -> float:
        return computer.regret(sight, step)

    def tempting(self, sight: Position) -> list[Step]:
        return glance.tempting(sight)

    def rate(self, sight: Position) -> dict[Step, Rating]:
        return computer.rate(sight)

    def has_head_start(self, seat: Seat, seats: Sequence[Seat], chosen: Mapping[str, str]) -> bool:
        """A lone child's is a second chance."""
        return self.lineup(seats) == (seat, WITCH)

    def _gives_head_start(self, seats: Sequence[Seat], chosen: Mapping[str, str]) -> bool:
        wanting = chosen.get(HEAD_START, "").split()
        return any(self.has_head_start(seat, seats, chosen) for seat in wanting)

    def part(self, seat: Seat) -> str:
        return WITCH if seat == WITCH else "child"

    def is_out(self, sight: Position, seat: Seat) -> bool:
        return sight.places[seat] is None

    def is_in(self, sight: Position, seat: Seat) -> bool:
        return sight.in_house(seat)

    def usual_turns(self, size: str, seats: Sequence[Seat], chosen: Mapping[str, str]) -> int:
        if self._gives_head_start(seats, chosen):
            return _USUAL_TURNS_WITH_A_HEAD_START[size]
        return _USUAL_TURNS[size][len(seats)]
