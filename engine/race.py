"""A race: one seat alone, with dice and answers that are the same for everyone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from engine.game import AnyGame, Board, Level, Position, Step, is_choice
from engine.record import Record

OPPONENT: Level = "clever"
# Fierce is quicker than people are, so their runs take a few taps more.
_TAPS = range(8, 13)
_MOST_SEEDS = 80
_MOST_STEPS = 200


def roll(seed: str, number: int, position: Position) -> Step:
    """The nth roll follows from the seed alone, whatever has been played."""
    return Random(f"{seed}:{number}").choice(position.legal())


def whim(record: Record) -> Random:
    """For the computer: a record always gives the same choice, and no secret counts."""
    return Random(" ".join(record.moves))


def own_turns(positions: Sequence[Position], seat: str) -> int:
    return sum(a.turn == seat and b.turns > a.turns for a, b in pairwise(positions))


@dataclass(frozen=True, slots=True)
class Course:
    """A day's adventure on a board."""

    seed: str
    """It gives the set-up and the dice, so it is secret."""
    par: int
    """The turns that fierce needs, seeing only what a player sees."""
    taps: int


def start(game: AnyGame, board: Board, seed: str) -> Record:
    """The racer has the first seat."""
    return Record(game, board, game.deal_race(board, Random(seed)))


def find_course(game: AnyGame, board: Board, secret: str) -> Course:
    """The first of the secret's seeds that fierce wins in a fitting number of taps, or the nearest.

    Raises `LookupError` if fierce wins none.
    """
    won = []
    for number in range(_MOST_SEEDS):
        if course := _try_out(game, board, f"{secret}/{number}"):
            if course.taps in _TAPS:
                return course
            won.append(course)
    if not won:
        raise LookupError("no race on this board can be won")
    return min(won, key=lambda course: abs(course.taps - _TAPS.start))


def _try_out(game: AnyGame, board: Board, seed: str) -> Course | None:
    record = start(game, board, seed)
    racer, positions, rolls, taps = record.setup.seats[0], [record.last_position()], 0, 0
    while (position := positions[-1]).turn is not None and len(positions) < _MOST_STEPS:
        if position.by_chance:
            step, rolls = roll(seed, rolls, position), rolls + 1
        elif is_choice(position):
            taps += position.turn == racer
            level: Level = "fierce" if position.turn == racer else OPPONENT
            step = game.choose(position.sight(), level, whim(record))
        else:
            step = position.legal()[0]
        record = record.with_moves((*record.moves, step))
        positions.append(position.after(step))
    return Course(seed, own_turns(positions, racer), taps) if racer in position.winners else None


@dataclass(frozen=True, slots=True)
class Slip:
    record: Record
    """Up to the choice."""
    step: Step
    cost: float


@dataclass(frozen=True, slots=True)
class Review:
    choices: int
    best: int
    worst: Slip | None


def review(tries: Sequence[Record]) -> Review:
    """Each choice by the odds that the player could see.

    A later try meets dice that its player has seen, so it is judged only where it gets further.
    """
    slips, choices, seen = [], 0, 0
    for record in tries:
        positions = list(record.positions())
        for number, (position, step) in enumerate(zip(positions, record.moves, strict=False)):
            is_own_choice = position.turn == record.setup.seats[0] and is_choice(position)
            if is_own_choice and position.turns + 1 >= seen:
                choices += 1
                if cost := record.game.regret(position.sight(), step):
                    slips.append(Slip(record.with_moves(record.moves[:number]), step, cost))
        seen = max(seen, positions[-1].turns)
    return Review(choices, choices - len(slips), max(slips, key=lambda s: s.cost, default=None))
