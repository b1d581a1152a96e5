"""A race: one seat alone, with dice and answers that are the same for everyone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, pairwise
from math import inf
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from engine.game import AnyGame, Board, Level, Position, Step, is_choice
from engine.record import Record

OPPONENT: Level = "clever"
# Fierce is quicker than people are, so their runs take a few taps more.
_TAPS = range(8, 13)
_MOST_STEPS = 200
# Stricter than a tenth at par and a third in first place, as a small sample can flatter a course.
_MOST_AT_PAR, _MOST_LOST, _MOST_FIRST = 0.05, 0.35, 0.25
# Where no course has it all, an easy par is the worst flaw.
_PAR_WEIGHT, _BEHIND_WEIGHT = 3, 0.2
_OF_A_KIND = 8
# What a few runs may add to a good course's dullness by chance.
_BAD_LUCK = 0.4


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


class Effort(NamedTuple):
    """How hard a course is looked for. It counts no seconds, so any machine finds the same."""

    seeds: int
    courses: int
    """How many of a fitting length are judged, at most."""
    runs: int
    """By the button player, on each of them."""
    fields: int
    """Mixed fields of racers, on each that is still in the running."""


THOROUGH = Effort(seeds=260, courses=120, runs=64, fields=2)
HASTY = Effort(seeds=80, courses=3, runs=4, fields=0)


def find_course(game: AnyGame, board: Board, secret: str, effort: Effort) -> Course:
    """The first of the secret's courses that is a contest, or else the least dull.

    Raises `LookupError` if fierce wins none.
    """
    best, least = None, inf
    for track, course in islice(_fitting(game, board, secret, effort.seeds), effort.courses):
        dullness = _dullness(track, course, effort, least)
        if dullness < least:
            best, least = course, dullness
        if not least:
            break
    if best is None:
        raise LookupError("no race on this board can be won")
    return best


class _Score(NamedTuple):
    """Lower is better."""

    tries: float
    turns: int


_LOST = _Score(inf, 0)
_Player = Callable[[Any], Step]


@dataclass(frozen=True, slots=True)
class _Stop:
    """Where a try waits for the racer, or has ended."""

    record: Record
    position: Position
    rolls: int = 0
    turns: int = 0
    taps: int = 0
    onward: dict[Step, "_Stop"] = field(default_factory=dict)

    @property
    def is_over(self) -> bool:
        return self.position.turn is None or len(self.record.moves) >= _MOST_STEPS


class _Track:
    """One seed's race. The same taps always lead to the same stop, so each is worked out once."""

    def __init__(self, game: AnyGame, board: Board, seed: str) -> None:
        record = start(game, board, seed)
        self.game, self._seed, self._racer = game, seed, record.setup.seats[0]
        self._start = self._carry_on(_Stop(record, record.last_position()))

    def course(self) -> Course | None:
        """None unless fierce wins at the first try."""
        end = self._win(lambda sight: self.game.choose(sight, "fierce", Random(self._seed)))
        return Course(self._seed, end.turns, end.taps) if end else None

    def run(self, player: _Player) -> _Score:
        for tries in range(1, self.game.race_tries + 1):
            if end := self._win(player):
                return _Score(tries, end.turns)
        return _LOST

    def _win(self, player: _Player) -> _Stop | None:
        stop = self._start
        while not stop.is_over:
            step = player(stop.position.sight())
            if step not in stop.onward:
                stop.onward[step] = self._carry_on(self._after(stop, step))
            stop = stop.onward[step]
        return stop if self._racer in stop.position.winners else None

    def _carry_on(self, stop: _Stop) -> _Stop:
        while not stop.is_over:
            position = stop.position
            if position.by_chance:
                step = roll(self._seed, stop.rolls, position)
            elif not is_choice(position):
                step = position.legal()[0]
            elif position.turn == self._racer:
                break
            else:
                step = self.game.choose(position.sight(), OPPONENT, whim(stop.record))
            stop = self._after(stop, step)
        return stop

    def _after(self, stop: _Stop, step: Step) -> _Stop:
        before, after = stop.position, stop.position.after(step)
        return _Stop(
            stop.record.with_moves((*stop.record.moves, step)),
            after,
            stop.rolls + before.by_chance,
            stop.turns + own_turns((before, after), self._racer),
            stop.taps + (before.turn == self._racer and is_choice(before)),
        )


def _fitting(
    game: AnyGame, board: Board, secret: str, seeds: int
) -> Iterator[tuple[_Track, Course]]:
    """The courses that fierce wins in a fitting number of taps, or if there is none the nearest."""
    won = []
    for number in range(seeds):
        track = _Track(game, board, f"{secret}/{number}")
        if course := track.course():
            won.append(course)
            if course.taps in _TAPS:
                yield track, course
    if won and not any(course.taps in _TAPS for course in won):
        nearest = min(won, key=lambda course: abs(course.taps - _TAPS.start))
        yield _Track(game, board, nearest.seed), nearest


def _dullness(track: _Track, course: Course, effort: Effort, to_beat: float) -> float:
    """0 for a contest. Few courses are one, so the judging stops as soon as it looks hopeless."""
    rng, runs = Random(f"{course.seed} trial"), list[_Score]()
    while len(runs) < effort.runs:
        runs.append(track.run(partial(_by_buttons, track.game, rng)))
        if len(runs) % _OF_A_KIND == 0 and _misfit(runs, course.par) > to_beat + _BAD_LUCK:
            return inf
    misfit = _misfit(runs, course.par)
    if effort.fields and misfit < to_beat:
        return misfit + _sameness(track, runs, effort.fields, rng)
    return misfit


def _by_buttons(game: AnyGame, rng: Random, sight: Any) -> Step:
    return rng.choice(game.tempting(sight))


def _misfit(runs: Sequence[_Score], par: int) -> float:
    """0 if the button player seldom makes par, and yet mostly gets out."""
    at_par = fmean(run <= _Score(1, par) for run in runs)
    lost = fmean(run == _LOST for run in runs)
    return _PAR_WEIGHT * max(0, at_par - _MOST_AT_PAR) + max(0, lost - _MOST_LOST)


def _sameness(track: _Track, buttons: Sequence[_Score], fields: int, rng: Random) -> float:
    """0 if few of a mixed field share first place, and clever is no worse than the buttons."""

    def runs(level: Level) -> list[_Score]:
        player = partial(track.game.choose, level=level, rng=rng)
        return [track.run(player) for _ in range(_OF_A_KIND)]

    first, behind = [], []
    for _ in range(fields):
        clever = runs("clever")
        scores = [*clever, *runs("gentle"), *rng.sample(buttons, _OF_A_KIND)]
        first.append(scores.count(min(scores)) / len(scores))
        behind += [(own > other) - (own < other) for own in clever for other in buttons]
    return max(0, fmean(first) - _MOST_FIRST) + _BEHIND_WEIGHT * max(0, fmean(behind))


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
