"""Seeded games between computer players, and what they say about a board."""

import math
import statistics
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from random import Random

from engine.game import AnyGame, Board, Level, Seat

TURN_CAP = 1000
"""A game that is still going after this many turns is cut off, and nobody wins it."""
_GAMES_PER_BATCH = 10
_Z_95 = 1.959964


@dataclass(frozen=True, slots=True)
class Share:
    """The part of all games that a side won, with its 95% Wilson interval."""

    seats: tuple[Seat, ...]
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: int, games: int, seats: tuple[Seat, ...] = ()) -> "Share":
        spread = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
        middle, scale = wins + _Z_95**2 / 2, games + _Z_95**2
        low, high = (middle - spread) / scale, (middle + spread) / scale
        return cls(seats, wins / games, max(low, 0.0), min(high, 1.0))


@dataclass(frozen=True, slots=True)
class Report:
    games: int
    unfinished: int
    """Games cut off at `TURN_CAP`. They count as that long."""
    sides: tuple[Share, ...]
    by_order: tuple[Share, ...]
    """The shares by place in the order of play, the side that begins first."""
    median_turns: float
    p95_turns: float
    taps: Mapping[Seat, float]
    """How many real choices each seat has in a game, on average."""
    drawn: int = 0
    """Games that their rules ended with no winner."""


@dataclass(frozen=True, slots=True)
class _Outcome:
    order: tuple[Seat, ...]
    winners: frozenset[Seat]
    turns: int
    taps: Mapping[Seat, int]
    is_over: bool


def simulate(
    game: AnyGame,
    board: Board,
    levels: Mapping[Seat, Level],
    chosen: Mapping[str, str],
    *,
    games: int,
    seed: int,
    workers: int,
    progress: Callable[[], None],
) -> Report:
    """Play one game or more. Each has a seed of its own, so `workers` changes only the speed."""
    seats = game.lineup(levels)
    play = partial(_play, game, board, {seat: levels[seat] for seat in seats}, dict(chosen))
    outcomes = []
    for outcome in _each(play, [f"{seed}/{number}" for number in range(games)], workers):
        outcomes.append(outcome)
        progress()
    return _report(game, seats, outcomes)


def _each(play: Callable[[str], _Outcome], seeds: list[str], workers: int) -> Iterator[_Outcome]:
    if workers <= 1:
        yield from map(play, seeds)
        return
    with ProcessPoolExecutor(workers, mp_context=get_context("spawn")) as pool:
        yield from pool.map(play, seeds, chunksize=_GAMES_PER_BATCH)


def _play(
    game: AnyGame, board: Board, levels: Mapping[Seat, Level], chosen: Mapping[str, str], seed: str
) -> _Outcome:
    chance, whim = Random(f"chance {seed}"), Random(f"whim {seed}")
    setup = game.deal(board, tuple(levels), chosen, chance)
    position = game.start(board, setup)
    taps = dict.fromkeys(levels, 0)
    while (seat := position.turn) is not None and position.turns < TURN_CAP:
        legal = position.legal()
        if position.by_chance:
            step = chance.choice(legal)
        elif len(legal) == 1:
            step = legal[0]
        else:
            taps[seat] += 1
            step = game.choose(position.sight(), levels[seat], whim)
        position = position.after(step)
    return _Outcome(setup.seats, frozenset(position.winners), position.turns, taps, seat is None)


def _report(game: AnyGame, seats: Sequence[Seat], outcomes: Sequence[_Outcome]) -> Report:
    games, sides = len(outcomes), game.sides(seats)
    turns = sorted(outcome.turns for outcome in outcomes)

    def wins(side_in_each_game: Iterable[tuple[Seat, ...]]) -> int:
        pairs = zip(outcomes, side_in_each_game, strict=True)
        return sum(not outcome.winners.isdisjoint(side) for outcome, side in pairs)

    return Report(
        games=games,
        unfinished=sum(not outcome.is_over for outcome in outcomes),
        drawn=sum(outcome.is_over and not outcome.winners for outcome in outcomes),
        sides=tuple(Share.of(wins([side] * games), games, side) for side in sides),
        by_order=tuple(
            Share.of(wins(game.sides(outcome.order)[place] for outcome in outcomes), games)
            for place in range(len(sides))
        ),
        median_turns=float(statistics.median(turns)),
        p95_turns=float(turns[math.ceil(0.95 * games) - 1]),
        taps={seat: sum(outcome.taps[seat] for outcome in outcomes) / games for seat in seats},
    )
