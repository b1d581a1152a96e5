"""The built-in set-ups, and a quiet way to play many games of one."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.game import SIZES, AnyGame, Board, Level, Seat
from engine.gingerbread.board import GRETEL, HANSEL, WITCH
from engine.gingerbread.game import GingerbreadHouse
from engine.rally.board import CARPETS
from engine.rally.game import RallyFally
from engine.simulation import Report, simulate

_LINEUPS: list[tuple[AnyGame, tuple[Seat, ...]]] = [
    (GingerbreadHouse(), (GRETEL, WITCH)),
    (GingerbreadHouse(), (GRETEL, HANSEL, WITCH)),
    *((RallyFally(), CARPETS[:players]) for players in (2, 3, 4)),
]


class Match(NamedTuple):
    game: AnyGame
    board: Board
    seats: tuple[Seat, ...]
    chosen: tuple[tuple[str, str], ...] = ()

    def play(self, levels: Mapping[Seat, Level], games: int, seed: int, workers: int) -> Report:
        return simulate(
            self.game,
            self.board,
            levels,
            dict(self.chosen),
            games=games,
            seed=seed,
            workers=workers,
            progress=lambda: None,
        )

    def __str__(self) -> str:
        options = "".join(f", {name}={value}" for name, value in self.chosen)
        return f"{self.board.name}, {len(self.seats)} players{options}"


def read_arguments(about: str | None, *, games: int) -> Namespace:
    parser = ArgumentParser(description=about)
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--seed", type=int, default=2000)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--only", default="", help="a part of a row's title")
    return parser.parse_args()


def built_in_matches(only: str = "") -> Iterator[Match]:
    for size in SIZES:
        for game, seats in _LINEUPS:
            if only in str(match := Match(game, game.board_for(size, seats), seats)):
                yield match
