"""Rally Fally as a `Game`: its seats, options and set-up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from types import MappingProxyType

from engine.game import HEAD_START, Advice, Game, Level, Rating, Seat, Setup, Step
from engine.rally import computer, glance
from engine.rally.board import CARPETS, Sky
from engine.rally.board_file import parse_sky
from engine.rally.rules import Position, Sight
from engine.rally.setup import FEWEST_TREASURES, check_layout, deal_layout, starting_position
from engine.reading import Data

_BOARDS = {"quick": "evening", "large": "midnight"}
_OPTIONS = {"sky": ("marked", "open", "memory")}
_BY_LOT = "lot"
_USUAL_FLIGHTS_A_TREASURE = {"quick": 2.1, "large": 2.6}


class RallyFally(Game[Sky, Sight]):
    name = "rally"
    roles = CARPETS
    options = _OPTIONS
    moves_ahead = "changeable"
    little_options = MappingProxyType({})
    race_tries = 1

    def parse_board(self, data: Data, *, strict: bool) -> Sky:
        return parse_sky(data, strict=strict)

    def board_for(self, size: str, seats: Collection[Seat]) -> Sky:
        return self.built_in(_BOARDS[size])

    def lineup(self, taken: Collection[Seat]) -> tuple[Seat, ...]:
        seats = sorted(CARPETS, key=lambda seat: seat not in taken)[: max(2, len(taken))]
        return tuple(seat for seat in CARPETS if seat in seats)

    def choices(self, seats: Sequence[Seat]) -> Mapping[str, tuple[str, ...]]:
        return {"treasures": ("4", "3", "2"), **self.options, "first": (_BY_LOT, *seats)}

    def deal(
        self, board: Sky, seats: Sequence[Seat], chosen: Mapping[str, str], rng: Random
    ) -> Setup:
        first = chosen.get("first", _BY_LOT)
        index = rng.randrange(len(seats)) if first == _BY_LOT else seats.index(first)
        order = (*seats[index:], *seats[:index])
        layout = deal_layout(board, order, int(chosen.get("treasures", "4")), rng)
        for seat in chosen.get(HEAD_START, "").split():
            wanted = layout["orders"][seat]
            layout["orders"][seat] = wanted[: max(FEWEST_TREASURES, len(wanted) - 1)]
        return Setup(order, self.settle_options(chosen), layout)

    def check_setup(self, board: Sky, setup: Setup) -> Setup:
        return replace(setup, layout=check_layout(board, setup))

    def start(self, board: Sky, setup: Setup) -> Position:
        return starting_position(board, setup)

    def choose(self, sight: Sight, level: Level, rng: Random) -> Step:
        return computer.choose(sight, level, rng)

    def advise(self, sight: Sight) -> Advice:
        return computer.advise(sight)

    def alone(self, sight: Sight, seat: Seat) -> Position:
        return replace(sight.imagine(), turn=seat, last_round=(sight.known_pockets,))

    def after_alone(self, position: Position, step: Step) -> Position:
        seat, after = position.turn, position.after(step)
        assert seat is not None and after.last is not None
        return replace(
            after,
            turn=seat,
            winners=after.winners if seat in after.winners else (),
            collected={**position.collected, seat: after.collected[seat]},
            last=replace(after.last, finds=tuple(f for f in after.last.finds if f[0] == seat)),
            last_round=position.last_round,
        )

    def footing(self, sight: Sight) -> str:
        assert sight.turn is not None
        return f"{sight.places[sight.turn]} {sight.collected[sight.turn]}"

    def objection(self, sight: Sight, step: Step) -> str:
        winners = sight.imagine().after(step).winners
        return "gift" if winners and sight.turn not in winners else ""

    def make_board(self, seed: int, progress: Callable[[float], None]) -> str:
        # Imported here, so that only a process that makes boards carries it.
        from engine.rally import maker

        return maker.make_sky(self, seed, progress)

    def deal_race(self, board: Sky, rng: Random) -> Setup:
        return self.deal(board, CARPETS[:1], {}, rng)

    def regret(self, sight: Sight, step: Step) -> float:
        return computer.regret(sight, step)

    def tempting(self, sight: Sight) -> list[Step]:
        return glance.tempting(sight)

    def rate(self, sight: Sight) -> dict[Step, Rating]:
        return computer.rate(sight)

    def has_head_start(self, seat: Seat, seats: Sequence[Seat], chosen: Mapping[str, str]) -> bool:
        """It is one treasure fewer."""
        return int(chosen.get("treasures", "4")) > FEWEST_TREASURES

    def usual_turns(self, size: str, seats: Sequence[Seat], chosen: Mapping[str, str]) -> int:
        treasures = int(chosen.get("treasures", "4"))
        return round(_USUAL_FLIGHTS_A_TREASURE[size] * treasures * len(seats))
